#include "furiko/commands/file_commands.h"

#include "files/art_check.h"
#include "furiko/authoring/migration.h"
#include "furiko/storage/art_files.h"
#include "furiko/storage/earlier_tuning.h"
#include "running/command_fields.h"

namespace furiko {
namespace {

constexpr Message unsavedChanges{Severity::Error, "unsaved",
                                 FURIKO_TEXT("there are unsaved changes; save them, or pass discard: true")};
constexpr Message unsavedInEditor{Severity::Error, "unsaved",
                                  FURIKO_TEXT("the editor has unsaved changes; save them first")};
constexpr Message nothingToReload{Severity::Error, "no-model-folder",
                                  FURIKO_TEXT("the model has no files on disk to read again")};
constexpr Message nothingToRecover{
    Severity::Error, "no-change",
    FURIKO_TEXT("no tuning that Furiko exported into this model has been overwritten")};
constexpr Message hasModelAlready{Severity::Error, "has-model",
                                  FURIKO_TEXT("the document has a model already")};

constexpr const char *aboutDiscarding = "Drop unsaved changes. The editor never does";
constexpr const char *aboutKeeping =
    "Where both the document and the model's files have changed one thing, whose to keep";

void refuseToLoseWork(const Snapshot &snapshot, bool discards)
{
    if (snapshot.isModified && !(snapshot.mayDiscard && discards))
        throw Error({snapshot.mayDiscard ? unsavedChanges : unsavedInEditor});
}

} // namespace

Opened openOrRig(const std::filesystem::path &path, Pixels pixels, Progress &progress, BlendModes modes,
                 std::optional<Keep> keep)
{
    if (!isArtFile(path)) {
        Opened opened = openFile(path, pixels, keep);
        if (pixels != Pixels::Skip) // Without pixels, the art cannot be edited anyway.
            opened.document = migrated(std::move(opened.document));
        return opened;
    }
    Opened opened;
    Art art = withBlendModes(readArt(path, opened.notes, progress), modes, opened.notes);
    const Image merged = std::move(art.merged);
    const int step = art.mergedStep;
    opened.document = rigArt(std::move(art), absolutePath(path), opened.notes, progress);
    std::ranges::move(layersUnlike(merged, step, opened.document), std::back_inserter(opened.notes));
    return opened;
}

void NewProject::define(CommandFields &fields)
{
    fields.declare(this, "new", FURIKO_TEXT("New Project"), Removes | MakesNoStep,
                   "Start an empty document, in place of the present one and its history.");
    fields("discard", discards, aboutDiscarding);
}

Result<Change> NewProject::run(const Call &call) const
{
    refuseToLoseWork(call.snapshot, discards);
    return Opening();
}

void Open::define(CommandFields &fields)
{
    const auto listReport = [](FieldList &result, std::filesystem::path &file) {
        result("path*", file);
        result.computed<std::vector<std::string>>("notes*", [] { return Json::array(); });
        result.computed<int>("groups", [&] { return result.document().groupCount(); });
    };
    fields.declare(this, "open", FURIKO_TEXT("Open"), Removes | Slow | MakesNoStep,
                   "Open a physics3.json, a model or its zip, a .furiko project, a .cmo3 or layered art, in "
                   "place of the present document and its history.",
                   listReport);
    fields("path*", path);
    fields("discard", discards, aboutDiscarding);
    fields("keep", keep, aboutKeeping).oneOf(keepNames);
    fields("exact_blend_modes", keepsBlendModes, "For layered art: keep modes that only Cubism Core 6 has");
    fields("allow_damage", allowsDamage,
           "Open a model whose physics is damaged, or a project that is in conflict with its model");
}

Result<Change> Open::run(const Call &call, std::filesystem::path &file) const
{
    refuseToLoseWork(call.snapshot, discards);
    file = fullPath(call, path);
    Opened opened = openOrRig(file, call.snapshot.pixels, call.progress,
                              keepsBlendModes ? BlendModes::Exact : BlendModes::Nearest, keep);
    call.notes = opened.notes;
    return Opening{allowsDamage ? std::move(opened) : refusingDamage(std::move(opened)), file};
}

void LocateModel::define(CommandFields &fields)
{
    fields.declare(this, "model_locate", FURIKO_TEXT("Locate the Model"), Edits | Slow,
                   "Give a model to physics that has none, or whose model has moved. The groups stay, and "
                   "the parameters become the model's.");
    fields("path*", path, "Its model3.json, or its .cmo3 if it came from one");
}

Result<Change> LocateModel::run(const Call &call) const
{
    if (call.document.loadedModel() && !hasLostItsFolder(call.document))
        return refuse(hasModelAlready);
    Opened located = withModelAt(call.document, fullPath(call, path), Pixels::Load);
    call.notes = std::move(located.notes);
    return stepTo(std::move(located.document));
}

void ReloadModel::define(CommandFields &fields)
{
    fields.declare(
        this, "model_reload", FURIKO_TEXT("Reload the Model"), Edits | Slow,
        "Read the model's files again, and lay the document's edits on them, as check and export do by "
        "themselves. Where both have changed one thing, it is refused until it is told whose to keep.");
    fields("keep", choices.others, aboutKeeping).oneOf(keepNames);
    fields("choices", choices.byId, "Whose to keep in single conflicts, by the ids that the refusal gives")
        .oneOf(keepNames);
}

Result<Change> ReloadModel::run(const Call &call, std::optional<Followed> &followed) const
{
    followed = followedFrom(call.snapshot, choices, call.progress);
    if (!followed)
        return refuse(nothingToReload);
    if (!followed->conflicts.empty())
        return refuse(refusalFor(followed->conflicts));
    call.notes = followed->notes;
    return {};
}

void RecoverTuning::define(CommandFields &fields)
{
    fields.declare(this, "physics_recover", FURIKO_TEXT("Bring Back the Tuning"), Edits | Slow,
                   "Lay the tuning that was last exported into this model on its groups, if another program "
                   "has overwritten it since.");
}

Result<Change> RecoverTuning::run(const Call &call) const
{
    const std::optional<Document> tuned = withOverwrittenTuning(call.document);
    return tuned ? finalStepTo(*tuned, FURIKO_TEXT("Bring Back the Tuning")) : refuse(nothingToRecover);
}

} // namespace furiko
