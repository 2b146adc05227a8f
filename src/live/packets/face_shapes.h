#pragma once

#include "furiko/live/packets.h"

namespace furiko {

/// Lists those of ARKit's 52 blend shapes that a face is made of, numbered as Live Link Face sends them.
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

/// Each value runs from 0 to 1.
using Shapes = std::array<float, 52>;

/// Looks a shape up by its name in any letter case. _L and _R may stand for Left and Right.
std::optional<Shape> shapeNamed(std::string_view name);
/// Sets all inputs but the head's. VTube Studio's formulas are unpublished, so these are approximate.
Face faceFromShapes(const Shapes &shapes);
/// Returns a packet with the face and the head's angles in degrees. The angles are wrapped, and all other
/// inputs are clamped to their ranges. The packet is malformed if any value is not finite.
Packet foundFace(Face face, float x, float y, float z, const std::optional<HeadPosition> &position = {});
/// Converts a position given in metres to the user's right, upwards and away from the camera.
HeadPosition positionFromMetres(float right, float up, float away);

} // namespace furiko
