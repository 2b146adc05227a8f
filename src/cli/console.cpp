#include "console.h"

#include "furiko/commands/unheld_edits.h"
#include "furiko/core/text.h"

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

Outcome Console::run(OpenDocument &document, const Request &request, bool isFresh) const
{
    Progress unwatched;
    Snapshot from = document.snapshot();
    from.isFresh = isFresh;
    Outcome outcome = orThrow(runCommand(request, from, unwatched));
    document.apply(*request.command, outcome, from.document);
    tell(outcome.notes);
    return outcome;
}

void Console::accept(Diagnostic refusal, Acceptance &acceptance) const
{
    const Risk *risk = riskOf(refusal);
    if (!risk || risk->message == rigNotInOriginal)
        throw Error(refusal);
    refusal.message.severity = Severity::Warning;
    tell({refusal});
    acceptance.*risk->answer = true;
}

void Console::exportEdit(OpenDocument &document, const Document &before, const std::string &output) const
{
    requireRoomForEdit(before, document.document(), pathFromUtf8(output));
    write(document, Export{pathFromUtf8(output)});
}

void Console::printJson(const Command &command, const Outcome &outcome, const Document &from) const
{
    out << jsonText(resultOf(command, outcome, from));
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
