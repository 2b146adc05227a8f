#include "furiko/rig/deform_path.h"

#include "furiko/core/lists.h"

namespace furiko {

std::vector<Vec2> curveThrough(std::span<const Vec2> handles)
{
    constexpr int steps = 12;
    std::vector<Vec2> curve;
    for (std::size_t i = 0; i + 1 < handles.size(); ++i) {
        const Vec2 start = handles[i], end = handles[i + 1];
        const Vec2 leaving = i > 0 ? (end - handles[i - 1]) / 2 : end - start;
        const Vec2 arriving = i + 2 < handles.size() ? (handles[i + 2] - start) / 2 : end - start;
        for (int step = 0; step < steps; ++step) {
            const float t = static_cast<float>(step) / steps;
            curve.push_back(mix(start, end, t * t * (3 - 2 * t))
                            + (leaving * (1 - t) - arriving * t) * (t * (1 - t)));
        }
    }
    if (!handles.empty())
        curve.push_back(handles.back());
    return curve;
}

int placeInPath(std::span<const Vec2> handles, Vec2 added)
{
    const auto count = static_cast<int>(handles.size());
    const auto detourAt = [&](int place) {
        const Vec2 before = place > 0 ? handles[place - 1] : added,
                   after = place < count ? handles[place] : added;
        return norm(added - before) + norm(after - added)
               - (place > 0 && place < count ? norm(after - before) : 0);
    };
    int best = count;
    for (int place = 0; place < count; ++place)
        best = detourAt(place) < detourAt(best) ? place : best;
    return best;
}

std::vector<Vec2> offsetsAlongPath(std::span<const Vec2> points, std::span<const Vec2> from,
                                   std::span<const Vec2> to)
{
    const std::vector<Vec2> before = curveThrough(from), after = curveThrough(to);
    // Each short piece of the curve carries a point rigidly, and the nearest pieces count by far the most.
    return mapped(points, [&](Vec2 point) {
        double total = 0, x = 0, y = 0;
        for (std::size_t i = 0; i + 1 < before.size(); ++i) {
            const Vec2 was = before[i + 1] - before[i], now = after[i + 1] - after[i];
            const Vec2 away = point - mix(before[i], before[i + 1], 0.5f);
            const Vec2 moved = mix(after[i], after[i + 1], 0.5f) + turned(away, angleBetween(was, now));
            const double weight = norm(was) * std::pow(double{norm(away)} + norm(was) + 1e-9, -8);
            total += weight;
            x += weight * (moved.x - point.x);
            y += weight * (moved.y - point.y);
        }
        return total > 0 ? Vec2{static_cast<float>(x / total), static_cast<float>(y / total)} : Vec2();
    });
}

MeshPin::MeshPin(const Mesh &mesh, std::span<const Vec2> points, Vec2 place)
{
    float best = std::numeric_limits<float>::lowest();
    for (const Triangle &triangle : mesh.triangles) {
        const Vec2 a = points[triangle[0]] - place, b = points[triangle[1]] - place,
                   c = points[triangle[2]] - place;
        const float area = cross(b - a, c - a);
        if (area == 0)
            continue;
        const std::array weights{cross(b, c) / area, cross(c, a) / area, cross(a, b) / area};
        if (std::ranges::min(weights) > best)
            std::tie(best, m_corners, m_weights) = std::tuple(std::ranges::min(weights), triangle, weights);
    }
}

Vec2 MeshPin::placeAmong(std::span<const Vec2> points) const
{
    Vec2 place;
    for (std::size_t i = 0; i < m_corners.size(); ++i)
        place += m_corners[i] < points.size() ? points[m_corners[i]] * m_weights[i] : Vec2();
    return place;
}

} // namespace furiko
