#include "furiko/authoring/art_rig.h"

#include "art/layer_removal.h"
#include "automatic/auto_physics.h"
#include "automatic/auto_rig.h"
#include "automatic/mending.h"
#include "automatic/mouth_inside.h"
#include "automatic/rebuild.h"
#include "automatic/rig_builder.h"
#include "furiko/authoring/pieces.h"
#include "furiko/authoring/skeleton.h"
#include "furiko/authoring/swing.h"
#include "furiko/document/model_edits.h"
#include "furiko/rig/key_edits.h"
#include "furiko/rig/structure_edits.h"
#include "meshes/repack.h"

#include <ranges>

namespace furiko {
namespace {

constexpr Message partsStay{Severity::Error, "wrong-kind",
                            FURIKO_TEXT("“%1” is a part; delete what is in it instead")};

} // namespace

Art withBlendModes(Art art, BlendModes modes, Diagnostics &notes)
{
    const auto nameOf = [](ColorBlend blend) {
        return std::string(colorBlendNames[static_cast<int>(blend)]);
    };
    for (ArtLayer &layer : art.layers) {
        if (const ColorBlend nearest = nearestPlainBlend(layer.blend);
            modes == BlendModes::Nearest && nearest != layer.blend)
            notes.push_back(
                {blendReplaced, {layer.name, nameOf(std::exchange(layer.blend, nearest)), nameOf(nearest)}});
    }
    return art;
}

Document rigArt(Art art, const std::filesystem::path &source, Diagnostics &notes, Progress &progress)
{
    CutArt cut(std::move(art), {.art = source}, notes);
    const std::vector<SourceLayer> layers = mapped(cut.cutouts, &Cutout::source);
    if (lacksMouthInside(layers))
        addMouthInside(cut.cutouts);
    // Draw orders are spread out, so that there is room to put things between.
    for (int i = 0, count = static_cast<int>(cut.cutouts.size()); i < count; ++i) {
        const int order = 100 + i * std::min(10 * count, 800) / count;
        cut.cutouts[i].source.order = static_cast<float>(order);
    }

    Rig rig{.canvas = {cut.size, cut.size / 2, cut.size.x}, .groups = {{}}};
    for (const CutArt::Folder &folder : cut.folders)
        rig.parts.emplace_back(
            Part{idForLayer(rig, ObjectRef::PartKind, folder.name, folder.role), folder.name, folder.parent});
    Document document =
        withModel({.generators = Generators{.art = source, .toggles = cut.toggles}}, {.rig = std::move(rig)});
    document = orThrow(rebuilt(withCutouts(std::move(document), std::move(cut.cutouts), progress), notes));
    document = withPresetGroups(mended(std::move(document), notes), {});
    const std::vector<std::string> meshes = mapped(document.generators->layers, &SourceLayer::mesh);
    return withSwingsFor(std::move(document), meshes, notes);
}

Model drawnModelOf(const Document &document)
{
    const Model &model = *document.loadedModel();
    Rig flat = flatRigOf(*model.rig, *document.generators, model.textures);
    for (std::size_t i = 0; i < flat.meshes.size(); ++i) {
        if (const SourceLayer &source = document.generators->layers[i]; source.isHidden || source.isGenerated)
            change(flat.meshes[i], [](Mesh &mesh) { mesh.keyed.forms[0].look.opacity = 0; });
    }
    return {.rig = std::move(flat), .textures = model.textures};
}

Document withoutEmptyGenerators(Document document)
{
    const Shared<Generators> generators = document.generators;
    for (const Swing &swing : generators->swings) {
        if (swing.objects.empty())
            document = removeSwing(document, swing.id).value_or(document);
    }
    for (const Skeleton &skeleton : generators->skeletons) {
        if (skeleton.meshes.empty())
            document = removeSkeleton(document, skeleton.id).value_or(document);
    }
    for (const Piece &piece : generators->simulation.pieces) {
        if (piece.meshes.empty())
            document = removePiece(document, piece.id).value_or(document);
    }
    return document;
}

Result<Document> removeObjects(Document document, ObjectRefs objects, Diagnostics *passedOver)
{
    const auto remove = [](Rig rig, const ObjectRef &object) -> Result<Rig> {
        if (object.kind == ObjectRef::PartKind)
            return refuse(partsStay, {indexOf(rig, object) ? labelOf(rig, object) : object.id});
        return (object.kind == ObjectRef::MeshKind ? removeMesh : removeDeformer)(std::move(rig), object.id);
    };
    document = withLayersPassedToDuplicates(std::move(document), objects);
    return editObjects(document, objects, remove, passedOver).map([&](Document edited) {
        return withoutEmptyGenerators(withDeletedLayersErased(std::move(edited), document));
    });
}

Result<Document> withRole(const Document &before, ObjectRefs meshes, std::optional<Role> role,
                          std::optional<LayerSide> side, Progress &progress, std::optional<float> travel)
{
    const auto isChosen = [&](const SourceLayer &source) {
        return std::ranges::count(meshes, ObjectRef{ObjectRef::MeshKind, source.mesh}) > 0;
    };
    if (std::ranges::none_of(before.generators->layers, isChosen))
        return refuse(notFromArt);
    std::vector<std::string> recast;
    Document document = changeGenerators(before, [&](Generators &generators) {
        for (SourceLayer &source : generators.layers | std::views::filter(isChosen)) {
            source.side = side.value_or(source.side);
            source.travel = travel.value_or(source.travel);
            if (role && std::exchange(source.role, *role) != *role)
                recast.push_back(source.mesh);
        }
    });
    if (document == before)
        return before;
    if (lacksMouthInside(document.generators->layers) && !lacksMouthInside(before.generators->layers)
        && !isMouthInsideDeleted(*before.generators)) {
        std::vector<Cutout> cutouts = cutoutsOf(document);
        addMouthInside(cutouts);
        document = withCutouts(std::move(document), std::move(cutouts), progress);
    }
    Diagnostics notes;
    Result<Document> next =
        rebuilt(withoutAutomaticSwings(std::move(document), recast), notes).map([&](Document own) {
            return withSwingsFor(withPresetGroups(std::move(own), *before.generators), recast, notes);
        });
    for (const SourceLayer &source : before.generators->layers | std::views::filter(isChosen)) {
        if (std::ranges::count(notes, Diagnostic{partlyRigged, {source.path}}) > 0)
            return refuse(noRoomForKeyforms,
                          {labelOf(*before.loadedModel()->rig, {ObjectRef::MeshKind, source.mesh})});
    }
    return next;
}

Result<Document> withFace(const Document &before, const FaceSettings &settings)
{
    if (before.generators->layers.empty())
        return refuse(notFromArt);
    if (settings == before.generators->face)
        return before;
    Diagnostics toldBefore;
    return rebuilt(changeGenerators(before, [&](Generators &generators) { generators.face = settings; }),
                   toldBefore);
}

std::vector<LayerSide> sidesOf(const Document &document)
{
    const RigBuilder builder({.canvas = document.loadedModel()->rig->canvas}, *document.generators,
                             document.loadedModel()->textures);
    std::vector<LayerSide> sides(builder.sources.size());
    for (int i = 0; i < std::ssize(sides); ++i)
        sides[i] = builder.sideOf(i);
    return sides;
}

} // namespace furiko
