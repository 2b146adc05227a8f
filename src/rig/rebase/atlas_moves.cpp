#include "rebase/atlas_moves.h"

#include "furiko/rig/keyforms.h"
#include "furiko/rig/objects.h"
#include "furiko/rig/rig_rebase.h"

#include <numeric>

namespace furiko {

namespace {

constexpr float uvRounding = 1e-4f;      // This is under a pixel of a texture of 8192.
constexpr float samePlaceOverlap = 0.5f; // A mesh that was only given other vertices covers more of its box.

struct AffineMap {
    Vec2 from, to;
    Vec2 alongX{1, 0}, alongY{0, 1};

    Vec2 operator()(Vec2 point) const
    {
        return to + alongX * (point.x - from.x) + alongY * (point.y - from.y);
    }
};

/// Fits by least squares. Points that lie on one line only give a shift.
AffineMap affineBetween(std::span<const Vec2> from, std::span<const Vec2> to)
{
    const auto meanOf = [](std::span<const Vec2> points) {
        return std::accumulate(points.begin(), points.end(), Vec2()) / static_cast<float>(points.size());
    };
    AffineMap map{meanOf(from), meanOf(to)};
    float xx = 0, xy = 0, yy = 0;
    Vec2 byX, byY;
    for (std::size_t i = 0; i < from.size(); ++i) {
        const Vec2 source = from[i] - map.from, target = to[i] - map.to;
        xx += source.x * source.x;
        xy += source.x * source.y;
        yy += source.y * source.y;
        byX = byX + target * source.x;
        byY = byY + target * source.y;
    }
    if (const float determinant = xx * yy - xy * xy; determinant > 1e-5f * xx * yy) {
        map.alongX = (byX * yy - byY * xy) / determinant;
        map.alongY = (byY * xx - byX * xy) / determinant;
    }
    return map;
}

/// Returns the area that the boxes of two meshes share in their texture, as a share of what they cover.
float atlasOverlap(const Mesh &first, const Mesh &second)
{
    Box a, b;
    a.include(first.uvs);
    b.include(second.uvs);
    const float width = std::min(a.max.x, b.max.x) - std::max(a.min.x, b.min.x);
    const float height = std::min(a.max.y, b.max.y) - std::max(a.min.y, b.min.y);
    if (first.texture != second.texture || !(width > 0 && height > 0))
        return 0;
    return width * height / (a.size().x * a.size().y + b.size().x * b.size().y - width * height);
}

bool haveSameTiling(const Mesh &first, const Mesh &second)
{
    return first.uvs.size() == second.uvs.size() && first.triangles == second.triangles;
}

bool hasMovedInAtlas(const Mesh &earlier, const Mesh &next)
{
    if (earlier.uvs.empty() || next.uvs.empty())
        return false;
    if (!haveSameTiling(earlier, next))
        return atlasOverlap(earlier, next) < samePlaceOverlap;
    // Packing moves every vertex, whereas editing the mesh leaves some where they were.
    const auto areApart = [](Vec2 a, Vec2 b) { return norm(a - b) > uvRounding; };
    return earlier.texture != next.texture || std::ranges::equal(earlier.uvs, next.uvs, areApart);
}

std::map<std::string, const Mesh *> meshesById(const Rig &rig)
{
    std::map<std::string, const Mesh *> meshes;
    for (const Shared<Mesh> &mesh : rig.meshes)
        meshes.emplace(mesh->id, &*mesh);
    return meshes;
}

/// Returns the mesh of `base` whose art a mesh that was added shows, or null if there is none.
const Mesh *originalOf(const Mesh &added, const Rig &base)
{
    const auto overlap = [&](const Shared<Mesh> &mesh) { return atlasOverlap(added, *mesh); };
    const auto best = std::ranges::max_element(base.meshes, {}, overlap);
    return best != base.meshes.end() && overlap(*best) > 0 ? &**best : nullptr;
}

class AtlasMover
{
public:
    AtlasMover(const Rig &base, const Rig &theirs)
        : m_basePose(base.parameterTable().defaultPose())
        , m_theirPose(theirs.parameterTable().defaultPose())
    {}

    /// Moves `mesh`, which shows art of `earlier`, to where `next` has that art.
    void move(Shared<Mesh> &mesh, const Mesh &earlier, const Mesh &next) const
    {
        if (!hasMovedInAtlas(earlier, next))
            return;
        std::vector<Vec2> uvs = mesh->uvs;
        if (haveSameTiling(earlier, next)) {
            const AffineMap map = affineBetween(earlier.uvs, next.uvs);
            std::ranges::transform(uvs, uvs.begin(), map);
            if (std::ranges::equal(uvs, next.uvs, [](Vec2 a, Vec2 b) { return norm(a - b) <= uvRounding; }))
                uvs = next.uvs;
        } else { // The two have no vertex in common, but at rest they show the art in the same place.
            const AffineMap toModel = affineBetween(earlier.uvs, restPointsOf(earlier, m_basePose));
            const AffineMap toAtlas = affineBetween(restPointsOf(next, m_theirPose), next.uvs);
            std::ranges::transform(uvs, uvs.begin(), [&](Vec2 uv) { return toAtlas(toModel(uv)); });
        }
        change(mesh, [&](Mesh &own) { std::tie(own.texture, own.uvs) = std::tie(next.texture, uvs); });
    }

private:
    static std::span<const Vec2> restPointsOf(const Mesh &mesh, std::span<const float> pose)
    {
        return mesh.keyed.forms[nearestForm(mesh.keyed.axes, pose)].points;
    }

    const std::vector<float> m_basePose, m_theirPose;
};

} // namespace

std::set<std::string> moveIntoAtlasOf(const Rig &theirs, Rig &base, Rig &mine)
{
    const Rig unmoved = base;
    const std::map<std::string, const Mesh *> earlier = meshesById(unmoved), next = meshesById(theirs);
    const AtlasMover mover(unmoved, theirs);
    std::set<std::string> withoutArt;
    for (Rig *rig : {&base, &mine}) {
        for (Shared<Mesh> &mesh : rig->meshes) {
            const bool isAdded = !earlier.contains(mesh->id);
            const Mesh *original = isAdded ? originalOf(*mesh, unmoved) : earlier.at(mesh->id);
            if (original && next.contains(original->id))
                mover.move(mesh, *original, *next.at(original->id));
            else if (original && isAdded)
                withoutArt.insert(mesh->id);
        }
    }
    return withoutArt;
}

std::set<int> repackedTextures(const Rig &earlier, const Rig &next)
{
    const std::map<std::string, const Mesh *> before = meshesById(earlier);
    std::set<int> textures;
    for (const Shared<Mesh> &mesh : next.meshes) {
        if (before.contains(mesh->id) && hasMovedInAtlas(*before.at(mesh->id), *mesh))
            textures.insert(mesh->texture);
    }
    return textures;
}

} // namespace furiko
