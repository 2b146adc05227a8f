#include "files/delivered_files.h"

#include "furiko/storage/delivery_list.h"

namespace furiko {

namespace {

constexpr Message hasNoFiles{Severity::Error, "no-model-folder",
                             FURIKO_TEXT("this model did not come as files, so no other files lie with it")};

constexpr int mostPatterns = 1000;

std::vector<ListedFile> listedFilesOf(const Document &document)
{
    return document.modelSource() ? deliveryListOf(document) : throw Error({hasNoFiles});
}

Result<Outcome> runFilesList(const Call &call)
{
    Json files = Json::array();
    for (const ListedFile &file : listedFilesOf(call.document))
        files.push_back({{"name", file.name},
                         {"size", file.size},
                         {"delivered", file.isDelivered},
                         {"required", file.isRequired}});
    return Outcome{{{"files", std::move(files)}}};
}

} // namespace

Json patternsSchema(const std::string &about)
{
    return list(about, text("A file, a folder, or a pattern with * and ?"));
}

Document withFileArguments(const Call &call)
{
    FileChoices changes;
    for (const auto &[key, isDelivered] : {std::pair("include", true), {"exclude", false}}) {
        for (const JsonNode &pattern : call.arguments.elementsOf(key, mostPatterns)) {
            for (const std::string &name : filesMatching(listedFilesOf(call.document), pattern.toText()))
                changes[name] = isDelivered;
        }
    }
    if (const std::optional<JsonNode> files = call.arguments.find("files")) {
        for (const std::string &name : files->keys())
            changes[name] = (*files)[name].toBool();
    }
    if (changes.empty())
        return call.document;
    if (!call.document.modelSource())
        throw Error({hasNoFiles});
    return withFilesChosen(call.document, choicesWith(call.document, changes), call.snapshot.pixels);
}

Command filesListCommand()
{
    return {
        .name = "files_list",
        .label = FURIKO_TEXT("List the Model's Files"),
        .description = "List the files that lie with the model, and tell which of them an export delivers.",
        .effect = Command::Reads,
        .pace = Command::Slow,
        .followsFiles = true,
        .inputSchema = object({}),
        .outputSchema = result(
            {{"files*", list({}, result({{"name*", text()},
                                         {"size*", whole("In bytes")},
                                         {"delivered*", truth()},
                                         {"required*", truth("The model names it, so it always goes")}}))}}),
        .run = runFilesList};
}

Command filesChooseCommand()
{
    return {.name = "files_choose",
            .label = FURIKO_TEXT("Choose the Files to Deliver"),
            .description = "Tick or untick files that lie with the model. The project keeps the choice, and "
                           "exports go by it.",
            .pace = Command::Slow,
            .followsFiles = true,
            .inputSchema = object(
                {{"include", patternsSchema("To deliver")},
                 {"exclude", patternsSchema("To leave behind")},
                 {"files", table("By the names that files_list gives, whether each is delivered", truth())}}),
            .outputSchema = editSchema(),
            .run = [](const Call &call) {
                return asFinal(
                    outcomeOf(withFileArguments(call), FURIKO_TEXT("Choose the Files to Deliver")));
            }};
}

} // namespace furiko
