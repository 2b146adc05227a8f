#pragma once

#include "furiko/document/generators.h"

namespace furiko {

/// Maps a canvas pixel to the same place in the drawing after the canvas was resized, cropped or extended.
struct CanvasChange {
    float scale = 1;
    Vec2 shift;

    Vec2 map(Vec2 pixel) const { return pixel * scale + shift; }
};

struct LayerMatches {
    std::vector<int> old; ///< This holds the old index of each new layer, or `noIndex`.
    CanvasChange change;
};

/// Matches new layers with old ones by the paint program's ids, then by pixels, by names and last by places.
LayerMatches matchLayers(std::span<const SourceLayer> before, std::span<const SourceLayer> now,
                         Vec2 oldCanvas, Vec2 newCanvas);

} // namespace furiko
