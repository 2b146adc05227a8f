#pragma once

#include "furiko/document/document.h"
#include "furiko/rig/art.h"

namespace furiko::test {

/// An ellipse of one colour that fills the box.
ArtLayer blob(std::string name, const Box &box, Rgba color);

/// A figure of ellipses with a layer for each common role, on a canvas of 400×600 times `scale`.
Art figure(float scale = 1);

/// The demo character, as the editor opens it.
const Document &demo();
/// The mesh that was made of a layer.
ObjectRef meshOf(const Document &document, const std::string &layer);
/// Of some parameters. The others are at their defaults.
using Values = std::vector<std::pair<std::string, float>>;

std::vector<float> poseWith(const Document &document, const Values &values);
std::vector<Vec2> pointsAt(const Document &document, const ObjectRef &object, const Values &values = {});
/// The whole canvas, pixel for pixel.
Image pictureOf(const Document &document, const Values &values = {});
/// The share of pixels that differ visibly.
double differenceOf(const Image &first, const Image &second);
/// With the automatic rig.
Document rigged(const Art &art);
/// How far apart two points of the same number are at most.
float gapBetween(std::span<const Vec2> first, std::span<const Vec2> second);

/// The ways in which a painting program may store one drawing.
struct PsdStyle {
    enum Compression { Raw, Rle, Zip, PredictedZip };

    Compression compression = Rle;
    int depth = 8;
    bool isLarge = false; ///< A PSB.
    // As they are stored for the top layer.
    std::string mask;
    std::map<std::string, std::string> blocks;
};

/// Of layers that are in no folder and have names in ASCII.
std::string psdOf(const Art &art, const PsdStyle &style = {});

} // namespace furiko::test
