#include "rebuild.h"

#include "auto_expressions.h"
#include "auto_rig.h"
#include "furiko/authoring/art_rig.h"
#include "furiko/authoring/roles.h"
#include "furiko/core/standard_parameters.h"
#include "furiko/document/model_edits.h"
#include "furiko/document/references.h"
#include "furiko/rig/key_edits.h"
#include "furiko/rig/keyforms.h"
#include "furiko/rig/rig_merge.h"
#include "furiko/rig/structure_edits.h"

namespace furiko {

namespace {

/// With no more than a moc3 holds, which is how a project stores it.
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

/// Whether the automatic rig of a project before version 4 may have given such a mesh keys on that parameter.
bool hadKeysOn(Role role, const std::string &parameter)
{
    return (isOfEye(role) && parameter.starts_with("ParamEye"))
           || (role == Role::Brow && parameter.starts_with("ParamBrow"))
           || (role == Role::Mouth && parameter == "ParamMouthOpenY");
}

/// The first time there is nothing to merge, and the meshes only keep their names and their parts.
Rig adopted(Rig automatic, const Rig &flat)
{
    automatic.parts = flat.parts;
    for (Shared<Mesh> &mesh : automatic.meshes) {
        const Mesh &own = *flat.meshes[*indexOf(flat, {ObjectRef::MeshKind, mesh->id})];
        change(mesh, [&](Mesh &made) { std::tie(made.name, made.part) = std::tie(own.name, own.part); });
    }
    return automatic;
}

} // namespace

Document rebuilt(Document document, Diagnostics &notes)
{
    const Document before = document;
    const Model &model = *before.loadedModel();
    const Recipes &recipes = *before.recipes;
    const Rig next =
        autoRigged(flatRigOf(*model.rig, recipes, model.textures), recipes, model.textures, notes);
    Rig rig = recipes.automatic
                  ? withChangesOf(*model.rig, withRiggersIds(**recipes.automatic, recipes.renamedParameters),
                                  withRiggersIds(next, recipes.renamedParameters))
                  : adopted(next, *model.rig);
    document = changeRecipes(withHandEdit(std::move(document), std::move(rig)), [&](Recipes &own) {
        own.automatic = withoutLabels(next);
        own.isHandEdited = false;
    });
    return withExpressions(withoutLostReferences(std::move(document), before), *before.parameters);
}

Document withAutomaticKept(Document document)
{
    if (document.recipes->automatic)
        return document;
    Rig rig = *document.loadedModel()->rig;
    for (const Shared<Deformer> &deformer : document.loadedModel()->rig->deformers) {
        if (std::ranges::none_of(std::array{"Body", "Neck", "Head", "Hair"},
                                 [&](const char *stem) { return deformer->id.starts_with(stem); }))
            rig = removeDeformer(rig, deformer->id).value_or(rig);
    }
    for (auto i = static_cast<int>(rig.parameters.size()) - 1; i >= 0; --i) {
        if (const std::string id = rig.parameters[i].id;
            !standardOf(id) && id != "ParamBrowLY" && id != "ParamBrowRY")
            rig = removeParameter(std::move(rig), i);
    }
    for (const SourceLayer &source : document.recipes->layers) {
        change(rig.meshes[*indexOf(rig, {ObjectRef::MeshKind, source.mesh})], [&](Mesh &mesh) {
            for (const Axis &axis : std::vector(mesh.keyed.axes)) {
                if (const Parameter &parameter = rig.parameters[axis.parameter];
                    !hadKeysOn(source.role, parameter.id))
                    dropAxis(mesh.keyed, axis.parameter, parameter.defaultValue);
            }
        });
    }
    // Physics may read one that moves nothing, so a rebuild must not take that for its own.
    rig = withoutUnusedParameters(std::move(rig), [](const std::string &) { return true; });
    const std::vector<float> rest = rig.parameterTable().defaultPose();
    return changeRecipes(std::move(document), [&](Recipes &recipes) {
        for (SourceLayer &source : recipes.layers) {
            const Mesh &mesh = *rig.meshes[*indexOf(rig, {ObjectRef::MeshKind, source.mesh})];
            const MeshForm &form = mesh.keyed.forms[nearestForm(mesh.keyed.axes, rest)];
            std::tie(source.opacity, source.order, source.blend) =
                std::tie(form.look.opacity, form.order, mesh.compositing.color);
            source.bases.clear();
            for (const int mask : source.role == Role::Iris || source.role == Role::Lash
                                      ? std::vector<int>()
                                      : mesh.compositing.masks)
                source.bases.push_back(rig.meshes[mask]->id);
            source.isMasked = !source.bases.empty();
        }
        recipes.automatic = withoutLabels(rig);
    });
}

} // namespace furiko
