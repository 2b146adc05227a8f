#include "vts/vts_files.h"

#include "furiko/authoring/idle_motion.h"
#include "furiko/commands/tracking.h"
#include "furiko/document/conversion.h"
#include "furiko/document/vts.h"
#include "furiko/formats/vts/vtube_json.h"
#include "furiko/storage/open.h"
#include "furiko/storage/user_settings.h"
#include "furiko/storage/vts_folder.h"
#include "furiko/storage/vts_original.h"

namespace furiko {
namespace {

constexpr Message vtsFolderUnknown{
    Severity::Error, "vts-folder-unknown",
    FURIKO_TEXT("VTube Studio's folder was not found in Steam; name its folder Live2DModels")};
constexpr Message playsOtherwise{Severity::Warning, "vts-differs",
                                 FURIKO_TEXT("its frame rate, strength or multipliers are not those of this "
                                             "document, so it will swing differently")};
constexpr Message notAFolder{Severity::Error, "not-a-folder", FURIKO_TEXT("there is no such folder")};
constexpr Message hasNoFolder{
    Severity::Error, "no-model-folder",
    FURIKO_TEXT("this model has no folder of its own yet; export it whole, or install it into VTube Studio")};

/// From the ids in the physics on disk to the document's, for groups that drive the same parameters.
std::vector<GroupRename> renamesSince(const std::filesystem::path &manifest, const Document &document)
{
    const Document onDisk = openFile(manifest, Pixels::Skip).document;
    std::vector<GroupRename> renames;
    for (const Shared<GroupEntry> &old : onDisk.groups) {
        const auto same = std::ranges::find_if(document.groups, [&](const Shared<GroupEntry> &entry) {
            return std::ranges::equal(entry->group->outputs, old->group->outputs, {}, &Output::parameter,
                                      &Output::parameter);
        });
        if (same != document.groups.end() && (*same)->group->id != old->group->id)
            renames.push_back({old->group->id, (*same)->group->id});
    }
    return renames;
}

VtsSettings mergedInto(const VtubeFile &file, const std::filesystem::path &manifest, const Document &document,
                       const VtsSettings &before, const VtsSettings &now)
{
    // Multipliers that were set there meanwhile must follow their groups too.
    const bool hasOthers = std::ranges::any_of(
        vtsMultiplierLists, [&](auto list) { return file.settings.*list != before.*list; });
    const std::vector<GroupRename> renames =
        hasOthers ? renamesSince(manifest, document) : std::vector<GroupRename>();
    return mergeVts(withGroupsRenamed(before, renames), now, withGroupsRenamed(file.settings, renames));
}

bool playsAlike(const VtsSettings &there, const VtsSettings &here, const Document &document)
{
    return (!here.fps || there.fps == here.fps)
           && std::ranges::all_of(document.groups, [&](const Shared<GroupEntry> &entry) {
                  return vtsGainOf(there, *entry->group) == vtsGainOf(here, *entry->group);
              });
}

/// Returns the names, without their folders, that no file of the model has once the plan is written.
std::set<std::string> namesRemovedBy(const WritePlan &plan)
{
    std::set<std::string> names;
    for (const FileToWrite &file : plan.files) { // The files that are to go come first.
        if (file.isRemoved)
            names.insert(toUtf8(file.path.filename()));
        else
            names.erase(toUtf8(file.path.filename()));
    }
    return names;
}

Result<Outcome> runVtsInstall(const Call &call)
{
    const bool isPicked = call.arguments.find("path").has_value();
    const std::filesystem::path models =
        isPicked ? vtsModelsFolderAt(pathArgument(call)) : findVtsModelsFolder();
    if (!isFolder(models))
        return refuse(isPicked ? Diagnostic{notAFolder, {}, {models}} : Diagnostic{vtsFolderUnknown});
    Document document = withTarget(exportedModelOf(call.document), DeliveryTarget::Vts);
    if (document.modelSource()
        && document.modelSource()->folderInZip) // Its other models are not installed with it.
        change(*document.model->source, [](ModelSource &source) { source.bundled.clear(); });
    const std::filesystem::path manifest = installTargetOf(call.snapshot, models).manifest;
    if (!isThere(manifest))
        keepVtsOriginal(manifest, std::nullopt);
    Result<Outcome> outcome =
        writeWithVts(call, planModel(document, manifest, *call.snapshot.files.modelFolder), manifest,
                     manifest, ExportKind::Model);
    if (outcome)
        outcome->saved->syncedModel = manifest;
    if (outcome && isPicked)
        setUserVtsFolder(models);
    return outcome;
}

Result<Outcome> runVtsSave(const Call &call)
{
    const std::filesystem::path manifest = call.document.model ? call.document.model->manifest : "";
    if (manifest.empty() || !call.document.modelSource())
        return refuse(hasNoFolder);
    WritePlan plan =
        planModel(withTarget(call.document, DeliveryTarget::Vts), manifest, *call.snapshot.files.modelFolder);
    return writeWithVts(call, std::move(plan), manifest, manifest, ExportKind::Model);
}

} // namespace

InstallTarget installTargetOf(const Snapshot &snapshot, const std::filesystem::path &models)
{
    if (isInside(snapshot.files.syncedModel, models))
        return {snapshot.files.syncedModel};
    const std::optional<std::filesystem::path> found = findInstalled(snapshot.document, models);
    return {found.value_or(installPathFor(snapshot.document, snapshot.files.title, models)), !found};
}

VtsSettings writtenVtsOf(const Call &call, const std::filesystem::path &manifest)
{
    const auto written = call.snapshot.files.writtenVts.find(manifest);
    return written == call.snapshot.files.writtenVts.end() ? uneditedVtsOf(call.document) : written->second;
}

Result<Outcome> writeWithVts(const Call &call, WritePlan plan, const std::filesystem::path &manifest,
                             const std::filesystem::path &path, std::optional<ExportKind> kind,
                             AcceptedRisks byDefault)
{
    const VtsSettings before = writtenVtsOf(call, manifest);
    VtsSettings now = vtsOf(call.document);
    if (kind == ExportKind::Physics
        && call.document.model->hasOwnRig()) // They may name what that moc3 lacks.
        now.mappings = before.mappings;
    // One that is damaged matters only to an edit of it.
    const Result<std::optional<VtubeFile>> file =
        attempt<std::optional<VtubeFile>>([&] { return vtubeFileOf(manifest); });
    if (!file && before != now)
        return refuse(file.error());
    if (file && *file) {
        const VtubeFile &vtube = **file;
        const VtsSettings merged = mergedInto(vtube, manifest, call.document, before, now);
        // A whole model in its own folder was read just now, so its planned file has all that was changed
        // there.
        if (!plan.isWholeModel || realPath(manifest) != realPath(homeOf(call.document))
            || !call.document.modelSource()->vts)
            planVtube(plan, vtube,
                      withoutHotkeysFor(writeVtubeOver(merged, vtube.bytes, vtube.path), namesRemovedBy(plan),
                                        vtube.path));
        if (merged != vtube.settings)
            plan.notes.push_back({vtsMaySaveOver, {}, {vtube.path}});
        if (playsAsVts(call.document) && !playsAlike(merged, now, call.document))
            plan.notes.push_back({playsOtherwise, {}, {vtube.path}});
    }
    Result<Outcome> outcome = writeOut(call, std::move(plan), path, kind, byDefault);
    if (outcome && std::ranges::any_of(outcome->saved->written.files, [](const SourceFile &own) {
            return nameEndsWith(own.path, vtubeEnding);
        }))
        outcome->saved->vts = {manifest, now};
    return outcome;
}

Document exportedModelOf(const Document &document)
{
    const Model &model = modelOf(document);
    // So that a model made here is alive in any viewer.
    return !document.modelSource() && document.model->manifest.empty()
               ? withModel(document, withIdleMotion(model))
               : document;
}

Command vtsInstallCommand()
{
    return {
        .name = "vts_install",
        .label = FURIKO_TEXT("Install into VTube Studio"),
        .description = "Write the whole model, with a .vtube.json, among VTube Studio's models. If it is "
                       "there already, it is updated, and its settings there are kept.",
        .effect = Command::Writes,
        .pace = Command::Slow,
        .followsFiles = true,
        .inputSchema = object(
            {{"path", text("Its folder Live2DModels, which is then remembered; by default the one in Steam")},
             {"accept", acceptSchema()}}),
        .outputSchema = writtenSchema(),
        .run = runVtsInstall};
}

Command vtsSaveCommand()
{
    return {.name = "vts_save",
            .label = FURIKO_TEXT("Save into the Model"),
            .description =
                "Write the model's edits into its own folder: the mappings into its .vtube.json, which it "
                "gets if it has none, and with them the physics that its multipliers belong to.",
            .effect = Command::Writes,
            .pace = Command::Slow,
            .followsFiles = true,
            .inputSchema = object({{"accept", acceptSchema()}}),
            .outputSchema = writtenSchema(),
            .run = runVtsSave};
}

} // namespace furiko
