#pragma once

#include "furiko/core/geometry.h"
#include "furiko/core/image.h"

#include <optional>
#include <vector>

namespace furiko {

/// Holds the smoothed top and bottom of some layers' paint in each column. The end values extend outward.
class PaintProfile
{
public:
    /// Describes a layer as the part of a texture that is drawn in a box of model space.
    struct Sheet {
        const Image &texture;
        Box inTexture;
        Box place;
    };

    PaintProfile() = default;
    /// Measures the paint that lies between `left` and `right`.
    PaintProfile(std::span<const Sheet> sheets, float left, float right);

    bool isEmpty() const { return m_box.isEmpty(); }
    const Box &box() const { return m_box; }

    float top(float x) const { return at(&Column::top, x); }
    float bottom(float x) const { return at(&Column::bottom, x); }
    float middle(float x) const { return (top(x) + bottom(x)) / 2; }
    float height(float x) const { return bottom(x) - top(x); }
    /// Returns the height of the paint without its gaps.
    float thickness(float x) const { return at(&Column::thickness, x); }

    /// These return the middle and the weight of the heaviest unbroken run of paint, such as a lash without
    /// its crease.
    float strokeMiddle(float x) const { return at(&Column::strokeMiddle, x); }
    float stroke(float x) const { return at(&Column::stroke, x); }
    /// Returns the weight of the stroke in most columns.
    float usualStroke() const;
    /// Returns where the paint is darkest, as it is between shut lips.
    float darkest(float x) const { return at(&Column::darkest, x); }

    /// Returns how far a point is below the paint's middle line, measured at right angles to that line.
    float offsetOf(Vec2 point) const;
    /// Maps `x` to -1 at the paint's left end and 1 at its right end, and a little beyond.
    float across(float x) const { return std::clamp(2 * m_box.sharesOf({x, 0}).x - 1, -1.25f, 1.25f); }

private:
    struct Column {
        float top = 0, bottom = 0, thickness = 0, strokeMiddle = 0, stroke = 0, darkest = 0;
    };

    static std::optional<Column> columnAt(std::span<const Sheet> sheets, float x);
    float at(float Column::*member, float x) const;

    Box m_box;
    std::vector<Column> m_columns;
};

} // namespace furiko
