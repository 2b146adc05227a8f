#include "furiko/rig/space.h"

#include "furiko/core/math.h"

namespace furiko {

namespace {

/// A warp's influence reaches this far beyond its grid, in its own units.
constexpr float ringWidth = 2;

/// Interpolates a cell as two triangles. The corners are in reading order.
Vec2 triangular(Vec2 a, Vec2 b, Vec2 c, Vec2 d, float s, float t)
{
    // The two triangles differ from one plane by the cell's twist, past the diagonal.
    return a + (b - a) * s + (c - a) * t + (a - b - c + d) * std::max(s + t - 1, 0.0f);
}

/// Returns the affine map that a warp follows far outside its grid.
Space::Shape farShapeOf(std::span<const Vec2> grid, int columns)
{
    const Vec2 topLeft = grid.front(), topRight = grid[columns];
    const Vec2 bottomLeft = grid[grid.size() - 1 - columns], bottomRight = grid.back();
    const Vec2 across = (topRight - topLeft + bottomRight - bottomLeft) * 0.5f;
    const Vec2 down = (bottomLeft - topLeft + bottomRight - topRight) * 0.5f;
    return {(topLeft + topRight + bottomLeft + bottomRight) * 0.25f - (across + down) * 0.5f, across, down};
}

/// A cell along one side of a grid that has a ring around it. Cell -1 and cell `cells` are the ring's.
struct RingCell {
    RingCell(float at, int cells)
    {
        const auto count = static_cast<float>(cells);
        if (at < 0) {
            *this = {-1, -ringWidth, 0, (at + ringWidth) / ringWidth};
        } else if (at >= 1) {
            *this = {cells, 1, 1 + ringWidth, (at - 1) / ringWidth};
        } else {
            const int cell = std::min(static_cast<int>(at * count), cells - 1);
            const auto start = static_cast<float>(cell);
            *this = {cell, start / count, (start + 1) / count, at * count - start};
        }
    }

    RingCell(int cell, float from, float to, float along)
        : index(cell)
        , lines{from, to}
        , share(along)
    {}

    int index = 0;
    std::array<float, 2> lines{};
    float share = 0;
};

} // namespace

Space::Space(const Warp &warp, std::span<const Vec2> grid, const Space &parent)
    : m_shape{.grid = grid.data(), .columns = warp.columns, .rows = warp.rows, .isBilinear = warp.bilinear}
    , m_scale(parent.m_scale)
{}

Space::Space(const RotationForm &form, float baseAngle, const Space *parent)
    : m_shape{parent ? parent->map(form.origin) : form.origin}
    , m_scale(form.scale * (parent ? parent->m_scale : 1))
{
    const float angle = radians(baseAngle + form.angle);
    const Vec2 own = Vec2{math::cos(angle), math::sin(angle)} * m_scale;
    const Vec2 up = parent ? parent->upAt(form.origin, m_shape.origin) : Vec2{0, -1};
    const float cosine = -up.y * own.x - up.x * own.y, sine = up.x * own.x - up.y * own.y;
    m_shape.across = Vec2{cosine, sine} * (form.flipX ? -1.0f : 1.0f);
    m_shape.down = Vec2{-sine, cosine} * (form.flipY ? -1.0f : 1.0f);
}

/// Returns the unit vector that "up" maps to. Runtimes take a finite step for it, not the derivative.
Vec2 Space::upAt(Vec2 point, Vec2 mapped) const
{
    float step = m_shape.grid ? 0.1f : 10;
    for (int round = 0; round < 10; ++round, step /= 10) {
        Vec2 up = map(point - Vec2{0, step}) - mapped;
        if (up == Vec2{})
            up = mapped - map(point + Vec2{0, step});
        if (const double size = std::sqrt(double{up.x} * up.x + double{up.y} * up.y); size > 0)
            return {static_cast<float>(up.x / size), static_cast<float>(up.y / size)};
    }
    return Vec2{1, 1} / std::numbers::sqrt2_v<float>;
}

Vec2 Space::mapOutsideGrid(Vec2 point) const
{
    const auto isNear = [](float at) { return at > -ringWidth && at < 1 + ringWidth; };
    const Shape outer = farShapeOf(grid(), m_shape.columns);
    if (!isNear(point.x) || !isNear(point.y))
        return outer.affine(point);

    const RingCell column(point.x, m_shape.columns);
    const RingCell row(point.y, m_shape.rows);
    const auto corner = [&](int right, int down) {
        const int i = column.index + right;
        const int j = row.index + down;
        const bool inGrid = i >= 0 && i <= m_shape.columns && j >= 0 && j <= m_shape.rows;
        return inGrid ? m_shape.grid[j * (m_shape.columns + 1) + i]
                      : outer.affine({column.lines[right], row.lines[down]});
    };
    return triangular(corner(0, 0), corner(1, 0), corner(0, 1), corner(1, 1), column.share, row.share);
}

Vec2 Space::unmap(Vec2 target, Vec2 near) const
{
    const auto solve = [](Vec2 across, Vec2 down, Vec2 gap) {
        return Vec2{cross(gap, down), cross(across, gap)} / cross(across, down);
    };
    if (!m_shape.grid)
        return cross(m_shape.across, m_shape.down) != 0
                   ? solve(m_shape.across, m_shape.down, target - m_shape.origin)
                   : near;

    // Newton's method, with the step halved until it helps.
    constexpr float probe = 0.005f;
    Vec2 gap = target - map(near);
    for (int round = 0; round < 16 && gap != Vec2{}; ++round) {
        const Vec2 here = map(near);
        Vec2 step = solve(map(near + Vec2{probe, 0}) - here, map(near + Vec2{0, probe}) - here, gap) * probe;
        int halvings = 0;
        while (halvings < 5 && !(norm(target - map(near + step)) < norm(gap))) {
            step = step / 2;
            ++halvings;
        }
        if (halvings == 5)
            break;
        near += step;
        gap = target - map(near);
    }
    return near;
}

Vec2 Space::map(Vec2 point) const
{
    if (!m_shape.grid)
        return m_shape.affine(point);
    if (!isInGrid(point))
        return mapOutsideGrid(point);
    const float u = point.x * static_cast<float>(m_shape.columns),
                v = point.y * static_cast<float>(m_shape.rows);
    const int i = std::min(static_cast<int>(u), m_shape.columns - 1),
              j = std::min(static_cast<int>(v), m_shape.rows - 1);
    const float s = u - static_cast<float>(i), t = v - static_cast<float>(j);
    const Vec2 *above = m_shape.grid + j * (m_shape.columns + 1) + i, *below = above + m_shape.columns + 1;
    return m_shape.isBilinear ? mix(mix(above[0], above[1], s), mix(below[0], below[1], s), t)
                              : triangular(above[0], above[1], below[0], below[1], s, t);
}

} // namespace furiko
