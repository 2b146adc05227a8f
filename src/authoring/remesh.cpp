// New meshes under an old rig, for changed art or another density.

#include "furiko/authoring/art_rig.h"

#include "furiko/document/model_edits.h"
#include "furiko/rig/picking.h"
#include "furiko/rig/structure_edits.h"
#include "layer_meshes.h"

namespace furiko {
namespace {

constexpr Message layerAdded{Severity::Notice, "layer-added", FURIKO_TEXT("“%1” is new")};
constexpr Message layerRemoved{Severity::Notice, "layer-removed",
                               FURIKO_TEXT("“%1” is gone from the art, so its mesh is removed")};
constexpr Message canvasChanged{
    Severity::Error, "canvas-changed",
    FURIKO_TEXT("the canvas is now %1×%2 pixels, so the rig no longer fits it; open it as new art")};

/// Gives the cutout's geometry the keyforms that `mesh` has at the same places of the drawing.
Mesh carriedOver(Mesh mesh, std::span<const Vec2> drawn, const Cutout &cutout)
{
    std::vector<Anchor> anchors(cutout.points.size());
    std::ranges::transform(cutout.points, anchors.begin(),
                           [&](Vec2 point) { return anchorOf(point, drawn, mesh.triangles); });
    for (MeshForm &form : mesh.keyed.forms) {
        const std::vector<Vec2> old = std::exchange(form.points, std::vector<Vec2>(anchors.size()));
        for (std::size_t i = 0; i < anchors.size() && !old.empty(); ++i)
            form.points[i] = anchors[i].among(old);
    }
    mesh.keyed.shapes.clear(); // Only an opened model has any, and it has no art.
    std::tie(mesh.texture, mesh.uvs, mesh.triangles) = std::tie(cutout.texture, cutout.uvs, cutout.triangles);
    return mesh;
}

const SourceLayer *findSource(const Document &document, const std::string &path)
{
    const auto found = std::ranges::find(document.recipes->layers, path, &SourceLayer::path);
    return found == document.recipes->layers.end() ? nullptr : &*found;
}

Mesh remeshed(const Document &document, const SourceLayer &source, const Cutout &cutout)
{
    const Model &model = *document.loadedModel();
    const Mesh &mesh = *model.rig->meshes[*indexOf(*model.rig, {ObjectRef::MeshKind, source.mesh})];
    return carriedOver(mesh, drawnPoints(source, mesh, textureOf(mesh, model.textures)), cutout);
}

/// Source layers follow the order of the rig's meshes.
Document withCutouts(Document document, Rig rig, Textures textures, std::span<const Cutout> cutouts)
{
    Model model = *document.loadedModel();
    const Shared<Recipes> before = document.recipes;
    document = changeRecipes(withHandEdit(std::move(document), rig), [&](Recipes &recipes) {
        recipes.isHandEdited = before->isHandEdited;
        recipes.deletedLayers = before->deletedLayers;
        recipes.layers.clear();
        for (const Cutout &cutout : cutouts)
            recipes.layers.push_back(cutout.source);
        std::ranges::sort(recipes.layers, {}, [&](const SourceLayer &source) {
            return indexOf(rig, {ObjectRef::MeshKind, source.mesh});
        });
    });
    model.rig = std::move(rig);
    model.textures = std::move(textures);
    return withModel(std::move(document), std::move(model));
}

/// In the place of the nearest old layer of its role, or else of the nearest at all, and just above the layer
/// below it.
Rig addLayer(Rig rig, const Document &document, const Art &art, const LayerCutouts &all, int index)
{
    const Cutout &cutout = all.cutouts[index];
    const auto unlikeness = [&](const Cutout &other) {
        return std::tuple(!findSource(document, other.source.path), other.source.role != cutout.source.role,
                          std::abs(&other - &cutout));
    };
    const Cutout &like = *std::ranges::min_element(all.cutouts, {}, unlikeness);
    const std::optional<int> likeIndex = indexOf(rig, {ObjectRef::MeshKind, like.source.mesh});
    const int below =
        index > 0 ? indexOf(rig, {ObjectRef::MeshKind, all.cutouts[index - 1].source.mesh}).value_or(noIndex)
                  : noIndex;

    Mesh mesh = meshOfLayer(cutout, art, all.layers[index], rig.canvas);
    mesh.part = likeIndex ? rig.meshes[*likeIndex]->part : noIndex;
    mesh.keyed.forms[0].order = below != noIndex ? rig.meshes[below]->keyed.forms[0].order : 0;
    for (const int base : clippingCutouts(all, art, all.layers[index]))
        mesh.compositing.masks.push_back(*indexOf(rig, {ObjectRef::MeshKind, all.cutouts[base].source.mesh}));
    std::vector<DrawGroup::Item> &items = rig.groups.front().items;
    const auto after = std::ranges::find(items, DrawGroup::Item{below});
    items.insert(after == items.end() ? items.begin() : after + 1, {static_cast<int>(rig.meshes.size())});
    rig.meshes.emplace_back(std::move(mesh));

    const int parent = likeIndex ? rig.meshes[*likeIndex]->parent : noIndex;
    const std::optional<std::string> parentId =
        parent == noIndex ? std::nullopt : std::optional(rig.deformers[parent]->id);
    return reparent(rig, {ObjectRef::MeshKind, cutout.source.mesh}, parentId).value_or(rig);
}

} // namespace

Result<Document> reloadArt(Document document, const Art &art, Diagnostics &notes, Progress &progress)
{
    Rig rig = *document.loadedModel()->rig;
    const Shared<Recipes> recipes = document.recipes;
    if (Vec2{static_cast<float>(art.width), static_cast<float>(art.height)} != rig.canvas.size)
        return refuse(
            {canvasChanged, {std::to_string(art.width), std::to_string(art.height)}, {recipes->art}});
    LayerCutouts all(art, recipes->art);
    for (auto i = std::ssize(all.cutouts) - 1; i >= 0; --i) {
        if (all.cutouts.size() > 1
            && std::ranges::count(recipes->deletedLayers, all.cutouts[i].source.path) > 0) {
            all.cutouts.erase(all.cutouts.begin() + i);
            all.layers.erase(all.layers.begin() + i);
        }
    }
    Textures textures = pack(all.cutouts, rig.canvas.size, recipes->density, progress);

    for (Cutout &cutout : all.cutouts) {
        if (const SourceLayer *old = findSource(document, cutout.source.path)) {
            std::tie(cutout.source.mesh, cutout.source.role) = std::tie(old->mesh, old->role);
            rig.meshes[*indexOf(rig, {ObjectRef::MeshKind, old->mesh})] = remeshed(document, *old, cutout);
        }
    }
    for (int i = 0; i < std::ssize(all.cutouts); ++i) {
        if (SourceLayer &source = all.cutouts[i].source; source.mesh.empty()) {
            source.mesh = freeId(rig, ObjectRef::MeshKind, "ArtMesh");
            rig = addLayer(std::move(rig), document, art, all, i);
            notes.push_back({layerAdded, {source.path}});
        }
    }
    for (const SourceLayer &source : recipes->layers) {
        if (std::ranges::none_of(all.cutouts,
                                 [&](const Cutout &cutout) { return cutout.source.path == source.path; })) {
            rig = removeMesh(rig, source.mesh).value_or(rig);
            notes.push_back({layerRemoved, {source.path}});
        }
    }
    return withoutEmptyGenerators(
        withCutouts(std::move(document), std::move(rig), std::move(textures), all.cutouts));
}

Result<Document> withDensity(Document document, float density, Progress &progress)
{
    const Shared<Recipes> recipes = document.recipes;
    density = std::min(4.0f, std::max(0.25f, density));
    if (recipes->layers.empty())
        return refuse(notFromArt);
    if (density == recipes->density)
        return document;

    const Model &model = *document.loadedModel();
    Rig rig = *model.rig;
    const auto meshOf = [&](const SourceLayer &source) -> Shared<Mesh> & {
        return rig.meshes[*indexOf(rig, {ObjectRef::MeshKind, source.mesh})];
    };
    std::vector<Image> images(recipes->layers.size());
    std::vector<Cutout> cutouts(images.size());
    for (std::size_t i = 0; i < images.size(); ++i) {
        images[i] = imageOf(recipes->layers[i], textureOf(*meshOf(recipes->layers[i]), model.textures));
        cutouts[i] = {recipes->layers[i], &images[i]};
    }
    Textures textures = pack(cutouts, rig.canvas.size, density, progress);
    for (std::size_t i = 0; i < cutouts.size(); ++i)
        meshOf(cutouts[i].source) = remeshed(document, recipes->layers[i], cutouts[i]);
    return changeRecipes(withCutouts(std::move(document), std::move(rig), std::move(textures), cutouts),
                         [&](Recipes &own) { own.density = density; });
}

} // namespace furiko
