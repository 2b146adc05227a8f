// A lattice of equal triangles is cut down to those that touch paint, and its rim is then drawn in, one safe
// step at a time. So no outline, however ragged, can leave a pixel out or make a sliver.

#include "furiko/authoring/mesher.h"

#include "furiko/core/math.h"
#include "furiko/rig/picking.h"

#include <map>
#include <numeric>

namespace furiko {
namespace {

using Corners = std::array<Vec2, 3>;

/// Maps where an image has paint, in square cells. A cell in doubt counts as painted.
class PaintMap
{
public:
    PaintMap(const Image &image, int cell)
        : m_cell(static_cast<float>(cell))
        , m_columns((image.width + cell - 1) / cell)
        , m_rows((image.height + cell - 1) / cell)
        , m_before(static_cast<std::size_t>(m_rows) * (m_columns + 1))
    {
        for (int y = 0; y < image.height; ++y) {
            int *marks = &m_before[static_cast<std::size_t>(y / cell) * (m_columns + 1)];
            for (int column = 0; column < m_columns; ++column) {
                const Rgba *run = image.row(y) + column * cell;
                if (marks[column + 1] == 0
                    && std::any_of(run, run + std::min(cell, image.width - column * cell),
                                   [](Rgba pixel) { return pixel.a > 0; }))
                    marks[column + 1] = 1;
            }
        }
        for (auto row = m_before.begin(); row != m_before.end(); row += m_columns + 1)
            std::partial_sum(row, row + m_columns + 1, row);
    }

    /// Returns whether a triangle touches paint, or comes as near to it as filtering reaches.
    bool touches(const Corners &corners) const
    {
        constexpr float margin = 1.5f;
        Box box;
        box.include(corners);
        for (int row = cellAt(box.min.y - margin, m_rows); row < cellAt(box.max.y + margin + m_cell, m_rows);
             ++row) {
            const float top = static_cast<float>(row) * m_cell - margin;
            const float bottom = top + m_cell + 2 * margin;
            Box slice;
            for (int i = 0; i < 3; ++i) {
                Vec2 upper = corners[i];
                Vec2 lower = corners[(i + 1) % 3];
                if (lower.y < upper.y)
                    std::swap(upper, lower);
                const auto at = [&](float y) {
                    return mix(upper, lower, (y - upper.y) / (lower.y - upper.y));
                };
                if (upper.y <= bottom && lower.y >= top)
                    slice.include(
                        std::array{upper.y >= top ? upper : at(top), lower.y <= bottom ? lower : at(bottom)});
            }
            const int *before = &m_before[static_cast<std::size_t>(row) * (m_columns + 1)];
            if (!slice.isEmpty()
                && before[cellAt(slice.max.x + margin + m_cell, m_columns)]
                       > before[cellAt(slice.min.x - margin, m_columns)])
                return true;
        }
        return false;
    }

private:
    int cellAt(float pixel, int count) const
    {
        return std::clamp(static_cast<int>(std::floor(pixel / m_cell)), 0, count);
    }

    float m_cell;
    int m_columns;
    int m_rows;
    std::vector<int> m_before; ///< This counts the painted cells before each cell in its row.
};

Tiling latticeOnPaint(const PaintMap &paint, Vec2 size, float spacing)
{
    const float rise = spacing * std::sqrt(0.75f);
    const int columns = static_cast<int>(size.x / spacing) + 3;
    const int rows = static_cast<int>((size.y + 4) / rise) + 1;
    const Vec2 origin =
        (size - Vec2{static_cast<float>(columns) * spacing, static_cast<float>(rows) * rise}) / 2;

    Tiling tiling;
    std::map<std::array<int, 2>, std::uint16_t> numbers;
    const auto pointAt = [&](std::array<int, 2> node) {
        return origin
               + Vec2{(static_cast<float>(node[1]) + (node[0] % 2 == 0 ? 0 : 0.5f)) * spacing,
                      static_cast<float>(node[0]) * rise};
    };
    const auto add = [&](const std::array<std::array<int, 2>, 3> &nodes) {
        if (!paint.touches({pointAt(nodes[0]), pointAt(nodes[1]), pointAt(nodes[2])}))
            return;
        Triangle &triangle = tiling.triangles.emplace_back();
        for (int i = 0; i < 3; ++i) {
            const auto [known, isNew] =
                numbers.try_emplace(nodes[i], static_cast<std::uint16_t>(numbers.size()));
            if (isNew)
                tiling.points.push_back(pointAt(nodes[i]));
            triangle[i] = known->second;
        }
    };
    for (int row = 0; row < rows; ++row) {
        for (int column = -1; column <= columns; ++column) {
            const int below = column + row % 2;
            add({{{row, column}, {row, column + 1}, {row + 1, below}}});
            add({{{row, column + 1}, {row + 1, below + 1}, {row + 1, below}}});
        }
    }
    return tiling;
}

bool isWellShaped(const Corners &corners)
{
    const float smallestSine = math::sin(radians(20.5f));
    const float area = cross(corners[1] - corners[0], corners[2] - corners[0]);
    std::array sides{norm(corners[1] - corners[0]), norm(corners[2] - corners[1]),
                     norm(corners[0] - corners[2])};
    std::ranges::sort(sides);
    return area >= smallestSine * sides[1] * sides[2] && sides[0] > 1;
}

class Relaxer
{
public:
    Relaxer(Tiling &tiling, const PaintMap &paint)
        : m_tiling(tiling)
        , m_paint(paint)
        , m_around(tiling.points.size())
        , m_rim(tiling.points.size())
    {
        for (const Triangle &triangle : tiling.triangles) {
            for (int i = 0; i < 3; ++i)
                m_around[triangle[i]].push_back({triangle[(i + 1) % 3], triangle[(i + 2) % 3]});
        }
        for (const auto &[a, b] : outlineOf(Mesh{.triangles = tiling.triangles})) {
            m_rim[a].push_back(b);
            m_rim[b].push_back(a);
        }
    }

    void relax()
    {
        for (int vertex = 0; vertex < std::ssize(m_tiling.points); ++vertex) {
            const Vec2 from = m_tiling.points[vertex];
            Vec2 centre;
            for (const auto &[a, b] : m_around[vertex])
                centre += (m_tiling.points[a] + m_tiling.points[b])
                          / static_cast<float>(2 * m_around[vertex].size());
            for (const float share : {m_rim[vertex].empty() ? 0.7f : 0.35f, 0.15f, 0.06f}) {
                if (const Vec2 to = mix(from, centre, share); mayMove(vertex, to)) {
                    m_tiling.points[vertex] = to;
                    break;
                }
            }
        }
    }

private:
    bool mayMove(int vertex, Vec2 to) const
    {
        const std::vector<Vec2> &points = m_tiling.points;
        const auto staysSound = [&](const std::array<int, 2> &others) {
            return isWellShaped({to, points[others[0]], points[others[1]]});
        };
        const auto sweepsPaint = [&](int neighbour) {
            return m_paint.touches({points[vertex], to, points[neighbour]});
        };
        return m_rim[vertex].size() <= 2 && std::ranges::all_of(m_around[vertex], staysSound)
               && std::ranges::none_of(m_rim[vertex], sweepsPaint);
    }

    Tiling &m_tiling;
    const PaintMap &m_paint;
    std::vector<std::vector<std::array<int, 2>>> m_around; ///< The other corners of each vertex's triangles.
    std::vector<std::vector<int>> m_rim; ///< These are each vertex's neighbours along the outline.
};

} // namespace

Tiling meshOver(const Image &image, float spacing)
{
    constexpr float mostCellsAcross = 200; // It keeps the vertices within 16 bits.
    const Vec2 size{static_cast<float>(image.width), static_cast<float>(image.height)};
    spacing = std::max({spacing, 2.5f, size.x / mostCellsAcross, size.y / mostCellsAcross});

    const PaintMap paint(image, std::max(1, static_cast<int>(spacing / 16)));
    Tiling tiling = latticeOnPaint(paint, size, spacing);
    Relaxer relaxer(tiling, paint);
    for (int round = 0; round < 10; ++round)
        relaxer.relax();
    return tiling;
}

std::vector<bool> coverOf(const Image &image, const Tiling &tiling)
{
    std::vector<bool> isCovered(image.pixels.size());
    const auto within = [](float at, int size) {
        return static_cast<int>(std::clamp(at, 0.0f, static_cast<float>(size)));
    };
    for (const Triangle &triangle : tiling.triangles) {
        const Corners corners{tiling.points[triangle[0]], tiling.points[triangle[1]],
                              tiling.points[triangle[2]]};
        const float facing = cross(corners[1] - corners[0], corners[2] - corners[0]) < 0 ? -1 : 1;
        Box box;
        box.include(corners);
        for (int y = within(box.min.y, image.height); y < within(box.max.y + 1, image.height); ++y) {
            for (int x = within(box.min.x, image.width); x < within(box.max.x + 1, image.width); ++x) {
                const Vec2 centre{static_cast<float>(x) + 0.5f, static_cast<float>(y) + 0.5f};
                const auto isInside = [&](int from) {
                    return facing * cross(corners[(from + 1) % 3] - corners[from], centre - corners[from])
                           >= -0.01f;
                };
                if (isInside(0) && isInside(1) && isInside(2))
                    isCovered[static_cast<std::size_t>(y) * image.width + x] = true;
            }
        }
    }
    return isCovered;
}

std::pair<int, int> paintOutsideAndInside(const Image &image, const Tiling &tiling)
{
    constexpr int faintest = 16;
    const std::vector<bool> isCovered = coverOf(image, tiling);
    std::pair<int, int> counts;
    for (std::size_t i = 0; i < isCovered.size(); ++i)
        (isCovered[i] ? counts.second : counts.first) += image.pixels[i].a >= faintest ? 1 : 0;
    return counts;
}

} // namespace furiko
