#pragma once

#include "furiko/document/generators.h"

namespace furiko {

/// Takes a pixel of a canvas to the same place of the drawing after that was resized, cropped or extended.
struct CanvasChange {
    float scale = 1;
    Vec2 shift;

    Vec2 map(Vec2 pixel) const { return pixel * scale + shift; }
};

struct LayerMatches {
    std::vector<int> old; ///< For each of the new layers, or `noIndex`.
    CanvasChange change;
};

/// By the paint program's ids, by their pixels, by their names and last by their places.
LayerMatches matchLayers(std::span<const SourceLayer> before, std::span<const SourceLayer> now,
                         Vec2 oldCanvas, Vec2 newCanvas);

} // namespace furiko
