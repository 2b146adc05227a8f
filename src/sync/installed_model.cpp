#include "furiko/sync/installed_model.h"

#include "furiko/document/model_edits.h"
#include "furiko/formats/cubism/physics3.h"
#include "furiko/formats/vts/vtube_json.h"
#include "furiko/live/vts_client.h"
#include "furiko/storage/open.h"
#include "furiko/storage/vts_folder.h"
#include "furiko/sync/settings.h"
#include "furiko/sync/tracking.h"

namespace furiko {
namespace {

constexpr Message notInstalled{
    Severity::Error, "vts-not-installed",
    FURIKO_TEXT("this model was not found among VTube Studio's; use File ▸ Install into VTube Studio first")};
constexpr Message notKnownThere{
    Severity::Error, "vts-not-installed",
    FURIKO_TEXT("VTube Studio does not list this model; if it was just installed, restart VTube Studio")};
constexpr Message namesNoPhysics{
    Severity::Error, "vts-not-installed",
    FURIKO_TEXT("it names no physics file; use File ▸ Install into VTube Studio first")};
constexpr Message lacksParameter{
    Severity::Error, "vts-not-installed",
    FURIKO_TEXT("it has no parameter %1 yet; use File ▸ Install into VTube Studio first")};
constexpr Message physicsRejected{Severity::Warning, "vts-no-physics",
                                  FURIKO_TEXT("VTube Studio has loaded the model, but without its physics")};
constexpr Message notReloaded{Severity::Warning, "vts-not-reloaded",
                              FURIKO_TEXT("the physics is written, but the model was not loaded again")};

std::filesystem::path installedPhysicsOf(const std::filesystem::path &manifest)
{
    const std::optional<std::filesystem::path> physics = linkedPhysicsOf(manifest);
    return physics ? *physics : throw Error({namesNoPhysics, {}, {manifest}});
}

/// Writes while the model is unloaded, as VTube Studio would otherwise save over its settings.
bool writeAndReload(const SyncTarget &target, const std::string &id, const std::function<void()> &write)
{
    VtsClient client(userVtsAccess(target.port), target.progress);
    if (id.empty() || !client.hasModel(id))
        throw Error({notKnownThere, {}, {target.manifest}});
    bool isWritten = false;
    const Result<bool> hasPhysics = attempt<bool>([&] {
        client.reload(id, [&] {
            write();
            isWritten = true;
        });
        return client.currentModel().hasPhysics;
    });
    if (!isWritten)
        throw Error(hasPhysics.error());
    std::erase_if(target.notes, [](const Diagnostic &note) { return note.message == vtsMaySaveOver; });
    if (hasPhysics != true) // The files were written, so a later failure is only a warning.
        target.notes.push_back(hasPhysics ? Diagnostic{physicsRejected}
                                          : Diagnostic{notReloaded, {}, {}, {hasPhysics.error()}});
    return hasPhysics.has_value();
}

} // namespace

InstallTarget installTargetOf(const Document &document, const DocumentFiles &files,
                              const std::filesystem::path &models)
{
    if (isInside(files.syncedModel, models))
        return {files.syncedModel};
    const std::optional<std::filesystem::path> found = findInstalled(document, models);
    return {found.value_or(installPathFor(document, files.title, models)), !found};
}

std::filesystem::path installedManifestOf(const Document &document, const DocumentFiles &files)
{
    if (!files.syncedModel.empty())
        return files.syncedModel;
    modelOf(document);
    if (std::ranges::count(document.model->manifest, "Live2DModels") > 0)
        return document.model->manifest;
    const std::filesystem::path models = findVtsModelsFolder();
    const std::optional<std::filesystem::path> found =
        models.empty() ? std::nullopt : findInstalled(document, models);
    return found ? *found : throw Error({notInstalled});
}

bool syncModel(const Document &document, const DocumentFiles &files, const SyncTarget &target,
               const PlanWriter &write)
{
    const std::filesystem::path &manifest = target.manifest, physics = installedPhysicsOf(manifest);
    const Shared<ParameterTable> installed = openFile(manifest, Pixels::Skip).document.parameters;
    for (const Parameter &parameter : *document.parameters) {
        if (!installed->contains(parameter.id))
            throw Error({lacksParameter, {parameter.id}, {manifest}});
    }
    const VtubeFile vtube = vtubeFileOf(manifest).value_or(VtubeFile());
    std::optional<VtsOriginal> firstOriginal;
    if (const std::optional<VtsOriginal> kept = vtsOriginalOf(manifest); !kept || kept->isRestored)
        firstOriginal = {readRegularFile(physics, physics3SizeLimit), vtube.bytes,
                         writtenVtsOf(document, files, manifest)};

    WritePlan plan = planPhysics(document, physics);
    plan.modelFolder = manifest.parent_path();
    return writeAndReload(target, vtube.settings.modelId, [&] {
        if (firstOriginal)
            keepVtsOriginal(manifest, firstOriginal);
        write(plan, physics);
    });
}

bool restoreModel(VtsOriginal original, const SyncTarget &target, const PlanWriter &write)
{
    const std::filesystem::path physics = installedPhysicsOf(target.manifest);
    const std::string id = vtubeFileOf(target.manifest).value_or(VtubeFile()).settings.modelId;
    return writeAndReload(target, id, [&] {
        const VtubeFile file = vtubeFileOf(target.manifest).value_or(VtubeFile());
        // The file gets its original bytes back, unless VTube Studio has saved other changes in it since.
        const bool isAllOurs =
            Json::parse(writeVtubeOver(file.settings, original.vtube, file.path), nullptr, false)
            == Json::parse(file.bytes, nullptr, false);
        WritePlan plan{{{.path = physics, .bytes = original.physics, .isCopy = true}}};
        planVtube(plan, file,
                  isAllOurs ? original.vtube
                            : writeVtubeOver(readVtube(original.vtube, file.path), file.bytes, file.path));
        write(std::move(plan), physics);
        original.isRestored = true; // The files are back whether or not this can be noted.
        std::ignore = attempt<bool>([&] { return keepVtsOriginal(target.manifest, original), true; });
    });
}

} // namespace furiko
