#include "furiko/document/expressions.h"

#include "arguments/arguments.h"

namespace furiko {

namespace {

Result<Outcome> runExpressionPut(const Call &call)
{
    modelOf(call.document);
    const std::string &name = call.arguments["name"].toText();
    return outcomeOf(putExpression(call.document, name, poseArgument(call, "pose")),
                     about(name, FURIKO_TEXT("Save Expression")));
}

Result<Outcome> runExpressionDelete(const Call &call)
{
    modelOf(call.document);
    const std::string &name = call.arguments["name"].toText();
    return outcomeOf(removeExpression(call.document, name), about(name, FURIKO_TEXT("Delete Expression")));
}

} // namespace

Command expressionPutCommand()
{
    return {.name = "expression_put",
            .label = FURIKO_TEXT("Save Expression"),
            .description = "Make an expression of a pose, or change the one of that name. inspect lists "
                           "them, with the scope rig.",
            .inputSchema = object({{"name*", text()}, {"pose*", poseSchema("What the model shows with it")}}),
            .outputSchema = editSchema(),
            .run = runExpressionPut};
}

Command expressionDeleteCommand()
{
    return {.name = "expression_delete",
            .label = FURIKO_TEXT("Delete Expression"),
            .description = "Remove an expression from the model.",
            .effect = Command::Removes,
            .inputSchema = object({{"name*", text()}}),
            .outputSchema = editSchema(),
            .run = runExpressionDelete};
}

} // namespace furiko
