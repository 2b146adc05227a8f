#include "meshes/mesh_growth.h"

#include "furiko/rig/structure_edits.h"

#include <map>
#include <queue>
#include <set>

namespace furiko {

namespace {

constexpr int faintestPaint = 16; // paintOutsideAndInside() also counts from this alpha.

using Edge = std::array<std::uint16_t, 2>;

Vec2 middleOfPixel(std::size_t index, const Image &image)
{
    const std::size_t row = index / image.width;
    return {static_cast<float>(index % image.width) + 0.5f, static_cast<float>(row) + 0.5f};
}

/// Returns the edges that only one triangle has, each in the direction in which that triangle runs.
std::vector<Edge> directedOutlineOf(const Tiling &tiling)
{
    std::set<Edge> edges;
    for (const auto &[a, b, c] : tiling.triangles)
        edges.insert({{a, b}, {b, c}, {c, a}});
    std::vector<Edge> outline;
    std::ranges::copy_if(edges, std::back_inserter(outline),
                         [&](const Edge &edge) { return !edges.contains({edge[1], edge[0]}); });
    return outline;
}

float distanceToEdge(Vec2 point, Vec2 from, Vec2 to)
{
    return norm(point - nearestOnSegment(point, from, to));
}

/// Returns twice the area of a triangle, which is positive if it is clockwise on screen.
double doubleSignedArea(Vec2 a, Vec2 b, Vec2 c)
{
    return (double{b.x} - a.x) * (double{c.y} - a.y) - (double{b.y} - a.y) * (double{c.x} - a.x);
}

/// Returns whether a triangle that faces front contains a point, or misses it by no more than `margin`.
bool triangleContains(const Tiling &tiling, const Triangle &triangle, Vec2 point, float margin = 0)
{
    return std::ranges::all_of(std::array{0, 1, 2}, [&](int corner) {
        const Vec2 from = tiling.points[triangle[corner]], to = tiling.points[triangle[(corner + 1) % 3]];
        return doubleSignedArea(from, to, point) >= -margin * norm(to - from);
    });
}

/// Fills the plane around a mesh that faces front, and any holes in it, with triangles. It is a constrained
/// Delaunay triangulation by gift wrapping, of the mesh's outline and a grid of new points.
class Surroundings
{
public:
    Surroundings(const Tiling &mesh, const Image &image)
        : m_filled{mesh.points}
    {
        const std::vector<Edge> outline = directedOutlineOf(mesh);
        std::set<std::uint16_t> onOutline;
        for (const auto &[from, to] : outline) {
            m_edges.insert({from, to});
            m_open.push({to, from});
            onOutline.insert(from);
        }
        m_corners.assign(onOutline.begin(), onOutline.end());
        addGrid(mesh, outline, image);
    }

    /// Returns the mesh's points and the new ones, with only the new triangles.
    Tiling fill()
    {
        for (; !m_open.empty(); m_open.pop()) {
            const auto [a, b] = m_open.front();
            const std::optional<std::uint16_t> c = m_edges.contains({a, b}) ? std::nullopt : apexFor(a, b);
            if (!c)
                continue;
            m_filled.triangles.push_back({a, b, *c});
            m_edges.insert({{a, b}, {b, *c}, {*c, a}});
            m_open.push({*c, b});
            m_open.push({a, *c});
        }
        return m_filled;
    }

private:
    /// The grid is about as fine as the mesh, and reaches a little beyond the image and the mesh.
    void addGrid(const Tiling &mesh, std::span<const Edge> outline, const Image &image)
    {
        constexpr float mostCellsAcross = 40;
        Box box{{}, {static_cast<float>(image.width), static_cast<float>(image.height)}};
        box.include(mesh.points);
        float length = 0;
        for (const auto &[from, to] : outline)
            length += norm(mesh.points[to] - mesh.points[from]) / static_cast<float>(outline.size());
        const float spacing = std::max(length, std::max(box.size().x, box.size().y) / mostCellsAcross);
        box = box.grown(Vec2{spacing, spacing} / 2);

        const auto cellsIn = [=](float side) { return static_cast<int>(std::ceil(side / spacing)); };
        for (const Vec2 point : latticeOver(box, cellsIn(box.size().x), cellsIn(box.size().y))) {
            const auto isNear = [&](const Edge &edge) {
                return distanceToEdge(point, mesh.points[edge[0]], mesh.points[edge[1]]) < 0.4f * spacing;
            };
            const auto isOver = [&](const Triangle &triangle) {
                return triangleContains(mesh, triangle, point);
            };
            if (std::ranges::none_of(outline, isNear) && std::ranges::none_of(mesh.triangles, isOver)) {
                m_corners.push_back(static_cast<std::uint16_t>(m_filled.points.size()));
                m_filled.points.push_back(point);
            }
        }
    }

    /// Returns the point that sees an edge under the widest angle, of those that make a free triangle with
    /// it.
    std::optional<std::uint16_t> apexFor(std::uint16_t a, std::uint16_t b) const
    {
        const std::vector<Vec2> &points = m_filled.points;
        std::vector<std::pair<double, std::uint16_t>> byCotangent;
        for (const std::uint16_t c : m_corners) {
            if (const double turn = doubleSignedArea(points[a], points[b], points[c]); turn > 0)
                byCotangent.emplace_back(dot(points[a] - points[c], points[b] - points[c]) / turn, c);
        }
        std::ranges::sort(byCotangent);
        const auto found =
            std::ranges::find_if(byCotangent, [&](const auto &own) { return isFree({a, b, own.second}); });
        return found == byCotangent.end() ? std::nullopt : std::optional(found->second);
    }

    bool isFree(const Triangle &triangle) const
    {
        const std::vector<Vec2> &points = m_filled.points;
        const auto separates = [&](const Edge &line, const Edge &ends) {
            const auto sideOf = [&](int end) {
                return doubleSignedArea(points[line[0]], points[line[1]], points[ends[end]]);
            };
            return sideOf(0) * sideOf(1) < 0;
        };
        const auto isBlocked = [&](const Edge &side) {
            return m_edges.contains(side) || std::ranges::any_of(m_edges, [&](const Edge &edge) {
                       return separates(side, edge) && separates(edge, side);
                   });
        };
        const auto isInside = [&](std::uint16_t point) {
            return std::ranges::count(triangle, point) == 0
                   && triangleContains(m_filled, triangle, points[point]);
        };
        return !isBlocked({triangle[1], triangle[2]}) && !isBlocked({triangle[2], triangle[0]})
               && std::ranges::none_of(m_corners, isInside);
    }

    Tiling m_filled;
    std::vector<std::uint16_t> m_corners; ///< A new triangle may use these points.
    std::set<Edge> m_edges;               ///< These edges have a triangle on their right.
    std::queue<Edge> m_open;              ///< These edges may still need a triangle.
};

/// Returns whether a triangle touches a painted pixel that is not covered yet.
bool reachesNewPaint(const Tiling &tiling, const Triangle &triangle, const Image &image,
                     const std::vector<bool> &isCovered)
{
    Box box;
    box.include(
        std::array{tiling.points[triangle[0]], tiling.points[triangle[1]], tiling.points[triangle[2]]});
    const auto within = [](float at, int size) {
        return static_cast<std::size_t>(std::clamp(at, 0.0f, static_cast<float>(size)));
    };
    for (std::size_t y = within(box.min.y - 1, image.height); y < within(box.max.y + 2, image.height); ++y) {
        for (std::size_t x = within(box.min.x - 1, image.width); x < within(box.max.x + 2, image.width);
             ++x) {
            const std::size_t i = y * image.width + x;
            if (image.pixels[i].a > 0 && !isCovered[i]
                && triangleContains(tiling, triangle, middleOfPixel(i, image), 1))
                return true;
        }
    }
    return false;
}

} // namespace

float facingOf(const Tiling &tiling)
{
    float area = 0;
    for (const auto &[a, b, c] : tiling.triangles)
        area += cross(tiling.points[b] - tiling.points[a], tiling.points[c] - tiling.points[a]);
    return area < 0 ? -1 : 1;
}

Image paintMeantFor(const Tiling &tiling, Image now, const Image &old, float scale, Vec2 shift)
{
    Tiling onOld = tiling;
    for (Vec2 &point : onOld.points)
        point = (point - shift) / scale;
    if (paintOutsideAndInside(old, onOld).first == 0)
        return now;

    enum Verdict : std::uint8_t { Unknown, Shown, LeftOut };
    const std::vector<bool> wasCovered = coverOf(old, onOld);
    std::vector<Verdict> verdicts(now.pixels.size());
    std::queue<std::size_t> front;
    for (std::size_t i = 0; i < verdicts.size(); ++i) {
        const Vec2 at = (middleOfPixel(i, now) - shift) / scale;
        if (!(at.x >= 0 && at.y >= 0 && at.x < static_cast<float>(old.width)
              && at.y < static_cast<float>(old.height)))
            continue;
        const std::size_t was = static_cast<std::size_t>(at.y) * old.width + static_cast<std::size_t>(at.x);
        if (old.pixels[was].a >= faintestPaint) {
            verdicts[i] = wasCovered[was] ? Shown : LeftOut;
            front.push(i);
        }
    }
    const auto width = static_cast<std::size_t>(now.width);
    for (; !front.empty(); front.pop()) {
        const std::size_t i = front.front();
        for (const std::size_t next : {i % width > 0 ? i - 1 : i, (i + 1) % width > 0 ? i + 1 : i,
                                       i >= width ? i - width : i, i + width}) {
            if (next < verdicts.size() && verdicts[next] == Unknown) {
                verdicts[next] = verdicts[i];
                front.push(next);
            }
        }
    }
    std::ranges::transform(verdicts, now.pixels, now.pixels.begin(),
                           [](Verdict verdict, Rgba pixel) { return verdict == LeftOut ? Rgba() : pixel; });
    return now;
}

std::optional<Tiling> grownOver(const Image &image, Tiling tiling)
{
    constexpr std::size_t mostVertices = 60'000; // With the new ones, they must be numbered in 16 bits.
    if (paintOutsideAndInside(image, tiling).first == 0)
        return tiling;
    if (tiling.points.size() > mostVertices)
        return std::nullopt;
    const bool isFlipped = facingOf(tiling) < 0;
    if (isFlipped)
        std::ranges::for_each(tiling.triangles, std::ranges::reverse);

    const std::vector<bool> isCovered = coverOf(image, tiling);
    const Tiling around = Surroundings(tiling, image).fill();
    const std::size_t oldCount = tiling.points.size();
    std::map<std::uint16_t, std::uint16_t> numbers;
    for (Triangle triangle : around.triangles) {
        if (!reachesNewPaint(around, triangle, image, isCovered))
            continue;
        for (std::uint16_t &corner : triangle) {
            if (corner < oldCount)
                continue;
            if (numbers.try_emplace(corner, static_cast<std::uint16_t>(tiling.points.size())).second)
                tiling.points.push_back(around.points[corner]);
            corner = numbers[corner];
        }
        tiling.triangles.push_back(triangle);
    }
    if (isFlipped)
        std::ranges::for_each(tiling.triangles, std::ranges::reverse);
    return paintOutsideAndInside(image, tiling).first == 0 ? std::optional(std::move(tiling)) : std::nullopt;
}

} // namespace furiko
