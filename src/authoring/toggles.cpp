#include "furiko/authoring/toggles.h"

#include "furiko/document/expressions.h"
#include "furiko/document/model_edits.h"
#include "furiko/model/motion.h"
#include "furiko/rig/key_edits.h"
#include "generators/generated_groups.h"

#include <set>

namespace furiko {
namespace {

constexpr Message needsTwoOutfits{
    Severity::Error, "bad-argument",
    FURIKO_TEXT("an outfit set takes two or more parts or meshes, none inside another")};
constexpr Message nothingToToggle{Severity::Error, "bad-argument",
                                  FURIKO_TEXT("there is no mesh in the selection")};

constexpr Message hasToggleAlready{Severity::Error, "no-change",
                                   FURIKO_TEXT("the toggle “%1” shows that already")};

/// Adds a parameter from 0 to 1, and returns its index.
int addSwitch(Rig &rig, const std::string &name, float resting, std::vector<std::string> &parameters)
{
    const ParameterTable table = rig.parameterTable();
    const std::string id = "ParamShow" + idFrom(name, "Layer", [&](const std::string &stem) {
                               return table.contains("ParamShow" + stem);
                           });
    rig = orThrow(addParameter(rig, {parameters.emplace_back(id), 0, 1, resting, name, "Toggles"}));
    return *rig.parameterTable().indexOf(id);
}

std::set<int> meshesInAll(const Rig &rig, ObjectRefs objects)
{
    std::set<int> meshes;
    for (const ObjectRef &object : objects)
        std::ranges::copy(meshesIn(rig, object), std::inserter(meshes, meshes.end()));
    if (meshes.empty())
        throw Error({nothingToToggle});
    return meshes;
}

void fadeWith(Rig &rig, const std::set<int> &meshes, int parameter, bool shows)
{
    for (const int mesh : meshes) {
        const Axis axis{parameter, {0, 1}};
        if (axisOn(rig.meshes[mesh]->keyed.axes, parameter))
            continue;
        if (!isWithinKeyformLimit(unionOf(rig.meshes[mesh]->keyed.axes, {axis})))
            throw Error({noRoomForKeyforms, {labelOf(rig, {ObjectRef::MeshKind, rig.meshes[mesh]->id})}});
        change(rig.meshes[mesh], [&](Mesh &own) {
            addAxes(own.keyed, {axis}, [&](MeshForm &form, std::span<const float> on) {
                form.look.opacity *= shows ? on[0] : 1 - on[0];
            });
        });
    }
}

/// Returns the toggle that the automatic rig has given all of the meshes, as it does to those hidden in the
/// art.
const Toggle *automaticToggleOf(const Document &document, const Rig &rig, const std::set<int> &meshes)
{
    for (const Toggle &toggle : document.generators->toggles) {
        const auto isShownByIt = [&](int mesh) {
            const SourceLayer *layer =
                findIn(document.generators->layers, rig.meshes[mesh]->id, &SourceLayer::mesh);
            return layer && findIn(layer->shownBy, toggle.parameter);
        };
        if (document.parameters->contains(toggle.parameter) && std::ranges::all_of(meshes, isShownByIt))
            return &toggle;
    }
    return nullptr;
}

Document withSwitchExpression(Document document, const std::string &name,
                              std::vector<Expression::Change> changes)
{
    constexpr float fadeSeconds = 0.3f;
    Expression expression{name, fadeSeconds, fadeSeconds, std::move(changes)};
    for (int number = 2; findExpression(document, expression.name); ++number)
        expression.name = name + ' ' + std::to_string(number);
    Model model = modelOf(document);
    model.expressions.emplace_back(std::move(expression));
    return withModel(std::move(document), std::move(model));
}

} // namespace

Result<Document> withToggle(Document document, ObjectRefs objects, const std::string &name, bool isOnAtRest,
                            std::vector<std::string> &parameters)
{
    return attempt<Document>([&] {
        Rig rig = *modelOf(document).rig;
        if (const Toggle *toggle = automaticToggleOf(document, rig, meshesInAll(rig, objects)))
            throw Error({hasToggleAlready, {toggle->name}});
        const int parameter = addSwitch(rig, name, isOnAtRest ? 1 : 0, parameters);
        fadeWith(rig, meshesInAll(rig, objects), parameter, true);
        for (const ObjectRef &object : objects) // What was hidden by hand is now hidden by the toggle.
            rig = setShown(std::move(rig), object, true);
        return withSwitchExpression(withHandEdit(std::move(document), std::move(rig)), name,
                                    {{parameters.back(), isOnAtRest ? -1.0f : 1.0f}});
    });
}

Result<Document> withOutfitSet(Document document, ObjectRefs outfits, std::vector<std::string> &parameters)
{
    return attempt<Document>([&] {
        Rig rig = *modelOf(document).rig;
        const std::vector<std::set<int>> meshes =
            mapped(outfits, [&](const ObjectRef &outfit) { return meshesInAll(rig, {&outfit, 1}); });
        std::size_t total = 0;
        for (const std::set<int> &own : meshes)
            total += own.size();
        if (outfits.size() < 2 || total != meshesInAll(rig, outfits).size())
            throw Error({needsTwoOutfits});
        // An outfit hides all those before it, so two never show together, whatever is switched on.
        for (std::size_t i = 1; i < outfits.size(); ++i) {
            const Toggle *present = automaticToggleOf(document, rig, meshes[i]);
            const int parameter =
                present ? *document.parameters->indexOf(parameters.emplace_back(present->parameter))
                        : addSwitch(rig, std::string(labelOf(rig, outfits[i])), 0, parameters);
            for (std::size_t other = 0; other < (present ? i : i + 1); ++other)
                fadeWith(rig, meshes[other], parameter, other == i);
        }
        for (const ObjectRef &outfit : outfits)
            rig = setShown(std::move(rig), outfit, true);
        document = withHandEdit(std::move(document), rig);
        for (std::size_t i = 0; i < parameters.size(); ++i) {
            if (findIn(document.generators->toggles, parameters[i], &Toggle::parameter))
                continue;
            std::vector<Expression::Change> changes{{parameters[i], 1}};
            for (const std::string &later : std::span(parameters).subspan(i + 1))
                changes.push_back({later, 0, Expression::Blend::Overwrite});
            document =
                withSwitchExpression(std::move(document), labelOf(rig, outfits[i + 1]), std::move(changes));
        }
        return document;
    });
}

} // namespace furiko
