#include "arguments/arguments.h"
#include "furiko/document/parameter_edits.h"

namespace furiko {

namespace {

constexpr Message onlyRange{
    Severity::Error, "bad-argument",
    FURIKO_TEXT("without a model, only the range of a parameter that a group names can be set")};

Result<Outcome> runParameterPut(const Call &call)
{
    const JsonNode &arguments = call.arguments;
    const std::string &id = arguments["id"].toText();
    const Parameter *old = arguments.boolOr("is_new", false) ? nullptr : call.document.parameters->find(id);
    Parameter parameter = old ? *old : Parameter{id};
    readInto(parameter.id, arguments, "new_id");
    readInto(parameter.name, arguments, "name");
    readInto(parameter.folder, arguments, "folder");
    readInto(parameter.minimum, arguments, "min");
    readInto(parameter.maximum, arguments, "max");
    parameter.defaultValue = std::min(
        parameter.maximum, std::max(parameter.minimum, arguments.floatOr("default", parameter.defaultValue)));

    const Phrase label =
        about(parameter.label(), old ? FURIKO_TEXT("Change Parameter") : FURIKO_TEXT("New Parameter"));
    const Json report{{"id", parameter.id}};
    if (call.document.loadedModel())
        return outcomeOf(old ? changeModelParameter(call.document, id, parameter)
                             : addModelParameter(call.document, parameter),
                         label, report);
    if (!old
        || std::tie(old->id, old->name, old->folder)
               != std::tie(parameter.id, parameter.name, parameter.folder))
        return refuse(onlyRange);
    return outcomeOf(
        setParameterRange(call.document, id, parameter.minimum, parameter.maximum, parameter.defaultValue),
        label, report);
}

constexpr Message wiresWentToo{Severity::Warning, "wires-removed",
                               FURIKO_TEXT("the inputs and outputs of %1 went with it; groups affected: %2")};

Result<Outcome> runParameterDelete(const Call &call)
{
    modelOf(call.document);
    const Parameter &parameter =
        (*call.document.parameters)[parameterArgument(*call.document.parameters, call.arguments["id"])];
    Result<Outcome> outcome = outcomeOf(removeModelParameter(call.document, parameter.id),
                                        about(parameter.label(), FURIKO_TEXT("Delete Parameter")));
    const auto wired = std::ranges::count_if(call.document.groups, [&](const Shared<GroupEntry> &entry) {
        return entry->group->reads(parameter.id) || entry->group->drives(parameter.id);
    });
    if (outcome && wired > 0)
        outcome->notes.push_back({wiresWentToo, {parameter.label(), std::to_string(wired)}});
    return outcome;
}

} // namespace

Command parameterPutCommand()
{
    return {.name = "parameter_put",
            .label = FURIKO_TEXT("Change Parameter"),
            .description = "Add a parameter to the model, or change what is given of one. Keys move with the "
                           "range. Without a model, set a parameter's range.",
            .inputSchema = object({{"id*", text()},
                                   {"is_new", truth("Refuses an id that is taken")},
                                   {"new_id", text()},
                                   {"name", text()},
                                   {"folder", text()},
                                   {"min", number()},
                                   {"max", number()},
                                   {"default", number("It is brought into the range")}}),
            .outputSchema = editSchema({{"id*", text()}}),
            .run = runParameterPut};
}

Command parameterDeleteCommand()
{
    return {.name = "parameter_delete",
            .label = FURIKO_TEXT("Delete Parameter"),
            .description = "Remove a parameter from the model, and from every group, take, motion and "
                           "expression. The model stays as it is at the parameter's default.",
            .effect = Command::Removes,
            .inputSchema = object({{"id*", text()}}),
            .outputSchema = editSchema(),
            .run = runParameterDelete};
}

} // namespace furiko
