#pragma once

#include "furiko/live/packets.h"

namespace furiko {

/// Those of ARKit's 52 blend shapes that a face is made of, numbered as Live Link Face sends them.
enum class Shape {
    EyeBlinkLeft = 0,
    EyeLookDownLeft = 1,
    EyeLookInLeft = 2,
    EyeLookOutLeft = 3,
    EyeLookUpLeft = 4,
    EyeWideLeft = 6,
    EyeBlinkRight = 7,
    EyeLookDownRight = 8,
    EyeLookInRight = 9,
    EyeLookOutRight = 10,
    EyeLookUpRight = 11,
    EyeWideRight = 13,
    JawOpen = 17,
    MouthClose = 18,
    MouthLeft = 21,
    MouthRight = 22,
    MouthSmileLeft = 23,
    MouthSmileRight = 24,
    MouthFrownLeft = 25,
    MouthFrownRight = 26,
    BrowDownLeft = 41,
    BrowDownRight = 42,
    BrowInnerUp = 43,
    BrowOuterUpLeft = 44,
    BrowOuterUpRight = 45,
    CheekPuff = 46,
    TongueOut = 51,
};

/// Each from 0 to 1.
using Shapes = std::array<float, 52>;

/// In any letter case, and with _L and _R for Left and Right.
std::optional<Shape> shapeNamed(std::string_view name);
/// All but the head. VTube Studio's formulas are unpublished, so these are approximate.
Face faceFromShapes(const Shapes &shapes);
/// With the head's angles in degrees, which are wrapped, and all else held to its range. It is malformed if
/// anything is not a number.
Packet foundFace(Face face, float x, float y, float z, const std::optional<HeadPosition> &position = {});
/// Converts metres to the user's right, upwards and away from the camera.
HeadPosition positionFromMetres(float right, float up, float away);

} // namespace furiko
