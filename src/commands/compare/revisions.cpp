#include "furiko/document/revisions.h"

#include "arguments/arguments.h"

namespace furiko {
namespace {

template <Result<Document> (*edit)(Document, const std::string &)>
Result<Outcome> editRevision(const Call &call, const char *action)
{
    const std::string &name = call.arguments["name"].toText();
    return asFinal(outcomeOf(edit(call.document, name), about(name, action)));
}

} // namespace

Command revisionSaveCommand()
{
    return {.name = "revision_save",
            .label = FURIKO_TEXT("Save Revision"),
            .description =
                "Keep the present groups and frame rate in the project under a name, to compare with later.",
            .inputSchema = object({{"name*", text()}}),
            .outputSchema = editSchema(),
            .run = [](const Call &call) {
                return editRevision<addRevision>(call, FURIKO_TEXT("Save Revision"));
            }};
}

Command revisionRestoreCommand()
{
    return {.name = "revision_restore",
            .label = FURIKO_TEXT("Go Back to Revision"),
            .description = "Replace the groups and the frame rate with those of a revision.",
            .effect = Command::Removes,
            .inputSchema = object({{"name*", text()}}),
            .outputSchema = editSchema(),
            .run = [](const Call &call) {
                return editRevision<atRevision>(call, FURIKO_TEXT("Go Back to Revision"));
            }};
}

Command revisionRenameCommand()
{
    return {.name = "revision_rename",
            .label = FURIKO_TEXT("Rename Revision"),
            .description = "Rename a revision.",
            .inputSchema = object({{"name*", text()}, {"new_name*", text()}}),
            .outputSchema = editSchema(),
            .run = [](const Call &call) {
                const std::string &name = call.arguments["name"].toText();
                return outcomeOf(renameRevision(call.document, name, call.arguments["new_name"].toText()),
                                 about(name, FURIKO_TEXT("Rename Revision")));
            }};
}

Command revisionDeleteCommand()
{
    return {.name = "revision_delete",
            .label = FURIKO_TEXT("Delete Revision"),
            .description = "Remove a revision from the project.",
            .effect = Command::Removes,
            .inputSchema = object({{"name*", text()}}),
            .outputSchema = editSchema(),
            .run = [](const Call &call) {
                return editRevision<removeRevision>(call, FURIKO_TEXT("Delete Revision"));
            }};
}

} // namespace furiko
