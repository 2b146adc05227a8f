#include "furiko/commands/unheld_edits.h"
#include "furiko/core/text.h"
#include "furiko/storage/export.h"
#include "subcommands.h"

#include <istream>
#include <ostream>

namespace furiko {

namespace {

constexpr Message badArguments{Severity::Error, "usage",
                               FURIKO_TEXT("the arguments must be a JSON object, such as {}")};
constexpr Message editDropped{Severity::Notice, "usage",
                              FURIKO_TEXT("the change is not written anywhere; give -o OUT to keep it")};
constexpr Message builtAlone{Severity::Error, "usage", FURIKO_TEXT("this build has no editor to attach to")};

} // namespace

ExitStatus callTool(const CallArguments &arguments, const Console &console)
{
    const Command &tool = commandNamed(arguments.tool);
    const nlohmann::json given = parseRequest(
        arguments.json == "-" ? std::string(std::istreambuf_iterator(console.in), {}) : arguments.json);
    if (!given.is_object())
        throw Error({badArguments});
    const std::filesystem::path output = pathFromUtf8(arguments.output);
    const bool draws = tool.name == "render";
    if (!output.empty()) // A bad name is refused before the work, which may itself write.
        draws ? requireEnding(output, ".png") : void(heldKindOf(output));

    // A conflict is not refused for the one tool that settles it.
    OpenDocument document =
        tool.name == "model_reload" && !console.keep
            ? OpenDocument(openFile(pathFromUtf8(arguments.file)), pathFromUtf8(arguments.file))
            : console.open(arguments.file, Pixels::Load);
    const Document before = document.document();
    Progress unwatched;
    const ToolOutcome outcome = orThrow(runTool(tool, document, given, unwatched));
    console.tell(outcome.notes);
    if (!output.empty() && !draws)
        console.exportEdit(document, outcome.as<Edit>() ? before : document.document(), arguments.output);
    if (!output.empty() && draws)
        console.writePicture(output, outcome.png);
    else if (output.empty() && outcome.result.value("changed", false))
        console.tell({{editDropped}});
    console.out << jsonText(outcome.result);
    return ExitStatus::Done;
}

ExitStatus serveTools(const McpArguments &arguments, const Console &console)
{
    if (arguments.attaches) {
        if (!console.attach)
            throw Error({builtAlone});
        serveMcp(console.in, console.out, console.attach());
        return ExitStatus::Done;
    }

    // Some clients start a server only to ask what it is, so the file is read at the first call. One that is
    // not there is refused at once.
    if (!arguments.file.empty() && !isThere(pathFromUtf8(arguments.file)))
        console.open(arguments.file);
    std::optional<OpenDocument> document;
    serveMcp(console.in, console.out,
             [&](const Command &command, const nlohmann::json &given, Progress &progress) {
                 if (!document && !arguments.file.empty() && command.name != "open")
                     document = console.open(arguments.file, Pixels::Load);
                 if (document)
                     return callResult(runTool(command, *document, given, progress));
                 OpenDocument blank;
                 const Result<ToolOutcome> outcome = runTool(command, blank, given, progress);
                 if (outcome)
                     document = std::move(blank);
                 return callResult(outcome);
             });
    return ExitStatus::Done;
}

} // namespace furiko
