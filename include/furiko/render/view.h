#pragma once

#include "furiko/core/geometry.h"
#include "furiko/core/image.h"

namespace furiko {

/// Describes which part of model space a picture shows. Pixels count from the picture's top left corner.
struct View {
    Vec2 origin; ///< The origin of model space falls on this pixel.
    float pixelsPerUnit = 1;

    /// Returns the largest view that centres all of `box` in `size` pixels, `margin` from the edges.
    static View fitting(const Box &box, Vec2 size, float margin = 0);

    Vec2 toPixels(Vec2 point) const { return origin + point * pixelsPerUnit; }
    Vec2 toModel(Vec2 pixel) const { return (pixel - origin) / pixelsPerUnit; }
    /// Returns the view zoomed by `factor` around `pixel`, which stays in place.
    View zoomed(float factor, Vec2 pixel) const
    {
        return {pixel + (origin - pixel) * factor, pixelsPerUnit * factor};
    }

    bool operator==(const View &) const = default;
};

/// Describes what is behind a model: a chequerboard, or a plain colour if both colours are equal.
struct Backdrop {
    Rgba first;
    Rgba second;
    int cell = 12; ///< Pixels.

    bool operator==(const Backdrop &) const = default;
};

} // namespace furiko
