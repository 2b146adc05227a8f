#pragma once

#include "furiko/core/image.h"
#include "furiko/rig/rig.h"

#include <optional>

namespace furiko {

/// Holds a layer or a folder of a drawing.
struct ArtLayer {
    std::string name;
    int folder = noIndex; ///< The enclosing folder comes earlier in the list.
    bool isFolder = false;
    bool visible = true;
    float opacity = 1;
    ColorBlend blend = ColorBlend::Normal;
    bool clipped = false; ///< The layer is clipped to the nearest unclipped layer below it in its folder.
    int left = 0;         ///< `left` and `top` place the image on the canvas.
    int top = 0;
    Image image;             ///< The layer's masks are already applied.
    float fill = 1;          ///< Unlike `opacity`, this opacity does not affect layers clipped to this one.
    bool isIsolated = false; ///< Blend modes inside an isolated folder do not see what is below it.
    int id = 0;              ///< This is the paint program's id for the layer, or 0.

    /// Crops the image to its painted pixels. Paint outside the canvas is kept for up to one more canvas size
    /// on each side, so that no edge shows when the layer moves.
    void trim(int canvasWidth, int canvasHeight);
};

/// Holds a layered drawing, from any kind of file.
struct Art {
    static constexpr int layerLimit = 2000;
    static constexpr int depthLimit = 64;
    /// This limits the pixels of all layers together, after trimming.
    static constexpr std::int64_t pixelLimit = std::int64_t{Image::sideLimit} * Image::sideLimit;

    int width = 0;
    int height = 0;
    std::vector<ArtLayer> layers; ///< The bottom layer comes first.
    /// This is the file's own flattened picture, opaque and smaller by `mergedStep`. It may be empty.
    Image merged;
    int mergedStep = 1;
    /// A clipped layer lies on all that is below it in its folder, which Krita calls inheriting alpha.
    bool clipsToAllBelow = false;

    /// Returns whether `layer` is `folder` itself, or is inside it at any depth.
    bool isWithin(int layer, int folder) const;
    /// Returns the layer or folder that `layer` is clipped to by its own setting.
    std::optional<int> baseOf(int layer) const;
    /// Returns what `layer` is clipped to, by its own setting or by that of an enclosing folder.
    std::optional<int> nearestBaseOf(int layer) const;
};

} // namespace furiko
