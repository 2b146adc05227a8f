#include "furiko/authoring/migration.h"

#include "automatic/rebuild.h"
#include "furiko/authoring/roles.h"
#include "furiko/rig/key_edits.h"
#include "furiko/rig/keyforms.h"
#include "furiko/rig/structure_edits.h"

namespace furiko {

namespace {

/// Every automatic rig before version 4 had these parameters, whether or not they moved anything.
constexpr auto earlyParameters = std::to_array<std::string_view>(
    {"ParamAngleX", "ParamAngleY", "ParamAngleZ", "ParamEyeLOpen", "ParamEyeROpen", "ParamEyeBallX",
     "ParamEyeBallY", "ParamEyeBallForm", "ParamBrowLY", "ParamBrowRY", "ParamMouthOpenY", "ParamBodyAngleX",
     "ParamBodyAngleY", "ParamBodyAngleZ", "ParamBreath", "ParamHairFront", "ParamHairBack"});

/// Takes out of today's automatic rig what an old model never had, so that a rebuild adds it. Anything else
/// that the model lacks was deleted by the rigger.
Rig withoutLaterAdditions(Rig automatic, const Rig &model)
{
    const ParameterTable present = model.parameterTable();
    for (auto i = static_cast<int>(automatic.parameters.size()) - 1; i >= 0; --i) {
        if (const std::string id = automatic.parameters[i].id;
            !present.contains(id) && std::ranges::count(earlyParameters, id) == 0)
            automatic = removeParameter(std::move(automatic), i);
    }
    for (const char *id : {"HeadNose", "HeadEars", "NeckTurn"}) {
        if (!indexOf(model, {ObjectRef::DeformerKind, id}))
            automatic = removeDeformer(automatic, id).value_or(automatic);
    }
    return automatic;
}

/// An old project does not say how the art draws a layer, so that is read off its mesh.
void takeLookFrom(const Rig &rig, SourceLayer &source)
{
    const Mesh &mesh = *rig.meshes[*indexOf(rig, {ObjectRef::MeshKind, source.mesh})];
    const MeshForm &form = mesh.keyed.forms[nearestForm(mesh.keyed.axes, rig.parameterTable().defaultPose())];
    std::tie(source.opacity, source.order, source.blend) =
        std::tie(form.look.opacity, form.order, mesh.compositing.color);
    source.bases.clear();
    if (source.role != Role::Iris && source.role != Role::Lash) { // The automatic rig masked those.
        for (const int mask : mesh.compositing.masks)
            source.bases.push_back(rig.meshes[mask]->id);
    }
    source.isMasked = !source.bases.empty();
}

/// Before version 5 a deleted layer had only its path, which tells whether it is the inside that Furiko
/// painted for a mouth.
bool wasMouthInside(const DeletedLayer &deleted, std::span<const SourceLayer> layers)
{
    return deleted.digest == 0 && std::ranges::any_of(layers, [&](const SourceLayer &layer) {
               return isOfMouth(layer.role) && deleted.path == layer.path + "/inside";
           });
}

} // namespace

Document migrated(Document document)
{
    change(document.generators, [](Generators &generators) {
        for (DeletedLayer &deleted : generators.deletedLayers)
            deleted.isGenerated = deleted.isGenerated || wasMouthInside(deleted, generators.layers);
    });
    if (document.generators->automatic || document.generators->layers.empty())
        return document;

    // Before version 4 the automatic rig was not stored, so today's takes its place. Wherever the model
    // differs from that, it counts as work by hand, and a rebuild adds only what changes.
    const Rig &model = *document.loadedModel()->rig;
    change(document.generators, [&](Generators &generators) {
        for (SourceLayer &source : generators.layers)
            takeLookFrom(model, source);
    });
    Diagnostics toldBefore;
    const Rig automatic = withoutLabels(withoutLaterAdditions(automaticRigOf(document, toldBefore), model));
    change(document.generators, [&](Generators &generators) { generators.automatic = automatic; });
    return document;
}

} // namespace furiko
