#include "furiko/rig/brushes.h"

#include "furiko/core/math.h"
#include "furiko/rig/structure_edits.h"

#include <set>

namespace furiko {

bool isInsideLasso(Vec2 point, std::span<const Vec2> lasso)
{
    bool isInside = false;
    for (std::size_t i = 0; i < lasso.size(); ++i) {
        const Vec2 a = lasso[i], b = lasso[(i + 1) % lasso.size()];
        isInside ^= (a.y <= point.y) != (b.y <= point.y)
                    && point.x < std::lerp(a.x, b.x, (point.y - a.y) / (b.y - a.y));
    }
    return isInside;
}

float brushWeight(Vec2 point, Vec2 centre, float radius)
{
    return smoothStep(1 - norm(point - centre) / radius);
}

Smoother::Smoother(const Rig &rig, const ObjectRef &object)
{
    std::vector<std::vector<int>> cells;
    if (const int index = *indexOf(rig, object); object.kind == ObjectRef::MeshKind) {
        m_flat = rig.meshes[index]->uvs;
        for (const Triangle &triangle : rig.meshes[index]->triangles)
            cells.emplace_back(triangle.begin(), triangle.end());
    } else if (const Warp *warp = object.kind == ObjectRef::DeformerKind
                                      ? std::get_if<Warp>(&rig.deformers[index]->kind)
                                      : nullptr) {
        m_flat = latticeOver({{0, 0}, {1, 1}}, warp->columns, warp->rows);
        for (int cell = 0; cell < warp->columns * warp->rows; ++cell) {
            const int corner = cell + cell / warp->columns;
            cells.push_back({corner, corner + 1, corner + warp->columns + 1, corner + warp->columns + 2});
        }
    }
    std::vector<std::set<int>> near(m_flat.size());
    for (const std::vector<int> &cell : cells) {
        for (const int corner : cell)
            near[corner].insert(cell.begin(), cell.end());
    }
    // Two rings give even a point of the outline neighbours that are not all in a line.
    for (int point = 0; point < std::ssize(near); ++point) {
        std::set<int> ring;
        for (const int neighbour : near[point])
            ring.insert(near[neighbour].begin(), near[neighbour].end());
        ring.erase(point);
        m_neighbours.emplace_back(ring.begin(), ring.end());
    }
}

Vec2 Smoother::smoothed(std::span<const Vec2> points, int point) const
{
    if (points.size() != m_flat.size() || m_neighbours[point].empty())
        return points[point];
    // Along a curve the neighbours stick out as far as the point does, and only the rest is a dent.
    Vec2 dent = points[point] - expected(points, point);
    for (const int i : m_neighbours[point])
        dent = dent - (points[i] - expected(points, i)) / static_cast<float>(m_neighbours[point].size());
    return points[point] - dent;
}

Vec2 Smoother::expected(std::span<const Vec2> points, int point) const
{
    // This fits an affine map from the flat neighbours to the posed ones, by least squares.
    const auto count = static_cast<float>(m_neighbours[point].size());
    Vec2 flatMean, mean;
    for (const int i : m_neighbours[point]) {
        flatMean += m_flat[i] / count;
        mean += points[i] / count;
    }
    float xx = 0, xy = 0, yy = 0;
    Vec2 withX, withY;
    for (const int i : m_neighbours[point]) {
        const Vec2 flat = m_flat[i] - flatMean;
        std::tie(xx, xy, yy) = std::tuple(xx + flat.x * flat.x, xy + flat.x * flat.y, yy + flat.y * flat.y);
        withX += (points[i] - mean) * flat.x;
        withY += (points[i] - mean) * flat.y;
    }
    const float determinant = xx * yy - xy * xy;
    const Vec2 own = m_flat[point] - flatMean;
    if (!(determinant > 1e-3f * xx * yy))
        return points[point];
    return mean + ((withX * yy - withY * xy) * own.x + (withY * xx - withX * xy) * own.y) / determinant;
}

Vec2 BoxDrag::map(Vec2 point) const
{
    constexpr float evenStep = radians(15);
    if (!handle) {
        const Vec2 before = from - box.centre(), after = to - box.centre();
        const float angle = angleBetween(before, after);
        return box.centre()
               + turned(point - box.centre(), isEven ? std::round(angle / evenStep) * evenStep : angle);
    }
    if (*handle == Vec2{0.5f, 0.5f})
        return point + (to - from);
    const Vec2 fixed = box.at(Vec2{1, 1} - *handle), arm = box.at(*handle) - fixed;
    const auto factor = [&](float Vec2::*axis) {
        return arm.*axis == 0 ? 1 : 1 + (to - from).*axis / arm.*axis;
    };
    const float even = arm == Vec2{} ? 1 : 1 + dot(to - from, arm) / dot(arm, arm);
    const Vec2 offset = point - fixed;
    return fixed + (isEven ? offset * even : Vec2{offset.x * factor(&Vec2::x), offset.y * factor(&Vec2::y)});
}

} // namespace furiko
