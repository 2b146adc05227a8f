#include "files/writing.h"

#include "furiko/authoring/ready_motions.h"
#include "furiko/document/vts.h"
#include "furiko/formats/vts/vtube_json.h"
#include "furiko/sync/settings.h"

namespace furiko {

const Risk *riskOf(const Diagnostic &refusal)
{
    return findIn(risks, refusal.message, &Risk::message);
}

Saved writeOut(const Call &call, const Acceptance &accept, WritePlan plan, const std::filesystem::path &path,
               std::optional<ExportKind> kind)
{
    Diagnostics invalid = plan.notes;
    std::erase_if(invalid, [](const Diagnostic &note) {
        return note.message.code != "left-out" || note.message.severity == Severity::Notice;
    });
    if (!invalid.empty() && accept.invalidGroups == false)
        throw Error({invalidGroups, {}, {}, std::move(invalid)});
    call.progress.stopIfCancelled();

    std::ranges::copy(plan.notes, std::back_inserter(call.notes));
    Saved saved{.path = path,
                .kind = kind,
                .modelFolder = withWritesNoted(*call.snapshot.files.modelFolder, call.document, plan)};
    saved.written =
        orThrow(writePlan(std::move(plan), *call.snapshot.knownFiles,
                          {accept.changedOnDisk == true, accept.outsideFolder == true}, call.progress));
    std::ranges::copy(saved.written.notes, std::back_inserter(call.notes));
    return saved;
}

Saved writeOneFile(const Call &call, const Acceptance &accept, const std::filesystem::path &path,
                   std::string bytes)
{
    WritePlan plan;
    plan.files.push_back({path, std::move(bytes)});
    return writeOut(call, accept, std::move(plan), path);
}

Saved writeFilm(const Call &call, const Acceptance &accept, const Film &film,
                const std::filesystem::path &path)
{
    Saved saved;
    encodeFilm(film, path, call.progress,
               [&](WritePlan plan) { saved = writeOut(call, accept, std::move(plan), path); });
    return saved;
}

std::optional<Box> frameBoxOf(const std::optional<std::array<float, 4>> &frame)
{
    static constexpr Message emptyFrame{
        Severity::Error, "bad-argument",
        FURIKO_TEXT("the right and the bottom must be greater than the left and the top")};
    if (!frame)
        return std::nullopt;
    const Box box{{(*frame)[0], (*frame)[1]}, {(*frame)[2], (*frame)[3]}};
    return box.size().x > 0 && box.size().y > 0 ? box : throw Error({emptyFrame, {}, {.path = "frame"}});
}

Saved writeWithVts(const Call &call, const Acceptance &accept, WritePlan plan,
                   const std::filesystem::path &manifest, const std::filesystem::path &path,
                   std::optional<ExportKind> kind)
{
    const VtsSettings settings =
        planVtsSettings(plan, call.document, call.snapshot.files, manifest, kind == ExportKind::Physics);
    Saved saved = writeOut(call, accept, std::move(plan), path, kind);
    if (std::ranges::any_of(saved.written.files,
                            [](const SourceFile &own) { return nameEndsWith(own.path, vtubeEnding); }))
        saved.vts = {manifest, settings};
    return saved;
}

Document exportedModelOf(const Document &document)
{
    const Model &model = modelOf(document);
    // A model that was made in Furiko gets an idle motion, so that it moves in any viewer.
    return !document.modelSource() && document.model->manifest.empty()
               ? withModel(document, withIdleMotion(model))
               : document;
}

} // namespace furiko
