#include "furiko/rig/mesh_splitting.h"

#include "furiko/core/lists.h"
#include "furiko/rig/mesh_edits.h"
#include "furiko/rig/symmetry.h"

#include <map>
#include <numeric>

namespace furiko {
namespace {

constexpr Message isOneIsland{Severity::Error, "no-change",
                              FURIKO_TEXT("“%1” is all in one piece; split it along a line instead")};
constexpr Message lineMisses{Severity::Error, "no-change", FURIKO_TEXT("the line does not cross “%1”")};
constexpr Message tooManyPieces{Severity::Error, "too-many",
                                FURIKO_TEXT("“%1” is too fine or too scattered to be split")};

constexpr std::size_t mostPieces = 200, mostSplitVertices = 16'000;

/// Collects the triangles of one piece, and numbers their corners. A corner lies on the edge between two
/// vertices of the whole mesh, which may be the same.
struct MeshPiece {
    std::uint16_t cornerAt(std::pair<int, int> edge, Vec2 uv)
    {
        const auto [known, isNew] = numbers.try_emplace(edge, static_cast<std::uint16_t>(uvs.size()));
        if (isNew)
            uvs.push_back(uv);
        return known->second;
    }

    std::map<std::pair<int, int>, std::uint16_t> numbers;
    std::vector<Vec2> uvs;
    std::vector<Triangle> triangles;
};

std::vector<MeshPiece> islandsOf(const Mesh &mesh)
{
    std::vector<int> leaders(mesh.uvs.size());
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leaderOf = [&](int vertex) {
        while (leaders[vertex] != vertex)
            vertex = leaders[vertex] = leaders[leaders[vertex]];
        return vertex;
    };
    for (const Triangle &triangle : mesh.triangles) {
        for (const int corner : triangle)
            leaders[leaderOf(corner)] = leaderOf(triangle[0]);
    }
    std::map<int, MeshPiece> islands;
    for (Triangle triangle : mesh.triangles) {
        MeshPiece &island = islands[leaderOf(triangle[0])];
        for (std::uint16_t &corner : triangle)
            corner = island.cornerAt({corner, corner}, mesh.uvs[corner]);
        island.triangles.push_back(triangle);
    }
    return mapped(islands, [](const auto &island) { return island.second; });
}

/// Returns the part of a mesh on which `heights`, one for each vertex, are positive.
MeshPiece partAbove(const Mesh &mesh, std::span<const float> heights)
{
    MeshPiece piece;
    for (const Triangle &triangle : mesh.triangles) {
        if (std::ranges::none_of(triangle, [&](int corner) { return heights[corner] > 0; }))
            continue;
        std::vector<std::uint16_t> outline;
        for (int i = 0; i < 3; ++i) {
            if (const int own = triangle[i]; heights[own] >= 0)
                outline.push_back(piece.cornerAt({own, own}, mesh.uvs[own]));
            const auto [a, b] = std::minmax<int>({triangle[i], triangle[(i + 1) % 3]});
            if (heights[a] * heights[b] < 0)
                outline.push_back(piece.cornerAt(
                    {a, b}, mix(mesh.uvs[a], mesh.uvs[b], heights[a] / (heights[a] - heights[b]))));
        }
        for (std::size_t i = 2; i < outline.size(); ++i)
            piece.triangles.push_back({outline[0], outline[i - 1], outline[i]});
    }
    return piece;
}

std::vector<MeshPiece> halvesOf(const Mesh &mesh, std::span<const Vec2> points,
                                const std::array<Vec2, 2> &line)
{
    std::vector<MeshPiece> halves;
    const Vec2 along = (line[1] - line[0]) / std::max(norm(line[1] - line[0]), 1e-12f);
    for (const float side : {1.0f, -1.0f}) {
        if (!points.empty())
            halves.push_back(partAbove(
                mesh, mapped(points, [&](Vec2 point) { return side * cross(along, point - line[0]); })));
    }
    std::erase_if(halves, [](const MeshPiece &half) { return half.triangles.empty(); });
    return halves;
}

} // namespace

Result<Rig> splitMesh(Rig rig, const ObjectRef &object, const std::optional<std::array<Vec2, 2>> &line,
                      std::span<const float> pose, std::vector<ObjectRef> &pieces)
{
    const Result<int> whole = meshIndexOf(rig, object);
    if (!whole)
        return refuse(whole.error());
    const Shared<Mesh> mesh = rig.meshes[*whole];
    if (mesh->uvs.size() > mostSplitVertices)
        return refuse(tooManyPieces, {labelOf(rig, object)});
    Poser poser(rig);
    poser.pose(pose);
    std::vector<MeshPiece> made =
        line ? halvesOf(*mesh, posedPoints(poser, object), *line) : islandsOf(*mesh);
    if (made.size() < 2 || made.size() > mostPieces)
        return refuse(made.size() > mostPieces ? tooManyPieces
                      : line                   ? lineMisses
                                               : isOneIsland,
                      {labelOf(rig, object)});
    std::ranges::stable_sort(made, std::greater(),
                             [](const MeshPiece &piece) { return piece.triangles.size(); });

    pieces = {object};
    for (const MeshPiece &piece : std::span(made).subspan(1)) {
        std::vector<ObjectRef> copies;
        Result<Rig> next = duplicate(std::move(rig), {&object, 1}, std::nullopt, copies);
        if (!next)
            return next;
        const int index = *indexOf(*next, pieces.emplace_back(copies.front()));
        rig = withTiling(std::move(*next), index, piece.uvs, piece.triangles);
        for (Shared<Mesh> &other : rig.meshes) {
            if (findIn(other->compositing.masks, *indexOf(rig, object)))
                change(other, [&](Mesh &own) { own.compositing.masks.push_back(index); });
        }
    }
    const int first = *indexOf(rig, object);
    return withTiling(std::move(rig), first, made.front().uvs, made.front().triangles);
}

} // namespace furiko
