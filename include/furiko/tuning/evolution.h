#pragma once

#include <functional>
#include <span>
#include <vector>

namespace furiko {

/// A search for the cheapest point of a box, by differential evolution. It needs no slopes, so steps and
/// jumps in the cost do not stop it, and it asks for a whole generation at once, which suits the batch
/// engine. The same search always gives the same point.
struct Evolution {
    using Point = std::vector<float>;
    /// Fills in a cost for each point. NaN counts as the worst.
    using Judge = std::function<void(std::span<const Point> points, std::span<float> costs)>;

    Point lowest;
    Point highest;
    int population = 32;
    int generations = 40;

    /// The first generation is the origin, and points at all distances from it.
    Point search(const Judge &judge) const;
};

} // namespace furiko
