#include "furiko/authoring/art_rig.h"

#include "auto_rig.h"
#include "furiko/authoring/pieces.h"
#include "furiko/authoring/skeleton.h"
#include "furiko/authoring/swing.h"
#include "furiko/core/standard_parameters.h"
#include "furiko/document/edits.h"
#include "furiko/document/model_edits.h"
#include "furiko/document/presets.h"
#include "furiko/rig/key_edits.h"
#include "furiko/rig/keyforms.h"
#include "furiko/rig/structure_edits.h"
#include "generated_groups.h"
#include "layer_meshes.h"

namespace furiko {
namespace {

constexpr Message partsStay{Severity::Error, "wrong-kind",
                            FURIKO_TEXT("“%1” is a part; delete what is in it instead")};

Rig flatRig(const Art &art, const LayerCutouts &all)
{
    const Vec2 size{static_cast<float>(art.width), static_cast<float>(art.height)};
    Rig rig{.canvas = {size, size / 2, size.x}, .groups = {{}}};
    std::vector<int> parts(art.layers.size(), noIndex);
    const auto partOf = [&](const ArtLayer &layer) {
        return layer.folder == noIndex ? noIndex : parts[layer.folder];
    };
    for (std::size_t i = 0; i < art.layers.size(); ++i) {
        if (const ArtLayer &layer = art.layers[i]; layer.isFolder) {
            parts[i] = static_cast<int>(rig.parts.size());
            rig.parts.emplace_back(
                Part{"Part" + std::to_string(parts[i] + 1), layer.name, partOf(layer), layer.visible});
        }
    }

    // Draw orders are spread out, so that there is room to put things between.
    const auto count = static_cast<int>(all.cutouts.size());
    for (int i = 0; i < count; ++i) {
        const int order = 100 + i * std::min(10 * count, 800) / count;
        Mesh mesh = meshOfLayer(all.cutouts[i], art, all.layers[i], rig.canvas);
        mesh.part = partOf(art.layers[all.layers[i]]);
        mesh.compositing.masks = clippingCutouts(all, art, all.layers[i]);
        mesh.keyed.forms[0].order = static_cast<float>(order);
        rig.meshes.emplace_back(std::move(mesh));
        rig.groups[0].items.push_back({i});
    }
    return rig;
}

Document putPresetGroups(Document document)
{
    struct Recipe {
        Role role;
        const char *id, *preset, *inputs;
        Standard output;
    };
    for (const Recipe &recipe :
         {Recipe{Role::FrontHair, "PhysicsHairFront", "Front hair", "Head and body", Standard::HairFront},
          {Role::BackHair, "PhysicsHairBack", "Back hair", "Head and body, wide", Standard::HairBack},
          {Role::Iris, "PhysicsEyeJelly", "Jelly eyes", "Eyes opening", Standard::EyeBallForm}}) {
        if (std::ranges::count(document.recipes->layers, recipe.role, &SourceLayer::role) == 0) {
            document = removeGenerated(std::move(document), Origin::Preset,
                                       [&](const std::string &id) { return id == recipe.id; });
            continue;
        }
        Group group = groupWith(document, recipe.id, recipe.preset, recipe.inputs,
                                std::get<PendulumPreset>(builtInPreset(recipe.preset).values).segments);
        group.outputs.push_back({standardId(recipe.output), group.segmentCount()});
        document = putMeasured(document, Origin::Preset, std::move(group)).value_or(document);
    }
    return document;
}

/// Layers of one role that overlap are taken for one limb, as its colour and its lines are.
Document addLimbs(Document document)
{
    const Shared<Recipes> recipes = document.recipes;
    for (const SourceLayer &seed : recipes->layers) {
        if ((seed.role != Role::Tail && seed.role != Role::Wing) || skeletonOf(document, seed.mesh))
            continue;
        std::vector<std::string> meshes;
        for (const SourceLayer &other : recipes->layers) {
            if (other.role == seed.role && !skeletonOf(document, other.mesh)
                && (seed.onCanvas.contains(other.onCanvas.centre())
                    || other.onCanvas.contains(seed.onCanvas.centre())))
                meshes.push_back(other.mesh);
        }
        if (const Result<Skeleton> skeleton =
                proposeSkeleton(document, meshes, seed.role == Role::Tail ? Limb::Tail : Limb::Wing))
            document = putSkeleton(document, *skeleton).value_or(document);
    }
    return document;
}

/// The rig's meshes as they were drawn, with their looks at rest.
Rig unrigged(const Model &model, const Recipes &recipes)
{
    const Rig &rig = *model.rig;
    const std::vector<float> rest = rig.parameterTable().defaultPose();
    Rig flat{.canvas = rig.canvas, .parts = rig.parts, .meshes = rig.meshes, .groups = rig.groups};
    for (const SourceLayer &source : recipes.layers) {
        change(flat.meshes[*indexOf(rig, {ObjectRef::MeshKind, source.mesh})], [&](Mesh &mesh) {
            MeshForm form = mesh.keyed.forms[nearestForm(mesh.keyed.axes, rest)];
            form.points = drawnPoints(source, mesh, textureOf(mesh, model.textures));
            std::ranges::transform(form.points, form.points.begin(),
                                   [&](Vec2 pixel) { return toModelUnits(pixel, rig.canvas); });
            mesh.parent = noIndex;
            mesh.keyed = {.forms = {std::move(form)}};
        });
    }
    return flat;
}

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

Document rigArt(const Art &art, const std::filesystem::path &source, Diagnostics &notes, Progress &progress)
{
    LayerCutouts all(art, source);
    for (std::size_t i = 0; i < all.cutouts.size(); ++i)
        all.cutouts[i].source.mesh = "ArtMesh" + std::to_string(i + 1);
    Recipes recipes{.art = source};
    Model model{.textures = pack(all.cutouts, {static_cast<float>(art.width), static_cast<float>(art.height)},
                                 recipes.density, progress),
                .eyeBlink = {standardId(Standard::EyeLOpen), standardId(Standard::EyeROpen)},
                .lipSync = {standardId(Standard::MouthOpenY)}};
    for (const Cutout &cutout : all.cutouts)
        recipes.layers.push_back(cutout.source);
    model.rig = autoRigged(flatRig(art, all), recipes.layers, notes);
    return addLimbs(putPresetGroups(withModel({.recipes = std::move(recipes)}, std::move(model))));
}

Document withoutEmptyGenerators(Document document)
{
    const Shared<Recipes> recipes = document.recipes;
    for (const Swing &swing : recipes->swings) {
        if (swing.objects.empty())
            document = removeSwing(document, swing.id).value_or(document);
    }
    for (const Skeleton &skeleton : recipes->skeletons) {
        if (skeleton.meshes.empty())
            document = removeSkeleton(document, skeleton.id).value_or(document);
    }
    for (const Piece &piece : recipes->simulation.pieces) {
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
    return editObjects(std::move(document), objects, remove, passedOver).map(withoutEmptyGenerators);
}

bool rebuildLosesWork(const Document &document)
{
    return document.recipes->isHandEdited || !document.recipes->bakes.empty();
}

Result<Document> withRole(const Document &before, ObjectRefs meshes, Role role)
{
    Document document = changeRecipes(before, [&](Recipes &recipes) {
        for (SourceLayer &source : recipes.layers)
            source.role = std::ranges::count(meshes, ObjectRef{ObjectRef::MeshKind, source.mesh}) > 0
                              ? role
                              : source.role;
    });
    const Model &model = *before.loadedModel();
    const auto idOf = [](const Shared<Mesh> &mesh) -> const std::string & { return mesh->id; };
    if (!std::ranges::equal(document.recipes->layers, model.rig->meshes, {}, &SourceLayer::mesh, idOf)
        || std::ranges::count(meshes, ObjectRef::MeshKind, &ObjectRef::kind) == 0)
        return refuse(notFromArt);
    if (document == before)
        return before;

    // The masks of irises and lids are the automatic rig's own.
    Rig flat = unrigged(model, *document.recipes);
    for (std::size_t i = 0; i < flat.meshes.size(); ++i) {
        if (const Role old = before.recipes->layers[i].role; old == Role::Iris || old == Role::Lash)
            change(flat.meshes[i], [&](Mesh &mesh) {
                std::erase_if(mesh.compositing.masks,
                              [&](int mask) { return before.recipes->layers[mask].role == Role::EyeWhite; });
            });
    }
    Diagnostics toldBefore;
    Rig rig = autoRigged(std::move(flat), document.recipes->layers, toldBefore);
    for (const Parameter &parameter : model.rig->parameters) // Groups and takes may name the rigger's own.
        rig = addParameter(rig, parameter).value_or(rig);

    document = changeRecipes(withRig(std::move(document), std::move(rig)), [](Recipes &recipes) {
        recipes.isHandEdited = false;
        recipes.swings.clear();
    });
    document = putPresetGroups(std::move(document));
    for (const Skeleton &skeleton : before.recipes->skeletons) {
        const bool isChanged = std::ranges::any_of(
            meshes, [&](const ObjectRef &mesh) { return std::ranges::count(skeleton.meshes, mesh.id) > 0; });
        document = (isChanged ? removeSkeleton(document, skeleton.id) : putSkeleton(document, skeleton))
                       .value_or(document);
    }
    for (Swing swing : before.recipes->swings) {
        const std::vector<ObjectRef> objects = std::exchange(swing.objects, {});
        for (const ObjectRef &object : objects) {
            for (const int mesh : meshesIn(*model.rig, object))
                swing.objects.push_back({ObjectRef::MeshKind, model.rig->meshes[mesh]->id});
        }
        Result<Document> swung = putSwing(std::move(document), std::move(swing));
        if (!swung)
            return swung;
        document = std::move(*swung);
    }
    return addLimbs(std::move(document));
}

} // namespace furiko
