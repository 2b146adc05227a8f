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

const Sheet *findSheet(const Document &document, const std::string &path)
{
    const auto found = std::ranges::find(document.recipes->sheets, path, &Sheet::path);
    return found == document.recipes->sheets.end() ? nullptr : &*found;
}

Mesh remeshed(const Document &document, const Sheet &sheet, const Cutout &cutout)
{
    const Model &model = *document.loadedModel();
    const Mesh &mesh = *model.rig->meshes[*indexOf(*model.rig, {ObjectRef::MeshKind, sheet.mesh})];
    return carriedOver(mesh, drawnPoints(sheet, mesh, textureOf(mesh, model.textures)), cutout);
}

/// Sheets follow the order of the rig's meshes.
Document withCutouts(Document document, Rig rig, Textures textures, std::span<const Cutout> cutouts)
{
    Model model = *document.loadedModel();
    const Shared<Recipes> before = document.recipes;
    document = changeRecipes(withHandEdit(std::move(document), rig), [&](Recipes &recipes) {
        recipes.isHandEdited = before->isHandEdited;
        recipes.deletedLayers = before->deletedLayers;
        recipes.sheets.clear();
        for (const Cutout &cutout : cutouts)
            recipes.sheets.push_back(cutout.sheet);
        std::ranges::sort(recipes.sheets, {}, [&](const Sheet &sheet) {
            return indexOf(rig, {ObjectRef::MeshKind, sheet.mesh});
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
        return std::tuple(!findSheet(document, other.sheet.path), other.sheet.role != cutout.sheet.role,
                          std::abs(&other - &cutout));
    };
    const Cutout &like = *std::ranges::min_element(all.cutouts, {}, unlikeness);
    const std::optional<int> likeIndex = indexOf(rig, {ObjectRef::MeshKind, like.sheet.mesh});
    const int below =
        index > 0 ? indexOf(rig, {ObjectRef::MeshKind, all.cutouts[index - 1].sheet.mesh}).value_or(noIndex)
                  : noIndex;

    Mesh mesh = meshOfLayer(cutout, art, all.layers[index], rig.canvas);
    mesh.part = likeIndex ? rig.meshes[*likeIndex]->part : noIndex;
    mesh.keyed.forms[0].order = below != noIndex ? rig.meshes[below]->keyed.forms[0].order : 0;
    for (const int base : clippingCutouts(all, art, all.layers[index]))
        mesh.compositing.masks.push_back(*indexOf(rig, {ObjectRef::MeshKind, all.cutouts[base].sheet.mesh}));
    std::vector<DrawGroup::Item> &items = rig.groups.front().items;
    const auto after = std::ranges::find(items, DrawGroup::Item{below});
    items.insert(after == items.end() ? items.begin() : after + 1, {static_cast<int>(rig.meshes.size())});
    rig.meshes.emplace_back(std::move(mesh));

    const int parent = likeIndex ? rig.meshes[*likeIndex]->parent : noIndex;
    const std::optional<std::string> parentId =
        parent == noIndex ? std::nullopt : std::optional(rig.deformers[parent]->id);
    return reparent(std::move(rig), {ObjectRef::MeshKind, cutout.sheet.mesh}, parentId);
}

} // namespace

Document reloadArt(Document document, const Art &art, Diagnostics &notes, Progress &progress)
{
    Rig rig = *document.loadedModel()->rig;
    const Shared<Recipes> recipes = document.recipes;
    if (Vec2{static_cast<float>(art.width), static_cast<float>(art.height)} != rig.canvas.size)
        throw Error({canvasChanged, {std::to_string(art.width), std::to_string(art.height)}, {recipes->art}});
    LayerCutouts all(art, recipes->art);
    for (auto i = std::ssize(all.cutouts) - 1; i >= 0; --i) {
        if (all.cutouts.size() > 1
            && std::ranges::count(recipes->deletedLayers, all.cutouts[i].sheet.path) > 0) {
            all.cutouts.erase(all.cutouts.begin() + i);
            all.layers.erase(all.layers.begin() + i);
        }
    }
    Textures textures = pack(all.cutouts, rig.canvas.size, recipes->density, progress);

    for (Cutout &cutout : all.cutouts) {
        if (const Sheet *old = findSheet(document, cutout.sheet.path)) {
            std::tie(cutout.sheet.mesh, cutout.sheet.role) = std::tie(old->mesh, old->role);
            rig.meshes[*indexOf(rig, {ObjectRef::MeshKind, old->mesh})] = remeshed(document, *old, cutout);
        }
    }
    for (int i = 0; i < std::ssize(all.cutouts); ++i) {
        if (Sheet &sheet = all.cutouts[i].sheet; sheet.mesh.empty()) {
            sheet.mesh = freeId(rig, ObjectRef::MeshKind, "ArtMesh");
            rig = addLayer(std::move(rig), document, art, all, i);
            notes.push_back({layerAdded, {sheet.path}});
        }
    }
    for (const Sheet &sheet : recipes->sheets) {
        if (std::ranges::none_of(all.cutouts,
                                 [&](const Cutout &cutout) { return cutout.sheet.path == sheet.path; })) {
            rig = removeMesh(std::move(rig), sheet.mesh);
            notes.push_back({layerRemoved, {sheet.path}});
        }
    }
    return withoutEmptyGenerators(
        withCutouts(std::move(document), std::move(rig), std::move(textures), all.cutouts));
}

Document withDensity(Document document, float density, Progress &progress)
{
    const Shared<Recipes> recipes = document.recipes;
    density = std::min(4.0f, std::max(0.25f, density));
    if (recipes->sheets.empty() || density == recipes->density)
        return document;

    const Model &model = *document.loadedModel();
    Rig rig = *model.rig;
    const auto meshOf = [&](const Sheet &sheet) -> Shared<Mesh> & {
        return rig.meshes[*indexOf(rig, {ObjectRef::MeshKind, sheet.mesh})];
    };
    std::vector<Image> images(recipes->sheets.size());
    std::vector<Cutout> cutouts(images.size());
    for (std::size_t i = 0; i < images.size(); ++i) {
        images[i] = imageOf(recipes->sheets[i], textureOf(*meshOf(recipes->sheets[i]), model.textures));
        cutouts[i] = {recipes->sheets[i], &images[i]};
    }
    Textures textures = pack(cutouts, rig.canvas.size, density, progress);
    for (std::size_t i = 0; i < cutouts.size(); ++i)
        meshOf(cutouts[i].sheet) = remeshed(document, recipes->sheets[i], cutouts[i]);
    return changeRecipes(withCutouts(std::move(document), std::move(rig), std::move(textures), cutouts),
                         [&](Recipes &own) { own.density = density; });
}

} // namespace furiko
