#include "furiko/authoring/art_rig.h"
#include "furiko/document/model_edits.h"
#include "furiko/rig/mesh_edits.h"
#include "repack.h"

namespace furiko {

namespace {

constexpr Message wouldShowOthers{
    Severity::Error, "crowded-texture",
    FURIKO_TEXT("a new mesh for “%1” would reach other paint in its texture; try a finer one")};

/// For a mesh that has no layer: over what it shows now.
Result<Rig> remeshedInPlace(Rig rig, int index, const Textures &textures, float density)
{
    const Mesh &mesh = *rig.meshes[index];
    const Texture &texture = textureOf(mesh, textures);
    const Vec2 size = sizeOf(texture);
    Tiling old{.triangles = mesh.triangles};
    Box box;
    for (const Vec2 uv : mesh.uvs)
        box.include(std::array{old.points.emplace_back(scaledBy(uv, size))});
    if (mesh.triangles.empty() || !Box{{}, size}.grown(size / 8).contains(box.min)
        || !Box{{}, size}.grown(size / 8).contains(box.max))
        return refuse(nothingIsDrawn);
    const float spacing =
        std::sqrt(box.size().x * box.size().y / static_cast<float>(mesh.uvs.size())) / density;
    box = box.grown({spacing + 2, spacing + 2});
    const Vec2 corner{std::max(0.0f, std::floor(box.min.x)), std::max(0.0f, std::floor(box.min.y))};
    const Image around =
        imageOf({.onCanvas = {corner, {std::min(box.max.x, size.x), std::min(box.max.y, size.y)}},
                 .inTexture = corner},
                texture);
    std::ranges::for_each(old.points, [&](Vec2 &point) { point = point - corner; });

    const std::vector<bool> isOwn = coverOf(around, old);
    Image own = around, others = around;
    for (std::size_t i = 0; i < isOwn.size(); ++i)
        (isOwn[i] ? others : own).pixels[i] = {};
    Tiling tiling = meshOver(own, spacing);
    if (tiling.triangles.empty())
        return refuse(nothingIsDrawn);
    if (paintOutsideAndInside(others, tiling).second > paintOutsideAndInside(own, tiling).second / 200)
        return refuse(wouldShowOthers, {labelOf(rig, {ObjectRef::MeshKind, mesh.id})});
    std::ranges::for_each(tiling.points,
                          [&](Vec2 &point) { point = scaledBy(point + corner, {1 / size.x, 1 / size.y}); });
    return withTiling(std::move(rig), index, tiling.points, tiling.triangles);
}

} // namespace

Result<Document> withDensity(Document document, float density, Progress &progress)
{
    density = std::min(4.0f, std::max(0.25f, density));
    if (document.recipes->layers.empty())
        return refuse(notFromArt);
    if (density == document.recipes->density)
        return document;
    std::vector<Cutout> cutouts = cutoutsOf(document);
    for (Cutout &cutout : cutouts) {
        if (!cutout.source.hasOwnMesh)
            cutout.mesh = {};
    }
    return withCutouts(changeRecipes(std::move(document), [&](Recipes &own) { own.density = density; }),
                       std::move(cutouts), progress);
}

Result<Document> remesh(Document document, ObjectRefs meshes, float density, Progress &progress)
{
    const auto isLayer = [&](const ObjectRef &mesh) {
        return mesh.kind == ObjectRef::MeshKind
               && std::ranges::count(document.recipes->layers, mesh.id, &SourceLayer::mesh) > 0;
    };
    if (!std::ranges::all_of(meshes, isLayer)) {
        const Textures textures = document.loadedModel()->textures;
        return editObjects(std::move(document), meshes, [&](Rig rig, const ObjectRef &object) {
            return meshIndexOf(rig, object).and_then([&](int index) {
                return remeshedInPlace(std::move(rig), index, textures, density);
            });
        });
    }
    std::vector<Cutout> cutouts = cutoutsOf(document);
    for (Cutout &cutout : cutouts) {
        if (std::ranges::count(meshes, cutout.source.mesh, &ObjectRef::id) > 0) {
            std::tie(cutout.mesh, cutout.density) = std::pair(Tiling(), density);
            cutout.source.hasOwnMesh = document.recipes->automatic && density != document.recipes->density;
        }
    }
    return withCutouts(std::move(document), std::move(cutouts), progress);
}

} // namespace furiko
