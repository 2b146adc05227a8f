#include "console.h"

#include "furiko/commands/opening.h"
#include "furiko/commands/risks.h"
#include "furiko/commands/unheld_edits.h"
#include "furiko/core/text.h"
#include "furiko/document/vts.h"
#include "furiko/media/baked_takes.h"

#include "furiko/playback/document_scene.h"
#include <algorithm>
#include <ostream>

namespace furiko {

void Console::tell(const Diagnostics &diagnostics) const
{
    for (const Diagnostic &diagnostic : diagnostics)
        printDiagnostic(err, diagnostic);
}

OpenDocument Console::open(const std::string &file, Pixels pixels) const
{
    Progress unwatched;
    Opened opened =
        refusingDamage(openOrRig(pathFromUtf8(file), pixels, unwatched, BlendModes::Nearest, keep));
    tell(opened.notes);
    return OpenDocument(std::move(opened), pathFromUtf8(file));
}

Shared<Take> Console::takeNamed(const Document &document, const std::string &name) const
{
    Diagnostics notes;
    Shared<Take> take = playedTake(document, resolveTake(document, name, notes));
    tell(notes);
    return take;
}

Outcome Console::run(OpenDocument &document, std::string_view command, const nlohmann::json &arguments) const
{
    Progress unwatched;
    Outcome outcome = orThrow(document.run(commandNamed(command), arguments, unwatched));
    tell(outcome.notes);

    return outcome;
}

void Console::write(OpenDocument &document, std::string_view command, nlohmann::json arguments) const
{
    try {
        run(document, command, arguments);
    } catch (const Error &error) {
        Diagnostic warning = error.diagnostic();
        const Risk *risk = riskOf(warning);
        if (!risk || risk->message == rigNotInOriginal)
            throw;
        warning.message.severity = Severity::Warning;
        tell({warning});
        arguments["accept"][risk->name] = true;
        write(document, command, std::move(arguments));
    }
}

Outcome Console::editAndExport(OpenDocument &document, std::string_view command,
                               const nlohmann::json &arguments, const std::string &output) const
{
    const Document before = document.document();
    Outcome outcome = run(document, command, arguments);
    if (outcome.edited)
        requireRoomForEdit(before, document.document(), pathFromUtf8(output));
    write(document, "export", {{"path", output}});
    return outcome;
}

void Console::writePicture(const std::filesystem::path &path, std::string png) const
{
    WritePlan plan;
    plan.files.push_back({path, std::move(png)});
    tell(orThrow(writePlan(std::move(plan))).notes);
}

void printDiagnostic(std::ostream &stream, const Diagnostic &diagnostic)
{
    stream << severityName(diagnostic.message.severity) << ": " << printable(describe(diagnostic)) << '\n';
}

std::string printable(std::string text)
{
    std::ranges::replace_if(text, [](unsigned char c) { return c < 0x20 || c == 0x7F; }, ' ');
    return text;
}

} // namespace furiko
