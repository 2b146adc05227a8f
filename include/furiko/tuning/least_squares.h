#pragma once

#include <functional>
#include <span>
#include <vector>

namespace furiko {

/// Descends from the origin to the nearest least sum of squares, by the Levenberg-Marquardt method. It
/// evaluates many points at once, which suits the engine. The result is deterministic.
struct LeastSquares {
    using Point = std::vector<float>;
    using Misses = std::vector<float>;
    /// Returns the residuals of each point, equally many for all points. NaN counts as the worst.
    using Judge = std::function<std::vector<Misses>(std::span<const Point> points)>;

    std::size_t dimensions = 0;
    /// A point's cost grows by this share of the origin's cost, times its squared distance from the origin.
    float restraint = 0.01f;
    int rounds = 8;

    /// Returns the best point. A step of 0.02 along any dimension must be small, yet change the residuals.
    Point search(const Judge &judge) const;
};

} // namespace furiko
