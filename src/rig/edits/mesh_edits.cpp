#include "furiko/rig/mesh_edits.h"

#include "furiko/core/math.h"
#include "furiko/rig/keyforms.h"
#include "furiko/rig/picking.h"

#include <numeric>
#include <set>

namespace furiko {

namespace {

constexpr Message needsMesh{Severity::Error, "wrong-kind", FURIKO_TEXT("“%1” is not a mesh")};
constexpr Message noSuchVertex{Severity::Error, "bad-argument", FURIKO_TEXT("the mesh has no vertex %1")};
constexpr Message noRoomForVertex{
    Severity::Error, "bad-value",
    FURIKO_TEXT("a vertex cannot go there, as a triangle would turn over or have no size")};
constexpr Message noSuchEdge{Severity::Error, "bad-value", FURIKO_TEXT("no edge joins those two vertices")};
constexpr Message noRoomForEdge{Severity::Error, "bad-value",
                                FURIKO_TEXT("no new edge can join those two vertices")};
constexpr Message lastTriangle{Severity::Error, "bad-value",
                               FURIKO_TEXT("a mesh needs at least one triangle")};

constexpr std::size_t mostVertices = 65535;

Anchor anchorAtVertex(int vertex)
{
    const auto corner = static_cast<std::uint16_t>(vertex);
    return {{corner, corner, corner}, {1, 0, 0}};
}

Mesh anchored(Mesh mesh, std::span<const Anchor> anchors, std::vector<Triangle> triangles)
{
    const auto resample = [&](std::vector<Vec2> &points) {
        const std::vector<Vec2> old = std::exchange(points, std::vector<Vec2>(anchors.size()));
        for (std::size_t i = 0; i < anchors.size() && !old.empty(); ++i)
            points[i] = anchors[i].among(old);
    };
    resample(mesh.uvs);
    forEachForm(mesh.keyed, [&](MeshForm &form) { resample(form.points); });
    mesh.triangles = std::move(triangles);
    return mesh;
}

Rig withMesh(Rig rig, int index, Mesh mesh)
{
    const Shared<Mesh> old = std::exchange(rig.meshes[index], std::move(mesh));
    const std::vector<Vec2> &uvs = rig.meshes[index]->uvs;
    for (Shared<Glue> &glue : rig.glues) {
        for (const int side : {0, 1}) {
            if (glue->meshes[side] != index)
                continue;
            change(glue, [&](Glue &own) {
                for (Glue::Pair &pair : own.pairs) {
                    const auto nearest = std::ranges::min_element(
                        uvs, {}, [was = old->uvs[pair.vertices[side]]](Vec2 uv) { return norm(uv - was); });
                    pair.vertices[side] = static_cast<std::uint16_t>(nearest - uvs.begin());
                }
            });
        }
    }
    return rig;
}

/// Edits a mesh's triangles in texture space, where they lie flat.
class Triangulation
{
public:
    explicit Triangulation(const Mesh &mesh)
        : m_mesh(mesh)
        , m_points(mesh.uvs)
        , m_triangles(mesh.triangles)
    {
        float area = 0;
        for (const auto &[a, b, c] : m_triangles)
            area += cross(m_points[b] - m_points[a], m_points[c] - m_points[a]);
        m_facing = area < 0 ? -1 : 1;
        for (int i = 0; i < std::ssize(m_points); ++i)
            m_anchors.push_back(anchorAtVertex(i));
    }

    /// Vertices that no triangle uses any more are dropped.
    Result<Rig> applyTo(Rig rig, int index) const
    {
        if (m_triangles.empty())
            return refuse(lastTriangle);
        std::vector<int> places(m_points.size(), noIndex);
        for (const Triangle &triangle : m_triangles) {
            for (const int corner : triangle)
                places[corner] = 0;
        }
        std::vector<Anchor> anchors;
        for (std::size_t i = 0; i < places.size(); ++i) {
            if (places[i] != noIndex) {
                places[i] = static_cast<int>(anchors.size());
                anchors.push_back(m_anchors[i]);
            }
        }
        std::vector<Triangle> triangles = m_triangles;
        for (Triangle &triangle : triangles)
            std::ranges::transform(triangle, triangle.begin(),
                                   [&](int corner) { return static_cast<std::uint16_t>(places[corner]); });
        return withMesh(std::move(rig), index, anchored(m_mesh, anchors, std::move(triangles)));
    }

    bool insert(const Anchor &anchor)
    {
        constexpr float onEdge = 0.03f;
        const auto added = static_cast<int>(m_points.size());
        m_anchors.push_back(anchor);
        m_points.push_back(anchor.among(m_mesh.uvs));
        const auto least = std::ranges::min_element(anchor.weights) - anchor.weights.begin();
        const int a = anchor.corners[(least + 1) % 3], b = anchor.corners[(least + 2) % 3],
                  c = anchor.corners[least];
        if (anchor.weights[least] < -onEdge)
            return attach(added);
        if (std::ranges::max(anchor.weights) > 1 - onEdge)
            return false;
        std::vector<std::array<int, 2>> rim{{b, c}, {c, a}};
        const bool splitsEdge = anchor.weights[least] < onEdge;
        if (const std::optional<int> beyond = apexOver(b, a); beyond && splitsEdge) {
            rim.insert(rim.end(), {{a, *beyond}, {*beyond, b}});
            remove(b, a);
        } else if (!splitsEdge) {
            rim.push_back({a, b});
        }
        remove(a, b);
        for (const auto &[from, to] : rim)
            add(from, to, added);
        for (const auto &[from, to] : rim)
            flipIfNotDelaunay(from, to);
        return fanFacesFront(added);
    }

    bool move(int vertex, const Anchor &anchor)
    {
        m_anchors[vertex] = anchor;
        m_points[vertex] = anchor.among(m_mesh.uvs);
        return fanFacesFront(vertex);
    }

    /// Removes a vertex by flipping its edges away while that is possible. Triangles between its neighbours
    /// then replace what is left of its fan.
    void dissolve(int vertex)
    {
        const auto flipsOneEdge = [&] {
            return std::ranges::any_of(fanOf(vertex), [&](const auto &far) { return flip(vertex, far[0]); });
        };
        while (flipsOneEdge()) {
        }
        std::vector<std::array<int, 2>> rim = fanOf(vertex);
        for (const auto &[from, to] : rim)
            remove(from, to);
        while (fillCorner(rim)) {
        }
    }

    bool connect(int from, int to)
    {
        if (hasEdge(from, to))
            return false;
        for (std::size_t round = 0;
             round < 4 * m_triangles.size() && !hasEdge(from, to) && flipOneAcross(from, to, round);
             ++round) {
        }
        return hasEdge(from, to) || bridge(from, to) || bridge(to, from);
    }

    bool disconnect(int from, int to)
    {
        return static_cast<int>(remove(from, to)) + static_cast<int>(remove(to, from)) > 0;
    }

private:
    bool isFrontFacing(int a, int b, int c) const
    {
        const Vec2 first = m_points[b] - m_points[a], second = m_points[c] - m_points[a];
        return m_facing * cross(first, second) > 1e-3f * norm(first) * norm(second);
    }

    /// Returns the third corner of the triangle that has the directed edge from `from` to `to`.
    std::optional<int> apexOver(int from, int to) const
    {
        for (const Triangle &triangle : m_triangles) {
            for (int i = 0; i < 3; ++i) {
                if (triangle[i] == from && triangle[(i + 1) % 3] == to)
                    return triangle[(i + 2) % 3];
            }
        }
        return std::nullopt;
    }

    bool hasEdge(int a, int b) const { return apexOver(a, b) || apexOver(b, a); }

    /// Returns the far edge of each triangle at a vertex.
    std::vector<std::array<int, 2>> fanOf(int vertex) const
    {
        std::vector<std::array<int, 2>> edges;
        for (const Triangle &triangle : m_triangles) {
            if (const auto at = std::ranges::find(triangle, vertex) - triangle.begin(); at < 3)
                edges.push_back({triangle[(at + 1) % 3], triangle[(at + 2) % 3]});
        }
        return edges;
    }

    bool fanFacesFront(int vertex) const
    {
        return std::ranges::all_of(fanOf(vertex),
                                   [&](const auto &far) { return isFrontFacing(vertex, far[0], far[1]); });
    }

    void add(int a, int b, int c)
    {
        m_triangles.push_back(
            {static_cast<std::uint16_t>(a), static_cast<std::uint16_t>(b), static_cast<std::uint16_t>(c)});
    }

    /// Removes the triangle that has the directed edge from `from` to `to`.
    bool remove(int from, int to)
    {
        return std::erase_if(m_triangles,
                             [&](const Triangle &t) {
                                 return (t[0] == from && t[1] == to) || (t[1] == from && t[2] == to)
                                        || (t[2] == from && t[0] == to);
                             })
               > 0;
    }

    /// Takes the other diagonal of the two triangles on an edge, if both still face front then.
    bool flip(int a, int b)
    {
        const std::optional<int> left = apexOver(a, b), right = apexOver(b, a);
        if (!left || !right || !isFrontFacing(a, *right, *left) || !isFrontFacing(b, *left, *right))
            return false;
        disconnect(a, b);
        add(a, *right, *left);
        add(b, *left, *right);
        return true;
    }

    /// Delaunay's rule: the angles across from an edge make at most half a turn.
    void flipIfNotDelaunay(int a, int b)
    {
        const std::optional<int> left = apexOver(a, b), right = apexOver(b, a);
        const auto angleAt = [&](int apex) {
            const Vec2 first = m_points[a] - m_points[apex], second = m_points[b] - m_points[apex];
            return math::atan2(std::abs(cross(first, second)), dot(first, second));
        };
        if (left && right && angleAt(*left) + angleAt(*right) > pi)
            flip(a, b);
    }

    /// Returns whether a vertex of the mesh lies inside the triangle, or on its side from `c` to `a`.
    bool coversVertex(int a, int b, int c) const
    {
        const auto isCovered = [&](int vertex) {
            return isFrontFacing(a, b, vertex) && isFrontFacing(b, c, vertex) && !isFrontFacing(a, c, vertex);
        };
        return std::ranges::any_of(
            m_triangles, [&](const Triangle &triangle) { return std::ranges::any_of(triangle, isCovered); });
    }

    /// Puts a triangle on two neighbouring edges of a gap's rim, which then runs along its third side.
    /// Returns false if there is no room for one.
    bool fillCorner(std::vector<std::array<int, 2>> &rim)
    {
        for (std::array<int, 2> &edge : rim) {
            const auto next = std::ranges::find(rim, edge[1], [](const auto &other) { return other[0]; });
            if (next == rim.end())
                continue;
            const int a = edge[0], b = edge[1], c = (*next)[1];
            if (isFrontFacing(a, b, c) && !apexOver(c, a) && !coversVertex(a, b, c)) {
                add(a, b, c);
                edge[1] = c;
                rim.erase(next);
                return true;
            }
        }
        return false;
    }

    bool attach(int vertex)
    {
        std::optional<std::array<int, 2>> nearest;
        const auto distanceOf = [&](const std::array<int, 2> &edge) {
            return norm(mix(m_points[edge[0]], m_points[edge[1]], 0.5f) - m_points[vertex]);
        };
        for (auto [a, b] : outlineOf(m_mesh)) {
            if (apexOver(a, b))
                std::swap(a, b);
            if (isFrontFacing(a, b, vertex) && (!nearest || distanceOf({a, b}) < distanceOf(*nearest)))
                nearest = {a, b};
        }
        if (nearest)
            add((*nearest)[0], (*nearest)[1], vertex);
        return nearest.has_value();
    }

    /// Starts from another edge in each round, so that no edge is flipped back and forth.
    bool flipOneAcross(int from, int to, std::size_t round)
    {
        std::vector<std::array<int, 2>> crossed = edgesOf({.triangles = m_triangles});
        std::erase_if(crossed, [&](const auto &edge) {
            const auto [a, b] = edge;
            const auto separates = [&](int p, int q, int r, int s) {
                return (isFrontFacing(p, q, r) && isFrontFacing(q, p, s))
                       || (isFrontFacing(q, p, r) && isFrontFacing(p, q, s));
            };
            return !separates(from, to, a, b) || !separates(a, b, from, to);
        });
        if (!crossed.empty())
            std::ranges::rotate(crossed,
                                crossed.begin() + static_cast<std::ptrdiff_t>(round % crossed.size()));
        return std::ranges::any_of(crossed, [this](const auto &edge) { return flip(edge[0], edge[1]); });
    }

    bool bridge(int from, int to)
    {
        for (int between = 0; between < std::ssize(m_points); ++between) {
            const auto isRim = [this](int a, int b) { return apexOver(a, b) && !apexOver(b, a); };
            if (isFrontFacing(from, to, between) && isRim(from, between) && isRim(between, to)) {
                add(from, to, between);
                return true;
            }
        }
        return false;
    }

    const Mesh &m_mesh;
    std::vector<Vec2> m_points;
    std::vector<Anchor> m_anchors;
    std::vector<Triangle> m_triangles;
    float m_facing = 1;
};

Result<Anchor> anchorInPose(const Rig &rig, int mesh, std::span<const float> pose, Vec2 point)
{
    Poser poser(rig);
    poser.pose(pose);
    const ObjectRef object{ObjectRef::MeshKind, rig.meshes[mesh]->id};
    const std::vector<Vec2> points = posedPoints(poser, object);
    if (points.empty())
        return refuse(deformerIsOff, {labelOf(rig, object)});
    const Anchor anchor = anchorOf(point, points, rig.meshes[mesh]->triangles);
    // Beyond its texture there is nothing to show.
    if (anchor.corners == Triangle{}
        || !Box{{-0.5f, -0.5f}, {1.5f, 1.5f}}.contains(anchor.among(rig.meshes[mesh]->uvs)))
        return refuse(noRoomForVertex);
    return anchor;
}

/// Runs `edit`, which says whether it could be done, unless one of the vertices is not there.
Result<Rig> retriangulated(Rig rig, int mesh, std::span<const int> vertices, const Message &failure,
                           const auto &edit)
{
    const Shared<Mesh> old = rig.meshes[mesh];
    for (const int vertex : vertices) {
        if (vertex < 0 || vertex >= std::ssize(old->uvs))
            return refuse(noSuchVertex, {std::to_string(vertex)});
    }
    Triangulation triangulation(*old);
    return edit(triangulation) ? triangulation.applyTo(std::move(rig), mesh) : refuse(failure);
}

} // namespace

Result<int> meshIndexOf(const Rig &rig, const ObjectRef &object)
{
    const std::optional<int> index = indexOf(rig, object);
    if (!index || object.kind != ObjectRef::MeshKind)
        return index ? refuse(needsMesh, {labelOf(rig, object)}) : refuse(noSuchObject, {object.id});
    return *index;
}

Mesh retiled(Mesh mesh, const std::vector<Vec2> &uvs, const std::vector<Triangle> &triangles)
{
    if (mesh.uvs == uvs && mesh.triangles == triangles)
        return mesh;
    const std::vector<Anchor> anchors =
        mapped(uvs, [&](Vec2 uv) { return anchorOf(uv, mesh.uvs, mesh.triangles); });
    mesh = anchored(std::move(mesh), anchors, triangles);
    mesh.uvs = uvs;
    return mesh;
}

Rig withTiling(Rig rig, int mesh, const std::vector<Vec2> &uvs, const std::vector<Triangle> &triangles)
{
    Mesh made = retiled(*rig.meshes[mesh], uvs, triangles);
    return withMesh(std::move(rig), mesh, std::move(made));
}

Result<Rig> addVertex(Rig rig, int mesh, std::span<const float> pose, Vec2 point)
{
    const bool hasRoom = rig.meshes[mesh]->uvs.size() < mostVertices;
    return anchorInPose(rig, mesh, pose, point).and_then([&](const Anchor &anchor) {
        return retriangulated(std::move(rig), mesh, {}, noRoomForVertex,
                              [&](Triangulation &own) { return hasRoom && own.insert(anchor); });
    });
}

Result<Rig> slideVertex(Rig rig, int mesh, std::span<const float> pose, int vertex, Vec2 point)
{
    return anchorInPose(rig, mesh, pose, point).and_then([&](const Anchor &anchor) {
        return retriangulated(std::move(rig), mesh, {&vertex, 1}, noRoomForVertex,
                              [&](Triangulation &own) { return own.move(vertex, anchor); });
    });
}

Result<Rig> removeVertices(Rig rig, int mesh, std::span<const int> vertices)
{
    return retriangulated(std::move(rig), mesh, vertices, lastTriangle, [&](Triangulation &own) {
        for (const int vertex : vertices)
            own.dissolve(vertex);
        return true;
    });
}

Result<Rig> addEdge(Rig rig, int mesh, int from, int to)
{
    return retriangulated(std::move(rig), mesh, std::array{from, to}, noRoomForEdge,
                          [&](Triangulation &own) { return from != to && own.connect(from, to); });
}

Result<Rig> removeEdge(Rig rig, int mesh, int from, int to)
{
    return retriangulated(std::move(rig), mesh, std::array{from, to}, noSuchEdge,
                          [&](Triangulation &own) { return own.disconnect(from, to); });
}

std::vector<std::array<int, 2>> edgesOf(const Mesh &mesh)
{
    std::set<std::array<int, 2>> edges;
    for (const Triangle &triangle : mesh.triangles) {
        for (int corner = 0; corner < 3; ++corner) {
            const auto [low, high] = std::minmax(triangle[corner], triangle[(corner + 1) % 3]);
            edges.insert({low, high});
        }
    }
    return {edges.begin(), edges.end()};
}

} // namespace furiko
