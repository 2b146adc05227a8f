#pragma once

#include <functional>
#include <span>
#include <vector>

namespace furiko {

/// Searches a box for its cheapest point, by differential evolution. The method needs no gradients, so jumps
/// in the cost do not stop it, and it evaluates a whole generation at once, which suits the batch engine. The
/// result is deterministic.
struct Evolution {
    using Point = std::vector<float>;
    /// Fills in a cost for each point. NaN counts as the worst.
    using Judge = std::function<void(std::span<const Point> points, std::span<float> costs)>;

    Point lowest;
    Point highest;
    int population = 32;
    int generations = 40;

    /// Returns the cheapest point found. The first generation holds the origin and points at all distances.
    Point search(const Judge &judge) const;
};

} // namespace furiko
