#pragma once

#include "furiko/core/image.h"
#include "furiko/rig/rig.h"

#include <optional>

namespace furiko {

/// A layer or a folder of a drawing.
struct ArtLayer {
    std::string name;
    int folder = noIndex; ///< The one that it is in, which comes before it.
    bool isFolder = false;
    bool visible = true;
    float opacity = 1;
    ColorBlend blend = ColorBlend::Normal;
    bool clipped = false; ///< To the nearest one below it in its folder that is not.
    int left = 0;         ///< Of the image on the canvas.
    int top = 0;
    Image image;             ///< With its masks applied.
    float fill = 1;          ///< An opacity that, unlike the other, is not that of what is clipped to it.
    bool isIsolated = false; ///< Of a folder: the blend modes in it do not see what is below it.
    int id = 0;              ///< What the paint program knows it by, or 0.

    /// Cuts the image down to what is painted. What goes on beyond a canvas of that size is kept for as far
    /// again, so that no edge shows when it moves.
    void trim(int canvasWidth, int canvasHeight);
};

/// A layered drawing, from whichever kind of file.
struct Art {
    static constexpr int layerLimit = 2000;
    static constexpr int depthLimit = 64;
    /// Of all layers together, once trimmed.
    static constexpr std::int64_t pixelLimit = std::int64_t{Image::sideLimit} * Image::sideLimit;

    int width = 0;
    int height = 0;
    std::vector<ArtLayer> layers; ///< From the bottom.
    /// The picture that the file has of itself, smaller by `mergedStep`, and opaque. Empty if it has none.
    Image merged;
    int mergedStep = 1;

    /// Whether a layer is that folder, or is in it at any depth.
    bool isWithin(int layer, int folder) const;
    /// The layer or folder that one is clipped to by its own setting.
    std::optional<int> baseOf(int layer) const;
    /// The same, by itself or with a folder that it is in.
    std::optional<int> nearestBaseOf(int layer) const;
};

} // namespace furiko
