#include "furiko/document/parameter_edits.h"

#include "furiko/document/generator_results.h"
#include "furiko/document/model_edits.h"
#include "furiko/document/references.h"
#include "furiko/rig/key_edits.h"

#include <algorithm>
#include <cmath>

namespace furiko {

namespace {

constexpr Message noSuchParameter{Severity::Error, "missing-parameter",
                                  FURIKO_TEXT("there is no parameter %1")};
constexpr Message rangeIsModels{Severity::Error, "bad-value",
                                FURIKO_TEXT("the range of %1 comes from the model")};
constexpr Message emptyRange{Severity::Error, "bad-value",
                             FURIKO_TEXT("the minimum must be below the maximum")};
constexpr Message idIsFixed{Severity::Error, "generated-parameter",
                            FURIKO_TEXT("a swing or a skeleton finds %1 by its id, so that cannot change")};
constexpr Message parameterIsGenerated{
    Severity::Error, "generated-parameter",
    FURIKO_TEXT("“%1” belongs to a swing, a skeleton or a simulation, and goes when that is removed")};

} // namespace

Result<Document> setParameterRange(Document document, const std::string &id, float minimum, float maximum,
                                   float defaultValue)
{
    const std::optional<int> index = document.parameters->indexOf(id);
    if (!index)
        return refuse(noSuchParameter, {id});
    if (document.model)
        return refuse(rangeIsModels, {id});
    if (!(minimum < maximum) || !std::isfinite(minimum) || !std::isfinite(maximum)
        || !std::isfinite(defaultValue))
        return refuse(emptyRange);
    std::vector<Parameter> parameters = document.parameters->list();
    Parameter &parameter = parameters[*index];
    parameter.minimum = minimum;
    parameter.maximum = maximum;
    parameter.defaultValue = parameter.clamped(defaultValue);
    parameter.guessed = false;
    document.parameters = ParameterTable(std::move(parameters));
    return document;
}

bool hasFixedId(const Document &document, const std::string &parameter)
{
    const auto isAmong = [&](const std::vector<Parameter> &parameters) {
        return std::ranges::count(parameters, parameter, &Parameter::id) > 0;
    };
    return std::ranges::any_of(document.generators->swings,
                               [&](const Swing &swing) { return isAmong(swingParameters(swing)); })
           || std::ranges::any_of(document.generators->skeletons, [&](const Skeleton &skeleton) {
                  return isAmong(boneParameters(skeleton));
              });
}

std::string freeParameterId(const Document &document)
{
    for (int number = 1;; ++number) {
        if (std::string id = "Param" + std::to_string(number); !document.parameters->contains(id))
            return id;
    }
}

Result<Document> addModelParameter(Document document, const Parameter &parameter)
{
    if (!(parameter.minimum < parameter.maximum))
        return refuse(emptyRange);
    return addParameter(*document.loadedModel()->rig, parameter).map([&](Rig rig) {
        return withHandEdit(std::move(document), std::move(rig));
    });
}

Result<Document> changeModelParameter(Document document, const std::string &id, const Parameter &parameter)
{
    const std::optional<int> index = document.parameters->indexOf(id);
    if (!index)
        return refuse(noSuchParameter, {id});
    if (parameter.id != id && hasFixedId(document, id))
        return refuse(idIsFixed, {id});
    if (!(parameter.minimum < parameter.maximum))
        return refuse(emptyRange);
    return changeParameter(*document.loadedModel()->rig, *index, parameter).map([&](Rig rig) {
        return withParameterRenamed(withHandEdit(std::move(document), std::move(rig)), id, parameter.id);
    });
}

Result<Document> removeModelParameter(const Document &document, const std::string &id)
{
    const std::optional<int> index = document.parameters->indexOf(id);
    if (!index)
        return refuse(noSuchParameter, {id});
    const auto isMadeBy = [&](const Bake &bake) { return std::ranges::count(bake.allParameters(), id) > 0; };
    if (hasFixedId(document, id) || std::ranges::any_of(document.generators->bakes, isMadeBy))
        return refuse(parameterIsGenerated, {(*document.parameters)[*index].label()});
    return withoutLostReferences(
        withHandEdit(document, removeParameter(*document.loadedModel()->rig, *index)), document);
}

} // namespace furiko
