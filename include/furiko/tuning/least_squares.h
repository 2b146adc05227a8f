#pragma once

#include <functional>
#include <span>
#include <vector>

namespace furiko {

/// Goes downhill from the origin to the nearest least sum of squares, by Levenberg and Marquardt's method. It
/// asks for many points at once, which suits the engine. The same search always gives the same point.
struct LeastSquares {
    using Point = std::vector<float>;
    using Misses = std::vector<float>;
    /// Gives as many misses for each point. NaN counts as the worst.
    using Judge = std::function<std::vector<Misses>(std::span<const Point> points)>;

    std::size_t dimensions = 0;
    /// The square of a point's distance from the origin, times this, is a share that is added to its cost.
    float restraint = 0.01f;
    int rounds = 8;

    /// A step of 0.02 along any dimension should be small, and yet tell.
    Point search(const Judge &judge) const;
};

} // namespace furiko
