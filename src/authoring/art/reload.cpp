#include "art/layer_matching.h"
#include "automatic/auto_physics.h"
#include "automatic/auto_rig.h"
#include "automatic/mouth_inside.h"
#include "automatic/rebuild.h"
#include "furiko/authoring/art_rig.h"
#include "furiko/authoring/skeleton.h"
#include "furiko/authoring/swing.h"
#include "furiko/core/text.h"
#include "furiko/document/model_edits.h"
#include "furiko/rig/structure_edits.h"
#include "meshes/mesh_fitting.h"
#include "meshes/repack.h"

namespace furiko {

namespace {

constexpr Message layerAdded{Severity::Notice, "layer-added", FURIKO_TEXT("“%1” is new")};
constexpr Message layerRemoved{Severity::Notice, "layer-removed",
                               FURIKO_TEXT("“%1” is gone from the art, so its mesh is removed")};
constexpr Message layerRenamed{Severity::Notice, "layer-renamed",
                               FURIKO_TEXT("“%1” is now called “%2”, and keeps its rig")};
constexpr Message deletedLayerRenamed{Severity::Notice, "layer-stays-deleted",
                                      FURIKO_TEXT("“%1” is now called “%2”, and stays deleted")};
constexpr Message layerMoved{Severity::Notice, "layer-moved",
                             FURIKO_TEXT("“%1” has moved, and takes its keyforms along")};
constexpr Message layerRestyled{Severity::Notice, "layer-restyled",
                                FURIKO_TEXT("“%1” has another visibility, opacity, blend mode or clipping")};
constexpr Message canvasResized{Severity::Notice, "canvas-resized",
                                FURIKO_TEXT("the canvas is now %1×%2 pixels, and the rig follows it")};

std::vector<SourceLayer> sourcesOf(std::span<const Cutout> cutouts)
{
    return mapped(cutouts, &Cutout::source);
}

/// Moves the document to a new canvas. The model's units stay, so no keyform changes.
Document onCanvas(Document document, Vec2 size, const CanvasChange &resize)
{
    Rig rig = *document.loadedModel()->rig;
    rig.canvas = {size, resize.map(rig.canvas.origin), rig.canvas.pixelsPerUnit * resize.scale};
    change(document.generators, [&](Generators &generators) {
        change(generators.automatic.value(), [&](Rig &own) { own.canvas = rig.canvas; });
    });
    return withRig(std::move(document), std::move(rig));
}

/// Returns how far a layer was moved, beyond what the canvas's change does to it.
Vec2 moveOf(const Cutout &cutout, const Cutout &old, const CanvasChange &change)
{
    const Box was{change.map(old.source.onCanvas.min), change.map(old.source.onCanvas.max)},
        &now = cutout.source.onCanvas;
    return cutout.image == old.image || overlapOf(was, now) == 0 ? now.centre() - was.centre() : Vec2();
}

/// Matches the art's layers with the layers in `generators` and with the deleted ones. The cutouts of deleted
/// layers are dropped, and `generators` notes how those look now.
LayerMatches matchAndDropDeleted(CutArt &cut, Generators &generators, Vec2 oldCanvas, Diagnostics &notes)
{
    std::vector<SourceLayer> known = generators.layers;
    for (DeletedLayer &deleted : generators.deletedLayers) {
        // If it has gone from the art, a new layer in its place must not be taken for it later.
        known.push_back({.path = deleted.path,
                         .role = deleted.role,
                         .onCanvas = std::exchange(deleted.onCanvas, {}),
                         .artId = deleted.artId,
                         .digest = deleted.digest,
                         .isGenerated = deleted.isGenerated});
    }
    LayerMatches matches = matchLayers(known, sourcesOf(cut.cutouts), oldCanvas, cut.size);
    const auto isDeleted = [&](int old) { return old >= std::ssize(generators.layers); };
    if (std::ranges::all_of(matches.old, isDeleted)) { // A model needs at least one layer.
        generators.deletedLayers.clear();
        std::ranges::fill(matches.old, noIndex);
    }
    for (auto i = std::ssize(cut.cutouts) - 1; i >= 0; --i) {
        if (!isDeleted(matches.old[i]))
            continue;
        DeletedLayer &deleted = generators.deletedLayers[matches.old[i] - generators.layers.size()];
        if (deleted.path != cut.cutouts[i].source.path)
            notes.push_back({deletedLayerRenamed, {deleted.path, cut.cutouts[i].source.path}});
        deleted = DeletedLayer::from(cut.cutouts[i].source);
        cut.cutouts.erase(cut.cutouts.begin() + i);
        matches.old.erase(matches.old.begin() + i);
    }
    return matches;
}

/// Carries the rigger's settings for a layer over to its new cutout.
void carryOverLayer(Cutout &cutout, const Cutout &old, CanvasChange change, Vec2 move, Diagnostics &notes)
{
    change.shift += move;
    SourceLayer &source = cutout.source;
    std::tie(source.mesh, source.side, source.order, source.travel) =
        std::tie(old.source.mesh, old.source.side, old.source.order, old.source.travel);
    source.role =
        old.source.role == Role::Other && old.source.path != source.path ? source.role : old.source.role;
    std::tie(cutout.scale, cutout.shift) = std::tie(change.scale, change.shift);
    if (old.source.path != source.path && !source.isGenerated)
        notes.push_back({layerRenamed, {old.source.path, source.path}});

    if (move != Vec2() && !source.isGenerated)
        notes.push_back({layerMoved, {source.path}});
    const auto styleOf = [](const SourceLayer &own) {
        return std::tuple(own.isHidden, own.opacity, own.blend, own.bases.size());
    };
    if (styleOf(old.source) != styleOf(source))
        notes.push_back({layerRestyled, {source.path}});
}

/// A toggle whose layer or folder was renamed keeps its parameter, which expressions and hotkeys name.
void keepToggles(CutArt &cut, const Generators &before, std::span<const int> matches)
{
    const auto has = [](const std::vector<Toggle> &toggles, const std::string &id) {
        return std::ranges::count(toggles, id, &Toggle::parameter) > 0;
    };
    for (std::size_t i = 0; i < cut.cutouts.size(); ++i) {
        const std::vector<std::string> now = cut.cutouts[i].source.shownBy;
        for (std::size_t own = 0;
             matches[i] != noIndex && own < std::min(now.size(), before.layers[matches[i]].shownBy.size());
             ++own) {
            const std::string &old = before.layers[matches[i]].shownBy[own];
            if (has(before.toggles, now[own]) || has(cut.toggles, old))
                continue;
            std::ranges::find(cut.toggles, now[own], &Toggle::parameter)->parameter = old;
            for (Cutout &cutout : cut.cutouts) {
                std::ranges::replace(cutout.source.shownBy, now[own], old);
                std::ranges::replace(cutout.source.hiddenBy, now[own], old);
            }
        }
    }
}

/// Renames each mesh that still has its layer's old name.
Document withLayersNames(Document document, const Generators &before, std::span<const std::string> names)
{
    Rig rig = *document.loadedModel()->rig;
    for (std::size_t i = 0; i < names.size(); ++i) {
        const std::string &id = document.generators->layers[i].mesh;
        const auto old = std::ranges::find(before.layers, id, &SourceLayer::mesh);
        change(rig.meshes[*indexOf(rig, {ObjectRef::MeshKind, id})], [&](Mesh &mesh) {
            if (old != before.layers.end() && ('/' + old->path).ends_with('/' + mesh.name))
                mesh.name = names[i];
        });
    }
    return withRig(std::move(document), std::move(rig));
}

/// Layers that have changed places exchange their draw orders. No other order changes.
void sortOrders(std::span<Cutout> cutouts)
{
    std::vector<float> orders;
    for (const Cutout &cutout : cutouts) {
        if (!cutout.source.mesh.empty())
            orders.push_back(cutout.source.order);
    }
    std::ranges::sort(orders, std::greater());
    for (Cutout &cutout : cutouts) {
        if (!cutout.source.mesh.empty()) {
            cutout.source.order = orders.back();
            orders.pop_back();
        }
    }
}

/// Returns the part that holds another layer of the same folder.
int partFor(const Cutout &cutout, std::span<const Cutout> all, const Rig &rig)
{
    const auto isNeighbour = [&](const Cutout &other) {
        return other.folder == cutout.folder && !other.source.mesh.empty();
    };
    const auto found = std::ranges::find_if(all, isNeighbour);
    return found == all.end() ? noIndex : partOf(rig, {ObjectRef::MeshKind, found->source.mesh});
}

/// A skeleton goes along with the layer of its first mesh. `move` is in model units.
void moveJoints(Generators &generators, const std::string &mesh, Vec2 move)
{
    for (Skeleton &skeleton : generators.skeletons) {
        if (!skeleton.meshes.empty() && skeleton.meshes.front() == mesh)
            std::ranges::for_each(skeleton.joints, [=](Vec2 &joint) { joint += move; });
    }
}

/// Builds the automatic rig for the new layers. The `added` meshes get swings, and the `displaced` ones have
/// their automatic swings made anew.
Result<Document> rerigged(Document document, std::vector<std::string> added,
                          std::vector<std::string> displaced, Diagnostics &notes)
{
    const Shared<Generators> before = document.generators;
    std::erase_if(displaced, [&](const std::string &mesh) {
        const Swing *swing = swingOf(document, {ObjectRef::MeshKind, mesh});
        return !swing || !swing->isAutomatic;
    });
    added.insert(added.end(), displaced.begin(), displaced.end());
    Diagnostics all;
    Result<Document> next = rebuilt(withoutAutomaticSwings(std::move(document), displaced), all);
    for (const Skeleton &skeleton : before->skeletons) { // An arm's rotations go to where its joints are now.
        if (next && skeleton.isArm)
            next = putSkeleton(*next, skeleton).value_or(*next);
    }
    if (next && !added.empty())
        next = withSwingsFor(withPresetGroups(std::move(*next), *before), added, all);
    // The other notes were told when the art was first opened.
    std::ranges::copy_if(all, std::back_inserter(notes),
                         [](const Diagnostic &note) { return note.message == partlyRigged; });
    return next;
}

} // namespace

Result<Document> reloadArt(Document document, Art art, Diagnostics &notes, Progress &progress)
{
    const Shared<Generators> before = document.generators;
    Generators generators = *before;
    const Shared<Rig> rig = document.loadedModel()->rig;
    CutArt cut(std::move(art), *before, notes);
    std::vector<Cutout> &cutouts = cut.cutouts;
    const std::vector<Cutout> old = cutoutsOf(document);
    const LayerMatches matches = matchAndDropDeleted(cut, generators, rig->canvas.size, notes);
    keepToggles(cut, *before, matches.old);
    std::vector<std::string> displaced;
    const auto followOld = [&](Cutout &cutout, const Cutout &was) {
        // It is the rebuild that takes a moved mesh to its new place.
        const Vec2 move = moveOf(cutout, was, matches.change);
        carryOverLayer(cutout, was, matches.change, move, notes);
        fitMeshes(cutout, was, *rig, notes);
        moveJoints(generators, was.source.mesh, move / (rig->canvas.pixelsPerUnit * matches.change.scale));
        if (norm(move) > norm(cutout.source.onCanvas.size()) / 20)
            displaced.push_back(was.source.mesh);
    };
    for (std::size_t i = 0; i < cutouts.size(); ++i) {
        if (matches.old[i] != noIndex)
            followOld(cutouts[i], old[matches.old[i]]);
    }
    if (lacksMouthInside(sourcesOf(cutouts)) && !isMouthInsideDeleted(*before)) {
        addMouthInside(cutouts);
        const auto isGenerated = [](const Cutout &cutout) { return cutout.source.isGenerated; };
        if (const auto was = std::ranges::find_if(old, isGenerated); was != old.end())
            followOld(*std::ranges::find_if(cutouts, isGenerated), *was);
    }
    sortOrders(cutouts);

    std::vector<std::size_t> fresh;
    std::vector<int> parts;
    for (std::size_t i = 0; i < cutouts.size(); ++i) {
        parts.push_back(partFor(cutouts[i], cutouts, *rig));
        if (cutouts[i].source.mesh.empty()) {
            fresh.push_back(i);
            notes.push_back({layerAdded, {cutouts[i].source.path}});
        }
    }
    for (std::size_t i = 0; i < cutouts.size(); ++i)
        cutouts[i].folder = parts[i];
    const std::vector<std::string> names = mapped(cutouts, &Cutout::name);

    document.generators = std::move(generators);
    document =
        withCutouts(onCanvas(std::move(document), cut.size, matches.change), std::move(cutouts), progress);
    document = withLayersNames(std::move(document), *before, names);
    for (const Shared<Mesh> &mesh : rig->meshes) { // Copies of a layer go with it.
        if (const ObjectRef object{ObjectRef::MeshKind, mesh->id};
            !indexOf(*document.loadedModel()->rig, object))
            notes.push_back({layerRemoved, {labelOf(*rig, object)}});
    }
    if (cut.size != rig->canvas.size)
        notes.push_back({canvasResized, {formatNumber(cut.size.x), formatNumber(cut.size.y)}});
    std::vector<std::string> added =
        mapped(fresh, [&](std::size_t layer) { return document.generators->layers[layer].mesh; });
    document = withoutEmptyToggles(withoutEmptyGenerators(std::move(document)));
    change(document.generators, [&](Generators &own) { own.toggles = cut.toggles; });
    return rerigged(std::move(document), std::move(added), std::move(displaced), notes);
}

} // namespace furiko
