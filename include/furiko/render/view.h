#pragma once

#include "furiko/core/geometry.h"
#include "furiko/core/image.h"

namespace furiko {

/// Which part of model space a picture shows. Pixels count from its top left corner.
struct View {
    Vec2 origin; ///< The pixel that model space's origin falls on.
    float pixelsPerUnit = 1;

    /// The largest view in which all of `box` is centred in `size` pixels, `margin` from the edges.
    static View fitting(const Box &box, Vec2 size, float margin = 0);

    Vec2 toPixels(Vec2 point) const { return origin + point * pixelsPerUnit; }
    Vec2 toModel(Vec2 pixel) const { return (pixel - origin) / pixelsPerUnit; }
    /// What is at `pixel` stays there.
    View zoomed(float factor, Vec2 pixel) const
    {
        return {pixel + (origin - pixel) * factor, pixelsPerUnit * factor};
    }

    bool operator==(const View &) const = default;
};

/// What is behind a model: a chequerboard, or a plain colour if both are alike.
struct Backdrop {
    Rgba first;
    Rgba second;
    int cell = 12; ///< Pixels.

    bool operator==(const Backdrop &) const = default;
};

} // namespace furiko
