#pragma once

#include "furiko/core/geometry.h"
#include "furiko/core/image.h"

#include <vector>

namespace furiko {

/// Where the paint of some layers begins and ends in each column, smoothed. Beyond its ends it holds their
/// values.
class PaintProfile
{
public:
    /// A layer, as the part of a texture that is drawn in a box of model space.
    struct Sheet {
        const Image &texture;
        Box inTexture;
        Box place;
    };

    PaintProfile() = default;
    /// Of what lies between `left` and `right`.
    PaintProfile(std::span<const Sheet> sheets, float left, float right);

    bool isEmpty() const { return m_box.isEmpty(); }
    const Box &box() const { return m_box; }

    float top(float x) const { return at(&Column::top, x); }
    float bottom(float x) const { return at(&Column::bottom, x); }
    float middle(float x) const { return (top(x) + bottom(x)) / 2; }
    float height(float x) const { return bottom(x) - top(x); }
    /// Its height without its gaps.
    float thickness(float x) const { return at(&Column::thickness, x); }

    /// How far a point is below the line through its middle, measured at right angles to that.
    float offsetOf(Vec2 point) const;
    /// From -1 at its left end to 1 at its right, and a little beyond.
    float across(float x) const { return std::clamp(2 * m_box.sharesOf({x, 0}).x - 1, -1.25f, 1.25f); }

private:
    struct Column {
        float top, bottom, thickness;
    };

    float at(float Column::*member, float x) const;

    Box m_box;
    std::vector<Column> m_columns;
};

} // namespace furiko
