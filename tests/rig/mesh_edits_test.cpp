#include "furiko/core/random.h"
#include "furiko/rig/mesh_edits.h"
#include "rig/posed.h"
#include "support/rigs.h"

#include <set>

using namespace furiko;
using namespace furiko::test;

namespace {

/// A cloth of three by three vertices, numbered row by row. At rest each vertex is at its place in the
/// texture, and "Slant" shears the cloth, so that every place has a known position in every pose.
struct Cloth {
    using Edges = std::vector<std::array<int, 2>>;

    static Rig slantedRig(int side)
    {
        Mesh mesh = shiftedBy(sheet("Cloth", {{0, 0}, {1, 1}}, side, side), 0, {});
        mesh.keyed.axes[0].keys = {0, 1};
        for (Vec2 &point : mesh.keyed.forms[1].points)
            point.x += point.y / 2;
        return rigOf({mesh}, {"Slant", "Puff"});
    }

    /// Returns the share of the texture that the triangles show.
    static float areaOf(const Rig &rig)
    {
        float area = 0;
        for (const Triangle &triangle : rig.meshes[0]->triangles)
            area += doubleAreaOf(triangle, rig.meshes[0]->uvs) / 2;
        return area;
    }

    static bool hasEdge(const Rig &rig, int low, int high)
    {
        return std::ranges::count(edgesOf(*rig.meshes[0]), std::array{low, high}) == 1;
    }

    /// Every vertex must be used, and every triangle must face front and be alone on its side of each edge.
    static bool hasSoundTriangles(const Mesh &mesh)
    {
        std::set<std::array<int, 2>> sides;
        std::set<std::size_t> corners;
        for (const Triangle &triangle : mesh.triangles) {
            if (std::ranges::max(triangle) >= mesh.uvs.size() || !(doubleAreaOf(triangle, mesh.uvs) > 0))
                return false;
            corners.insert(triangle.begin(), triangle.end());
            for (int i = 0; i < 3; ++i)
                sides.insert({triangle[i], triangle[(i + 1) % 3]});
        }
        return corners.size() == mesh.uvs.size() && sides.size() == 3 * mesh.triangles.size();
    }

    /// Every vertex must be where the shear puts its place in the texture.
    static bool showsSamePicture(const Rig &rig)
    {
        return std::ranges::equal(posedMesh(rig, "Cloth", {{"Slant", 1}}), rig.meshes[0]->uvs,
                                  [](Vec2 point, Vec2 uv) { return point == Near{uv.x + uv.y / 2, uv.y}; });
    }

    /// Tries an edit that should leave the outline as it is.
    Result<Rig> randomlyEdited(const Rig &rig, Random &random) const
    {
        const std::vector<Vec2> &uvs = rig.meshes[0]->uvs;
        const int vertex = random.below(uvs.size()), other = random.below(uvs.size());
        const Vec2 place{random.between(0.05f, 0.95f), random.between(0.05f, 0.95f)};
        const auto isAtEnd = [](float share) { return share == 0 || share == 1; };
        const int sidesTouched =
            static_cast<int>(isAtEnd(uvs[vertex].x)) + static_cast<int>(isAtEnd(uvs[vertex].y));
        const int choice = random.below(4);
        if (choice == 0 && sidesTouched == 0)
            return slideVertex(rig, 0, rest, vertex, mix(uvs[vertex], place, 0.3f));
        if (choice == 1 && sidesTouched < 2)
            return removeVertices(rig, 0, std::array{vertex});
        return choice == 2 ? addEdge(rig, 0, vertex, other)
                           : addVertex(rig, 0, slanted, {place.x + place.y / 2, place.y});
    }

    const std::vector<float> rest{0, 0}, slanted{1, 0};
    Rig cloth = slantedRig(3);
};

} // namespace

TEST_CASE_METHOD(Cloth, "only a mesh that is there has an index")
{
    cloth.deformers.emplace_back(Deformer{.id = "Bend"});
    CHECK(orThrow(meshIndexOf(cloth, meshRef("Cloth"))) == 0);
    CHECK_THAT(refusalOf(meshIndexOf(cloth, deformerRef("Bend"))), Says("“Bend” is not a mesh"));
    CHECK_THAT(refusalOf(meshIndexOf(cloth, meshRef("Bend"))), Says("no object with the id Bend"));
}

TEST_CASE_METHOD(Cloth, "each edge is listed once, with its lower vertex first")
{
    CHECK(edgesOf(quad("Quad", {{0, 0}, {1, 1}})) == Edges{{0, 1}, {0, 2}, {1, 2}, {1, 3}, {2, 3}});
}

TEST_CASE_METHOD(Cloth, "a new vertex is the last, at the place of the picture that was under the point")
{
    const Rig rig = orThrow(addVertex(cloth, 0, slanted, {0.2f, 0.2f}));
    REQUIRE(rig.meshes[0]->uvs.size() == 10);
    CHECK(rig.meshes[0]->uvs[9] == Near{0.1f, 0.2f});
    CHECK(rig.meshes[0]->triangles.size() == 10);
    CHECK(showsSamePicture(rig));
}

TEST_CASE_METHOD(Cloth,
                 "a new vertex splits the edge that it is on, or is joined to the nearest from outside")
{
    const Rig split = orThrow(addVertex(cloth, 0, rest, {0.25f, 0}));
    CHECK_FALSE(hasEdge(split, 0, 1));
    CHECK(areaOf(split) == Approx(1));

    const Rig grown = orThrow(addVertex(cloth, 0, rest, {0.25f, -0.2f}));
    CHECK(hasEdge(grown, 0, 9));
    CHECK(hasEdge(grown, 1, 9));
    CHECK(areaOf(grown) == Approx(1.05));
    CHECK(showsSamePicture(grown));
}

TEST_CASE_METHOD(Cloth, "no vertex is added on another, far beyond the texture, or to a hidden mesh")
{
    CHECK_THAT(refusalOf(addVertex(cloth, 0, rest, {0.5f, 0.5f})), Says("a vertex cannot go there"));
    CHECK_THAT(refusalOf(addVertex(cloth, 0, rest, {3, 0.5f})), Says("a vertex cannot go there"));
    CHECK_THAT(refusalOf(addVertex(setShown(cloth, meshRef("Cloth"), false), 0, rest, {0.1f, 0.2f})),
               Says("hidden or switched off"));
}

TEST_CASE_METHOD(Cloth, "a vertex slides over the picture, but not so far that a triangle turns over")
{
    const Rig rig = orThrow(slideVertex(cloth, 0, slanted, 4, {0.8f, 0.4f}));
    CHECK(rig.meshes[0]->uvs[4] == Near{0.6f, 0.4f});
    CHECK(rig.meshes[0]->triangles == cloth.meshes[0]->triangles);
    CHECK(showsSamePicture(rig));
    CHECK_THAT(refusalOf(slideVertex(cloth, 0, rest, 4, {0.1f, 0.1f})), Says("would turn over"));
    CHECK_THAT(refusalOf(slideVertex(cloth, 0, rest, 9, {0.6f, 0.4f})), Says("no vertex 9"));
}

TEST_CASE_METHOD(Cloth, "removing a vertex from the inside or from a straight side leaves no hole")
{
    const int vertex = GENERATE(4, 1, 3, 5, 7);
    CAPTURE(vertex);
    const Rig rig = orThrow(removeVertices(cloth, 0, std::array{vertex}));
    CHECK(rig.meshes[0]->uvs.size() == 8);
    CHECK(areaOf(rig) == Approx(1));
    CHECK(hasSoundTriangles(*rig.meshes[0]));
}

TEST_CASE_METHOD(Cloth, "a sliver beside the hole of a removed vertex does not keep the hole open")
{
    Mesh mesh = quad("Wedge", {{0, 0}, {1, 1}});
    // The last vertex is almost on the edge between the two before it.
    mesh.uvs = {{0, 0.5f}, {0, 0}, {0.5f, 0.5f}, {0, 1}, {0.45f, 0.5504f}};
    mesh.triangles = {{0, 1, 2}, {0, 2, 3}, {3, 2, 4}};
    mesh.keyed.forms[0].points = mesh.uvs;
    CHECK(areaOf(orThrow(removeVertices(rigOf({mesh}), 0, std::array{0}))) == Approx(0.2501));
}

TEST_CASE_METHOD(Cloth, "removing a corner cuts off only that corner, and the last triangle cannot go")
{
    CHECK(areaOf(orThrow(removeVertices(cloth, 0, std::array{0, 2}))) == Approx(0.75));
    CHECK_THAT(refusalOf(removeVertices(slantedRig(2), 0, std::array{0, 3})), Says("at least one triangle"));
    CHECK_THAT(refusalOf(removeVertices(cloth, 0, std::array{4, -1})), Says("no vertex -1"));
}

TEST_CASE_METHOD(Cloth,
                 "removing the vertex at the bottom of a notch fills the notch, but covers no other triangle")
{
    Mesh mesh = quad("Arrow", {{0, 0}, {1, 1}});
    mesh.uvs = {{0, 0}, {0.5f, 0.4f}, {1, 0}, {0.5f, 1}};
    mesh.triangles = {{0, 1, 3}, {1, 2, 3}};
    mesh.keyed.forms[0].points = mesh.uvs;
    CHECK(areaOf(orThrow(removeVertices(rigOf({mesh}), 0, std::array{1}))) == Approx(0.5));

    mesh.uvs.insert(mesh.uvs.end(), {{0.4f, -0.1f}, {0.6f, -0.1f}, {0.5f, 0.1f}});
    mesh.triangles.push_back({4, 5, 6}); // This one reaches into the notch.
    mesh.keyed.forms[0].points = mesh.uvs;
    CHECK(areaOf(orThrow(removeVertices(rigOf({mesh}), 0, std::array{1}))) == Approx(0.02));
}

TEST_CASE_METHOD(Cloth, "the edges that a new edge crosses give way")
{
    const Rig rig = orThrow(addEdge(cloth, 0, 0, 5));
    CHECK(hasEdge(rig, 0, 5));
    CHECK_FALSE(hasEdge(rig, 1, 4));
    CHECK(areaOf(rig) == Approx(1));
    CHECK(hasSoundTriangles(*rig.meshes[0]));
}

TEST_CASE_METHOD(Cloth, "no edge is added twice, from a vertex to itself, or through a vertex")
{
    CHECK_THAT(refusalOf(addEdge(cloth, 0, 1, 0)), Says("no new edge"));
    CHECK_THAT(refusalOf(addEdge(cloth, 0, 4, 4)), Says("no new edge"));
    CHECK_THAT(refusalOf(addEdge(cloth, 0, 0, 8)), Says("no new edge"));
}

TEST_CASE_METHOD(Cloth, "an edge takes its triangles with it, and a new edge closes the notch")
{
    const Rig notched = orThrow(removeEdge(cloth, 0, 1, 2));
    CHECK(areaOf(notched) == Approx(0.875));
    CHECK(areaOf(orThrow(addEdge(notched, 0, 1, 2))) == Approx(1));

    const Rig cut = orThrow(removeEdge(cloth, 0, 1, 3));
    CHECK(areaOf(cut) == Approx(0.75));
    CHECK(cut.meshes[0]->uvs.size() == 8);
    CHECK_THAT(refusalOf(removeEdge(cloth, 0, 0, 4)), Says("no edge joins"));
}

TEST_CASE_METHOD(Cloth, "other vertices take over the keyforms and the blend shapes")
{
    change(cloth.meshes[0], [](Mesh &mesh) {
        MeshForm flat{{0, {0, 0, 0}}, 0, std::vector<Vec2>(9)}, puffed = flat;
        puffed.points[4] = {0, 0.2f};
        mesh.keyed.shapes = {{{1, {0, 1}}, 0, {flat, puffed}}};
    });
    const Mesh mesh = retiled(*cloth.meshes[0], {{0, 0}, {0.5f, 0.25f}, {0, 1}}, {{0, 1, 2}});
    const std::vector<Vec2> points =
        posedMesh(rigOf({mesh}, {"Slant", "Puff"}), "Cloth", {{"Slant", 1}, {"Puff", 1}});
    REQUIRE(points.size() == 3);
    CHECK(points[1] == Near{0.625f, 0.35f});
    CHECK(points[2] == Near{0.5f, 1});
}

TEST_CASE_METHOD(Cloth, "glue stays at its place of the picture when vertices are numbered anew")
{
    Rig rig = rigOf({*cloth.meshes[0], quad("Hem", {{1, 1}, {2, 2}})}, {"Slant", "Puff"});
    rig.glues = {Glue{.meshes = {1, 0}, .pairs = {{{0, 8}, {1, 0}}}, .keyed = {.forms = {{}}}}};
    const Mesh coarse = quad("Coarse", {{0, 0}, {1, 1}});
    CHECK(posedMesh(orThrow(removeVertices(rig, 0, std::array{4})), "Hem", {{"Slant", 1}})[0]
          == Near{1.5f, 1});
    CHECK(posedMesh(withTiling(rig, 0, coarse.uvs, coarse.triangles), "Hem", {{"Slant", 1}})[0]
          == Near{1.5f, 1});
}

TEST_CASE_METHOD(Cloth, "random edits inside a mesh leave its picture whole and its triangles sound")
{
    constexpr int seeds = 40, steps = 40;
    int accepted = 0;
    for (unsigned seed = 0; seed < seeds; ++seed) {
        Random random(seed);
        Rig rig = slantedRig(4);
        for (int step = 0; step < steps; ++step) {
            CAPTURE(seed, step);
            Result<Rig> edited = randomlyEdited(rig, random);
            if (!edited)
                continue;
            rig = std::move(*edited);
            ++accepted;
            REQUIRE(hasSoundTriangles(*rig.meshes[0]));
            REQUIRE(areaOf(rig) == Approx(1));
            REQUIRE(showsSamePicture(rig));
        }
    }
    CHECK(accepted > seeds * steps / 2);
}
