#pragma once

#include "furiko/document/document.h"
#include "furiko/rig/art.h"

namespace furiko::test {

/// Returns a layer with an ellipse of one colour that fills the box.
ArtLayer blob(std::string name, const Box &box, Rgba color);

/// Returns a figure of ellipses with a layer for each common role, on a canvas of 400×600 times `scale`.
Art figure(float scale = 1);

/// Returns the demo character, as the editor opens it.
const Document &demo();
/// Returns the mesh that was made from the named layer.
ObjectRef meshOf(const Document &document, const std::string &layer);
/// Holds the values of some parameters. The other parameters stay at their defaults.
using Values = std::vector<std::pair<std::string, float>>;

std::vector<float> poseWith(const Document &document, const Values &values);
std::vector<Vec2> pointsAt(const Document &document, const ObjectRef &object, const Values &values = {});
/// Renders the model's whole canvas at its own resolution.
Image pictureOf(const Document &document, const Values &values = {});
/// Returns the share of pixels that differ visibly between the images.
double differenceOf(const Image &first, const Image &second);
/// Returns a document in which the art has been rigged automatically.
Document rigged(const Art &art);
/// Returns the largest distance between two points that have the same index.
float gapBetween(std::span<const Vec2> first, std::span<const Vec2> second);

/// Describes how a painting program stores a drawing in a PSD file.
struct PsdStyle {
    enum Compression { Raw, Rle, Zip, PredictedZip };

    Compression compression = Rle;
    int depth = 8;
    bool isLarge = false; ///< If this is set, the file is a PSB.
    // These bytes are written unchanged into the record of the top layer.
    std::string mask;
    std::map<std::string, std::string> blocks;
};

/// Returns the bytes of a PSD file. The layers must be in no folder and have ASCII names.
std::string psdOf(const Art &art, const PsdStyle &style = {});

} // namespace furiko::test
