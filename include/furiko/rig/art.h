#pragma once

#include "furiko/core/image.h"
#include "furiko/rig/rig.h"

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
    Image image; ///< With its masks applied.

    /// Cuts the image down to what is painted and lies on a canvas of that size.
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
};

} // namespace furiko
