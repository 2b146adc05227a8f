#include "furiko/commands/vts_commands.h"

#include "files/writing.h"
#include "furiko/document/conversion.h"
#include "furiko/live/vts_client.h"
#include "furiko/storage/user_settings.h"
#include "furiko/storage/vts_folder.h"
#include "furiko/storage/vts_original.h"
#include "furiko/sync/installed_model.h"
#include "furiko/sync/tracking.h"
#include "takes/take_choice.h"

namespace furiko {
namespace {

constexpr Message nothingSynced{
    Severity::Error, "not-synced",
    FURIKO_TEXT("Furiko has sent nothing to this model in VTube Studio, so there is nothing to restore")};
constexpr Message vtsFolderUnknown{
    Severity::Error, "vts-folder-unknown",
    FURIKO_TEXT("VTube Studio's folder was not found in Steam; name its folder Live2DModels")};
constexpr Message notAFolder{Severity::Error, "not-a-folder", FURIKO_TEXT("there is no such folder")};
constexpr Message hasNoFolder{
    Severity::Error, "no-model-folder",
    FURIKO_TEXT("this model has no folder of its own yet; export it whole, or install it into VTube Studio")};

void listPort(FieldList &fields, std::optional<int> &port)
{
    fields("port", port, "VTube Studio's; by default 8001, or the one that it broadcasts").within(1, 65535);
}

void reportReload(FieldList &result, bool &isReloaded)
{
    result("reloaded", isReloaded);
}

} // namespace

void SaveIntoModel::define(CommandFields &fields)
{
    fields.declare(this, "vts_save", FURIKO_TEXT("Save into the Model"), Writes | Slow | FollowsFiles,
                   "Write the model's edits into its own folder: the mappings into its .vtube.json, which it "
                   "gets if it has none, and with them the physics that its multipliers belong to.");
    fields.accept(accept);
}

Result<Change> SaveIntoModel::run(const Call &call) const
{
    const std::filesystem::path manifest = call.document.model ? call.document.model->manifest : "";
    if (manifest.empty() || !call.document.modelSource())
        return refuse(hasNoFolder);
    return writeWithVts(
        call, accept,
        planModel(withTarget(call.document, DeliveryTarget::Vts), manifest, *call.snapshot.files.modelFolder),
        manifest, manifest, ExportKind::Model);
}

void InstallIntoVts::define(CommandFields &fields)
{
    fields.declare(this, "vts_install", FURIKO_TEXT("Install into VTube Studio"),
                   Writes | Slow | FollowsFiles,
                   "Write the whole model, with a .vtube.json, among VTube Studio's models. If it is there "
                   "already, it is updated, and its settings there are kept.");
    fields("path", path, "Its folder Live2DModels, which is then remembered; by default the one in Steam");
    fields.accept(accept);
}

Result<Change> InstallIntoVts::run(const Call &call) const
{
    const std::filesystem::path models =
        path ? vtsModelsFolderAt(fullPath(call, *path)) : findVtsModelsFolder();
    if (!isFolder(models))
        return refuse(path ? Diagnostic{notAFolder, {}, {models}} : Diagnostic{vtsFolderUnknown});
    Document document = withTarget(exportedModelOf(call.document), DeliveryTarget::Vts);
    if (document.modelSource()
        && document.modelSource()->folderInZip) // Its zip's other models are not installed.
        change(*document.model->source, [](ModelSource &source) { source.bundled.clear(); });
    const std::filesystem::path manifest =
        installTargetOf(call.document, call.snapshot.files, models).manifest;
    if (!isThere(manifest))
        keepVtsOriginal(manifest, std::nullopt);
    Saved saved = writeWithVts(call, accept, planModel(document, manifest, *call.snapshot.files.modelFolder),
                               manifest, manifest, ExportKind::Model);
    saved.syncedModel = manifest;
    if (path)
        setUserVtsFolder(models);
    return saved;
}

void ConnectToVts::define(CommandFields &fields)
{
    const auto listReport = [](FieldList &result, Report &report) {
        result("port*", report.port);
        result.computed<bool>("model_loaded*", [&] { return !report.modelId.empty(); });
        result("model*", report.model);
        result("model_id*", report.modelId);
        result("has_physics*", report.hasPhysics);
    };
    fields.declare(this, "vts_status", FURIKO_TEXT("Connect to VTube Studio"), Controls | Slow | Connects,
                   "Connect to the VTube Studio on this computer, and tell which model it has loaded. The "
                   "first time, the user must allow Furiko there.",
                   listReport);
    listPort(fields, port);
}

Result<Change> ConnectToVts::run(const Call &call, Report &report) const
{
    VtsClient client(userVtsAccess(port), call.progress);
    const VtsClient::LoadedModel model = client.currentModel();
    report = {client.port(), model.name, model.id, model.hasPhysics};
    return {};
}

void SendToVts::define(CommandFields &fields)
{
    fields.declare(this, "vts_sync", FURIKO_TEXT("Send to VTube Studio"),
                   Writes | Slow | FollowsFiles | Connects,
                   "Write the physics and the edited settings into VTube Studio's copy of the model, and "
                   "load it again there. That takes over two seconds.",
                   reportReload);
    fields("path", path, "The model3.json of that copy; by default it is looked for");
    fields.accept(accept);
    listPort(fields, port);
}

Result<Change> SendToVts::run(const Call &call, bool &isReloaded) const
{
    const std::filesystem::path manifest =
        path ? fullPath(call, *path) : installedManifestOf(call.document, call.snapshot.files);
    Saved saved;
    isReloaded = syncModel(call.document, call.snapshot.files, {manifest, port, call.notes, call.progress},
                           [&](WritePlan plan, const std::filesystem::path &physics) {
                               saved = writeWithVts(call, accept, std::move(plan), manifest, physics);
                           });
    saved.syncedModel = manifest;
    return saved;
}

void RestoreInVts::define(CommandFields &fields)
{
    fields.declare(this, "vts_restore", FURIKO_TEXT("Restore the Original"), Writes | Slow | Connects,
                   "Put back what VTube Studio had before the first vts_sync, on whichever day that was, and "
                   "load it again there. The document keeps its edits.",
                   reportReload);
    fields("path", path, "The model3.json of its copy; by default it is looked for");
    fields.accept(accept);
    listPort(fields, port);
}

Result<Change> RestoreInVts::run(const Call &call, bool &isReloaded) const
{
    const std::filesystem::path manifest =
        path ? fullPath(call, *path) : attempt<std::filesystem::path>([&] {
                                           return installedManifestOf(call.document, call.snapshot.files);
                                       }).value_or("");
    const std::optional<VtsOriginal> original = manifest.empty() ? std::nullopt : vtsOriginalOf(manifest);
    if (!original)
        return refuse(nothingSynced);
    Saved saved;
    isReloaded = restoreModel(*original, {manifest, port, call.notes, call.progress},
                              [&](WritePlan plan, const std::filesystem::path &physics) {
                                  saved = writeOut(call, accept, std::move(plan), physics);
                              });
    saved.vts = {manifest, original->documentSettings};
    return saved;
}

static void listFields(FieldList &fields, VtsMeasurement::Output &output)
{
    fields("parameter*", output.parameter);
    fields("difference*", output.percent, "RMS, in percent of the half range").is(Field::Measured);
}

void PlayInVts::define(CommandFields &fields)
{
    const auto listReport = [](FieldList &result, VtsMeasurement &measurement) {
        result("outputs*", measurement.outputs);
        result("difference*", measurement.percent, "RMS, in percent of the half range").is(Field::Measured);
    };
    fields.declare(this, "vts_play", FURIKO_TEXT("Play in VTube Studio"), Controls | Slow | Connects,
                   "Play up to 30 seconds of a take of a face into VTube Studio, read the outputs back, and "
                   "tell how far they are from Furiko's.",
                   listReport);
    listFields(fields, take);
    listPort(fields, port);
}

Result<Change> PlayInVts::run(const Call &call, VtsMeasurement &measurement) const
{
    measurement =
        measureInVts(call.document, *withGroupCurvesSpread(chosenTake(call, take), modelOf(call.document)),
                     port, call.notes, call.progress);
    return {};
}

} // namespace furiko
