#include "automatic/rebuild.h"

#include "automatic/auto_expressions.h"
#include "automatic/auto_rig.h"
#include "furiko/authoring/art_rig.h"
#include "furiko/document/model_edits.h"
#include "furiko/document/references.h"
#include "furiko/model/motion.h"
#include "furiko/rig/key_edits.h"
#include "furiko/rig/keyforms.h"
#include "furiko/rig/rig_merge.h"
#include "furiko/rig/structure_edits.h"

namespace furiko {

namespace {

/// Strips a rig to what a moc3 holds, which is how a project stores it.
Rig withoutLabels(Rig rig)
{
    rig.parts.clear();
    for (RigParameter &parameter : rig.parameters)
        parameter.name = parameter.folder = {};
    const auto strip = [](auto &object) {
        std::tie(object.name, object.locked, object.part) = std::tuple("", false, noIndex);
    };
    for (Shared<Deformer> &deformer : rig.deformers)
        change(deformer, strip);
    for (Shared<Mesh> &mesh : rig.meshes)
        change(mesh, strip);
    return rig;
}

Rig withRiggersIds(Rig rig, const std::map<std::string, std::string> &renamed)
{
    const Rig before = rig;
    for (RigParameter &parameter : rig.parameters)
        parameter.id = renamed.contains(parameter.id) ? renamed.at(parameter.id) : parameter.id;
    // The rigger may have taken an id that the automatic rig has only now come to need.
    const auto isTwice = [&](const RigParameter &parameter) {
        return std::ranges::count(rig.parameters, parameter.id, &Parameter::id) > 1;
    };
    return std::ranges::any_of(rig.parameters, isTwice) ? before : rig;
}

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

/// Puts a mesh of the automatic rig into the deformer that it has in the model, so that a rebuild may move it
/// from there.
Rig placedAsIn(const Rig &model, const Rig &automatic, const ObjectRef &mesh)
{
    int parent = parentDeformerOf(model, mesh);
    while (parent != noIndex && !indexOf(automatic, {ObjectRef::DeformerKind, model.deformers[parent]->id}))
        parent = model.deformers[parent]->parent;
    return parent == noIndex ? automatic
                             : reparent(automatic, mesh, model.deformers[parent]->id).value_or(automatic);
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

Rig automaticRigOf(const Document &document, Diagnostics &notes)
{
    const Model &model = *document.loadedModel();
    return autoRigged(flatRigOf(*model.rig, *document.generators, model.textures), *document.generators,
                      model.textures, notes);
}

/// Returns the first automatic rig. There is nothing to merge, so meshes only keep their names and parts.
Rig firstAutomaticRig(Rig automatic, const Rig &flat)
{
    automatic.parts = flat.parts;
    for (Shared<Mesh> &mesh : automatic.meshes) {
        const Mesh &own = *flat.meshes[*indexOf(flat, {ObjectRef::MeshKind, mesh->id})];
        change(mesh, [&](Mesh &made) { std::tie(made.name, made.part) = std::tie(own.name, own.part); });
    }
    return automatic;
}

} // namespace

Result<Document> rebuilt(Document document, Diagnostics &notes)
{
    const Document before = document;
    const Rig &current = *before.loadedModel()->rig;
    const Generators &generators = *before.generators;
    const Rig next = automaticRigOf(before, notes);
    Result<Rig> rig =
        generators.automatic
            ? withChangesOf(current, withRiggersIds(**generators.automatic, generators.renamedParameters),
                            withRiggersIds(next, generators.renamedParameters))
            : firstAutomaticRig(next, current);
    if (!rig)
        return refuse(rig.error());
    document = changeGenerators(withHandEdit(std::move(document), std::move(*rig)),
                                [&](Generators &own) { own.automatic = withoutLabels(next); });
    return withExpressions(withoutLostReferences(std::move(document), before), *before.parameters);
}

Document withAutomaticKept(Document document, ObjectRefs recast)
{
    if (document.generators->automatic)
        return document;
    const Shared<Rig> model = document.loadedModel()->rig;
    change(document.generators, [&](Generators &generators) {
        for (SourceLayer &source : generators.layers)
            takeLookFrom(*model, source);
    });
    Diagnostics toldBefore;
    Rig automatic = withoutLaterAdditions(automaticRigOf(document, toldBefore), *model);
    for (const ObjectRef &mesh : recast) {
        if (mesh.kind == ObjectRef::MeshKind && indexOf(automatic, mesh))
            automatic = placedAsIn(*model, automatic, mesh);
    }
    return changeGenerators(std::move(document),
                            [&](Generators &generators) { generators.automatic = withoutLabels(automatic); });
}

Document withoutEmptyToggles(Document document)
{
    const Document before = document;
    const auto isEmpty = [&](const std::string &parameter) {
        return std::ranges::count(before.generators->toggles, parameter, &Toggle::parameter) > 0
               && std::ranges::none_of(before.generators->layers, [&](const SourceLayer &layer) {
                      return std::ranges::count(layer.shownBy, parameter) > 0;
                  });
    };
    Model model = *before.loadedModel();
    model.rig = withoutUnusedParameters(*model.rig, isEmpty);
    const ParameterTable left = model.rig->parameterTable();
    const auto isGone = [&](const std::string &parameter) {
        return isEmpty(parameter) && !left.contains(parameter);
    };
    std::erase_if(model.expressions, [&](const Shared<Expression> &expression) {
        return expression->changes.size() == 1 && isGone(expression->changes.front().parameter);
    });
    change(document.generators, [&](Generators &generators) {
        std::erase_if(generators.toggles, [&](const Toggle &toggle) { return isGone(toggle.parameter); });
        if (generators.automatic)
            generators.automatic = withoutUnusedParameters(**generators.automatic, isGone);
    });
    return withoutLostReferences(withModel(std::move(document), std::move(model)), before);
}

} // namespace furiko
