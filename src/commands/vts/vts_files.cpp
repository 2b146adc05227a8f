#include "vts/vts_files.h"

#include "furiko/authoring/idle_motion.h"
#include "furiko/document/conversion.h"
#include "furiko/document/vts.h"
#include "furiko/formats/vts/vtube_json.h"
#include "furiko/storage/user_settings.h"
#include "furiko/storage/vts_folder.h"

namespace furiko {
namespace {

constexpr Message vtsFolderUnknown{
    Severity::Error, "vts-folder-unknown",
    FURIKO_TEXT("VTube Studio's folder was not found in Steam; name its folder Live2DModels")};
constexpr Message notAFolder{Severity::Error, "not-a-folder", FURIKO_TEXT("there is no such folder")};
constexpr Message hasNoFolder{
    Severity::Error, "no-model-folder",
    FURIKO_TEXT("this model has no folder of its own yet; export it whole, or install it into VTube Studio")};

Result<Outcome> runVtsInstall(const Call &call)
{
    const bool isPicked = call.arguments.find("path").has_value();
    const std::filesystem::path models =
        isPicked ? vtsModelsFolderAt(pathArgument(call)) : findVtsModelsFolder();
    if (std::error_code ignored; !std::filesystem::is_directory(models, ignored))
        return refuse(isPicked ? Diagnostic{notAFolder, {}, {models}} : Diagnostic{vtsFolderUnknown});
    const Document document = withTarget(exportedModelOf(call.document), DeliveryTarget::Vts);
    const std::optional<VtsSync> &earlier = call.snapshot.files.sync;
    const bool staysThere = earlier && isInside(earlier->manifest, models);
    const std::filesystem::path manifest =
        staysThere ? earlier->manifest
                   : findInstalled(document, models)
                         .value_or(installPathFor(document, call.snapshot.files.title, models));

    Result<Outcome> outcome =
        writeWithVts(call, planModel(document, manifest), manifest, manifest, ExportKind::Model);
    if (outcome && !staysThere)
        outcome->saved->sync = {manifest};
    if (outcome && isPicked)
        setUserVtsFolder(models);
    return outcome;
}

Result<Outcome> runVtsSave(const Call &call)
{
    const std::filesystem::path manifest = call.document.model ? call.document.model->manifest : "";
    if (manifest.empty() || !call.document.modelSource())
        return refuse(hasNoFolder);
    WritePlan plan = planModel(withTarget(call.document, DeliveryTarget::Vts), manifest);
    return writeWithVts(call, std::move(plan), manifest, manifest, ExportKind::Model);
}

} // namespace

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
    const VtsSettings now = vtsOf(call.document);
    // One that is damaged matters only to an edit of it.
    const Result<std::optional<VtubeFile>> file =
        attempt<std::optional<VtubeFile>>([&] { return vtubeFileOf(manifest); });
    if (!file && before != now)
        return refuse(file.error());
    if (file && *file)
        planVtsEdits(plan, **file, before, now);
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
            .inputSchema = object({{"accept", acceptSchema()}}),
            .outputSchema = writtenSchema(),
            .run = runVtsSave};
}

} // namespace furiko
