#include "furiko/document/model_edits.h"

#include "furiko/rig/key_edits.h"

namespace furiko {

Document withModel(Document document, Model model)
{
    if (document.loadedModel() && *document.loadedModel() == model)
        return document;
    if (ParameterTable table = model.rig->parameterTable(); table != *document.parameters)
        document.parameters = std::move(table);
    if (Setup setup = tidied(document.recipes->simulation, *model.rig); setup != document.recipes->simulation)
        change(document.recipes, [&](Recipes &recipes) { recipes.simulation = std::move(setup); });
    document.model = {document.model ? document.model->manifest : "", std::move(model), true};
    return document;
}

Document withRig(Document document, Rig rig)
{
    Model model = *document.loadedModel();
    model.rig = std::move(rig);
    return withModel(std::move(document), std::move(model));
}

Document changeRecipes(Document document, const std::function<void(Recipes &)> &edit)
{
    change(document.recipes, edit);
    return document;
}

Document withHandEdit(Document document, Rig rig)
{
    if (rig == *document.loadedModel()->rig)
        return document;
    document = changeRecipes(std::move(document), [&](Recipes &recipes) {
        const auto isGone = [&](ObjectRef::Kind kind) {
            return [&rig, kind](const std::string &id) { return !indexOf(rig, {kind, id}); };
        };
        recipes.isHandEdited = true;
        for (const Sheet &sheet : std::exchange(recipes.sheets, {})) {
            if (isGone(ObjectRef::MeshKind)(sheet.mesh))
                recipes.deletedLayers.push_back(sheet.path);
            else
                recipes.sheets.push_back(sheet);
        }
        for (Swing &swing : recipes.swings) {
            std::erase_if(swing.objects, [&](const ObjectRef &object) { return !indexOf(rig, object); });
            std::erase_if(swing.warps, isGone(ObjectRef::DeformerKind));
        }
        for (Skeleton &skeleton : recipes.skeletons)
            std::erase_if(skeleton.meshes, isGone(ObjectRef::MeshKind));
    });
    return withRig(std::move(document), std::move(rig));
}

bool hasFixedId(const Document &document, const std::string &parameter)
{
    return std::ranges::any_of(
               document.recipes->swings,
               [&](const Swing &swing) { return parameter.starts_with("ParamSwing_" + swing.id + '_'); })
           || std::ranges::any_of(document.recipes->skeletons, [&](const Skeleton &skeleton) {
                  return parameter.starts_with("ParamBone_" + skeleton.id + '_');
              });
}

Document changeModelParameter(Document document, int index, Parameter parameter)
{
    const std::string old = (*document.parameters)[index].id;
    if (hasFixedId(document, old))
        parameter.id = old;
    document = withHandEdit(document, changeParameter(*document.loadedModel()->rig, index, parameter));
    const std::string id = (*document.parameters)[index].id;
    if (id == old)
        return document;

    const auto rename = [&](std::string &name) { name = name == old ? id : name; };
    const auto rewire = [&](Group &group) {
        for (Input &input : group.inputs)
            rename(input.parameter);
        for (Output &output : group.outputs)
            rename(output.parameter);
    };
    const auto recurve = [&](Motion &motion) {
        for (Curve &curve : motion.curves)
            rename(curve.id);
    };
    for (Shared<GroupEntry> &entry : document.groups) {
        change(entry, [&](GroupEntry &own) {
            change(own.group, rewire);
            if (own.generated)
                change(*own.generated, rewire);
        });
    }
    change(document.recipes, [&](Recipes &recipes) {
        for (Bake &bake : recipes.bakes) {
            std::ranges::for_each(bake.parameters, rename);
            std::ranges::for_each(bake.inputs, rename);
            rename(bake.liftParameter);
        }
    });
    for (Shared<Take> &take : document.takes)
        change(take, recurve);

    Model model = *document.loadedModel();
    for (Shared<Motion> &motion : model.motions)
        change(motion, recurve);
    for (Shared<Expression> &expression : model.expressions) {
        change(expression, [&](Expression &own) {
            for (Expression::Change &entry : own.changes)
                rename(entry.parameter);
        });
    }
    std::ranges::for_each(model.eyeBlink, rename);
    std::ranges::for_each(model.lipSync, rename);
    return withModel(std::move(document), std::move(model));
}

} // namespace furiko
