#include "automatic/rebuild.h"

#include "automatic/auto_expressions.h"
#include "automatic/auto_rig.h"
#include "furiko/authoring/art_rig.h"
#include "furiko/document/model_edits.h"
#include "furiko/document/references.h"
#include "furiko/model/motion.h"
#include "furiko/rig/key_edits.h"
#include "furiko/rig/rig_merge.h"
#include "furiko/rig/structure_edits.h"
#include "meshes/repack.h"

namespace furiko {

namespace {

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

Rig automaticRigOf(const Document &document, Diagnostics &notes)
{
    const Model &model = *document.loadedModel();
    // A mesh of the automatic rig that is no layer's own is a piece of a split layer, and is rigged as that
    // is.
    Generators generators = *document.generators;
    for (const Shared<Mesh> &mesh :
         generators.automatic ? (*generators.automatic)->meshes : std::vector<Shared<Mesh>>()) {
        const std::optional<int> index = indexOf(*model.rig, {ObjectRef::MeshKind, mesh->id});
        const SourceLayer *layer =
            index ? layerShownBy(*model.rig->meshes[*index], model, document.generators->layers) : nullptr;
        if (layer && layer->mesh != mesh->id)
            generators.layers.emplace_back(*layer).mesh = mesh->id;
    }
    return autoRigged(flatRigOf(*model.rig, generators, model.textures), generators, model.textures, notes);
}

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
        generators.automatic = withoutUnusedParameters(*generators.automatic.value(), isGone);
    });
    return withoutLostReferences(withModel(std::move(document), std::move(model)), before);
}

} // namespace furiko
