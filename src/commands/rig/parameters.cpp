#include "furiko/commands/rig_commands.h"

#include "furiko/document/expressions.h"
#include "furiko/document/parameter_edits.h"
#include "running/command_fields.h"

namespace furiko {
namespace {

constexpr Message onlyRange{
    Severity::Error, "bad-argument",
    FURIKO_TEXT("without a model, only the range of a parameter that a group names can be set")};
constexpr Message wiresWentToo{Severity::Warning, "wires-removed",
                               FURIKO_TEXT("the inputs and outputs of %1 went with it; groups affected: %2")};

} // namespace

void PutParameter::define(CommandFields &fields)
{
    fields.declare(this, "parameter_put", FURIKO_TEXT("Change Parameter"), Edits,
                   "Add a parameter to the model, or change what is given of one. Keys move with the range. "
                   "Without a model, set a parameter's range.",
                   reportId);
    fields("id*", id);
    fields("is_new", isNew, "Refuses an id that is taken");
    fields("new_id", newId);
    fields.merge(values);
}

Result<Change> PutParameter::run(const Call &call, std::string &givenId) const
{
    const Parameter *old = isNew ? nullptr : call.document.parameters->find(id);
    Parameter parameter = patched(old ? *old : Parameter(), values);
    givenId = parameter.id = newId.value_or(id);
    parameter.defaultValue = std::min(parameter.maximum, std::max(parameter.minimum, parameter.defaultValue));

    const Phrase label =
        about(parameter.label(), old ? FURIKO_TEXT("Change Parameter") : FURIKO_TEXT("New Parameter"));
    if (call.document.loadedModel())
        return stepTo(old ? changeModelParameter(call.document, id, parameter)
                          : addModelParameter(call.document, parameter),
                      label);
    if (!old
        || std::tie(old->id, old->name, old->folder)
               != std::tie(parameter.id, parameter.name, parameter.folder))
        return refuse(onlyRange);
    return stepTo(
        setParameterRange(call.document, id, parameter.minimum, parameter.maximum, parameter.defaultValue),
        label);
}

void DeleteParameter::define(CommandFields &fields)
{
    fields.declare(this, "parameter_delete", FURIKO_TEXT("Delete Parameter"), Removes,
                   "Remove a parameter from the model, and from every group, take, motion and expression. "
                   "The model stays as it is at the parameter's default.");
    fields("id*", id);
}

Result<Change> DeleteParameter::run(const Call &call) const
{
    modelOf(call.document);
    const Parameter &parameter = (*call.document.parameters)[parameterIndex(call.document, id, "id")];
    const auto isWired = [&](const Shared<GroupEntry> &entry) {
        return entry->group->reads(id) || entry->group->drives(id);
    };
    if (const auto wired = std::ranges::count_if(call.document.groups, isWired); wired > 0)
        call.notes.push_back({wiresWentToo, {parameter.label(), std::to_string(wired)}});
    return stepTo(removeModelParameter(call.document, id),
                  about(parameter.label(), FURIKO_TEXT("Delete Parameter")));
}

void PutExpression::define(CommandFields &fields)
{
    fields.declare(this, "expression_put", FURIKO_TEXT("Save Expression"), Edits,
                   "Make an expression of a pose, or change the one of that name. inspect lists them, with "
                   "the scope rig.");
    fields("name*", name);
    fields("pose*", pose,
           "What the model shows with it: values by parameter id. Others are at their defaults");
}

Result<Change> PutExpression::run(const Call &call) const
{
    modelOf(call.document);
    return stepTo(putExpression(call.document, name, poseOf(call.document, pose, "pose")),
                  about(name, FURIKO_TEXT("Save Expression")));
}

void DeleteExpression::define(CommandFields &fields)
{
    fields.declare(this, "expression_delete", FURIKO_TEXT("Delete Expression"), Removes,
                   "Remove an expression from the model.");
    fields("name*", name);
}

Result<Change> DeleteExpression::run(const Call &call) const
{
    modelOf(call.document);
    return stepTo(removeExpression(call.document, name), about(name, FURIKO_TEXT("Delete Expression")));
}

} // namespace furiko
