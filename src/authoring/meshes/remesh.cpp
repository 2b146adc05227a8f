#include "furiko/authoring/art_rig.h"
#include "furiko/document/model_edits.h"
#include "furiko/rig/glue_edits.h"
#include "furiko/rig/mesh_edits.h"
#include "meshes/repack.h"

namespace furiko {

namespace {

constexpr Message wouldShowOthers{
    Severity::Error, "crowded-texture",
    FURIKO_TEXT("a new mesh for “%1” would reach other paint in its texture; try a finer one")};

constexpr Message gluedMeshStays{
    Severity::Error, "glued",
    FURIKO_TEXT("“%1” is glued at its vertices, so new ones would tear it; unglue it first")};

bool isGlued(const Document &document, const ObjectRef &mesh)
{
    const Rig &rig = *document.loadedModel()->rig;
    return mesh.kind == ObjectRef::MeshKind && isGlued(rig, indexOf(rig, mesh).value_or(noIndex));
}

Tiling tilingOf(const Mesh &mesh, Vec2 textureSize, Vec2 corner = {})
{
    Tiling tiling{.triangles = mesh.triangles};
    for (const Vec2 uv : mesh.uvs)
        tiling.points.push_back(scaledBy(uv, textureSize) - corner);
    return tiling;
}

/// Remeshes a mesh that has no layer, over the paint that it shows now.
Result<Rig> remeshedInPlace(Rig rig, int index, const Textures &textures, float density)
{
    const Mesh &mesh = *rig.meshes[index];
    const Texture &texture = textureOf(mesh, textures);
    const Vec2 size = sizeOf(texture);
    Box box;
    box.include(tilingOf(mesh, size).points);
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
    const std::vector<bool> isOwn = coverOf(around, tilingOf(mesh, size, corner));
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
    if (document.generators->layers.empty())
        return refuse(notFromArt);
    if (density == document.generators->density)
        return document;
    std::vector<Cutout> cutouts = cutoutsOf(document);
    for (Cutout &cutout : cutouts) {
        if (cutout.source.hasOwnMesh || isGlued(document, {ObjectRef::MeshKind, cutout.source.mesh}))
            continue;
        for (Cutout::Duplicate &duplicate : cutout.duplicates) {
            if (duplicate.isLike(cutout.mesh) && !isGlued(document, {ObjectRef::MeshKind, duplicate.id}))
                duplicate.mesh = {};
        }
        cutout.mesh = {};
    }
    return withCutouts(changeGenerators(std::move(document), [&](Generators &own) { own.density = density; }),
                       std::move(cutouts), progress);
}

Result<Document> remesh(Document document, ObjectRefs meshes, float density, Progress &progress)
{
    for (const ObjectRef &mesh : meshes) {
        if (isGlued(document, mesh))
            return refuse(gluedMeshStays, {labelOf(*document.loadedModel()->rig, mesh)});
    }
    const auto isLayer = [&](const ObjectRef &mesh) {
        return mesh.kind == ObjectRef::MeshKind
               && std::ranges::count(document.generators->layers, mesh.id, &SourceLayer::mesh) > 0;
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
            cutout.source.hasOwnMesh = density != document.generators->density;
        }
    }
    return withCutouts(std::move(document), std::move(cutouts), progress);
}

bool reachesOtherPaint(const Model &model, int index, const Mesh &edited)
{
    const Texture &texture = textureOf(edited, model.textures);
    const Vec2 size = sizeOf(texture);
    Box box;
    box.include(tilingOf(edited, size).points);
    const auto inTexture = [&](Vec2 point) {
        return Vec2{std::clamp(std::floor(point.x), 0.0f, size.x),
                    std::clamp(std::floor(point.y), 0.0f, size.y)};
    };
    const Vec2 corner = inTexture(box.min);
    Image gained =
        imageOf({.onCanvas = {corner, inTexture(box.max + Vec2{1, 1})}, .inTexture = corner}, texture);
    const std::vector<bool> had = coverOf(gained, tilingOf(*model.rig->meshes[index], size, corner)),
                            has = coverOf(gained, tilingOf(edited, size, corner));
    for (std::size_t i = 0; i < has.size(); ++i)
        gained.pixels[i] = has[i] && !had[i] ? gained.pixels[i] : Rgba();
    return std::ranges::any_of(gained.pixels, &Rgba::a)
           && std::ranges::any_of(model.rig->meshes, [&](const Shared<Mesh> &other) {
                  return other->texture == edited.texture
                         && paintOutsideAndInside(gained, tilingOf(*other, size, corner)).second > 0;
              });
}

} // namespace furiko
