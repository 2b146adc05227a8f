#include "files/writing.h"

namespace furiko {

const Risk *riskOf(const Diagnostic &refusal)
{
    const auto found = std::ranges::find(risks, refusal.message, &Risk::message);
    return found == risks.end() ? nullptr : &*found;
}

Json acceptSchema()
{
    Members members;
    for (const Risk &risk : risks)
        members.emplace_back(risk.name, truth(risk.about));
    return object(members, "What would otherwise stop the write");
}

bool accepts(const Call &call, const Message &risk, bool byDefault)
{
    const std::optional<JsonNode> accepted = call.arguments.find("accept");
    return accepted ? accepted->boolOr(riskOf({risk})->name, byDefault) : byDefault;
}

WritePlan planProjectOf(const Call &call, const Document &document, const std::filesystem::path &path)
{
    return planProject(withFolderMemory(document, *call.snapshot.files.modelFolder), path);
}

Json writtenSchema()
{
    return result({{"path*", text()},
                   {"notes*", list({}, text())},
                   {"backups*", list("Where what was overwritten is kept", text())}});
}

Result<Outcome> writeOut(const Call &call, WritePlan plan, const std::filesystem::path &path,
                         std::optional<ExportKind> kind, AcceptedRisks byDefault)
{
    Diagnostics invalid = plan.notes;
    std::erase_if(invalid, [](const Diagnostic &note) {
        return note.message.code != "left-out" || note.message.severity == Severity::Notice;
    });
    if (!invalid.empty() && !accepts(call, invalidGroups, true))
        return refuse({invalidGroups, {}, {}, std::move(invalid)});
    call.progress.stopIfCancelled();

    Outcome outcome{.result = {{"path", toUtf8(path)}, {"notes", Json::array()}, {"backups", Json::array()}},
                    .notes = std::move(plan.notes)};
    const AcceptedRisks accepted{accepts(call, changedOnDisk, byDefault.changedOnDisk),
                                 accepts(call, outsideFolder, byDefault.outsideFolder)};
    const Shared<FolderMemory> modelFolder =
        withWritesNoted(*call.snapshot.files.modelFolder, call.document, plan);
    return writePlan(std::move(plan), *call.snapshot.knownFiles, accepted, call.progress)
        .map([&](Written written) {
            for (const std::filesystem::path &backup : written.backups)
                outcome.result["backups"].push_back(toUtf8(backup));
            outcome.notes.insert(outcome.notes.end(), written.notes.begin(), written.notes.end());
            outcome.saved = {
                .written = std::move(written), .path = path, .kind = kind, .modelFolder = modelFolder};
            return std::move(outcome);
        });
}

} // namespace furiko
