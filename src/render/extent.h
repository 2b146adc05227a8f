#pragma once

#include "furiko/core/geometry.h"

namespace furiko {

/// Clamps, and turns NaN into `lowest`.
inline float within(float value, float lowest, float highest)
{
    return std::min(highest, std::max(lowest, value));
}

/// Spans the pixels from `first` up to but excluding `end`, along a row or a column.
struct Extent {
    int first = 0;
    int end = 0;

    /// Returns the pixels within `limit` whose centres lie from `from` up to `to`.
    static Extent covered(float from, float to, Extent limit)
    {
        const auto firstCentreFrom = [&](float edge) {
            const float at =
                within(edge - 0.5f, static_cast<float>(limit.first), static_cast<float>(limit.end));
            const auto whole = static_cast<int>(at);
            return whole + (static_cast<float>(whole) < at ? 1 : 0);
        };
        return {firstCentreFrom(from), firstCentreFrom(to)};
    }

    int size() const { return end - first; }
    bool isEmpty() const { return end <= first; }
    Extent joinedWith(Extent other) const
    {
        return isEmpty()         ? other
               : other.isEmpty() ? *this
                                 : Extent{std::min(first, other.first), std::max(end, other.end)};
    }
};

} // namespace furiko
