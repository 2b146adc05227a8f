#include "furiko/commands/tracking.h"
#include "furiko/document/conversion.h"
#include "furiko/document/vts.h"
#include "furiko/formats/cubism/physics3.h"
#include "furiko/formats/vts/vtube_json.h"
#include "furiko/model/face_take.h"
#include "furiko/storage/open.h"
#include "furiko/storage/vts_folder.h"
#include "furiko/storage/vts_original.h"
#include "takes/take_arguments.h"
#include "vts/vts_files.h"

#include "furiko/model/take.h"
#include "furiko/playback/document_scene.h"
#include "furiko/playback/take_playing.h"
#include <cmath>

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
constexpr Message nothingSynced{
    Severity::Error, "not-synced",
    FURIKO_TEXT("Furiko has sent nothing to this model in VTube Studio, so there is nothing to restore")};
constexpr Message physicsRejected{Severity::Warning, "vts-no-physics",
                                  FURIKO_TEXT("VTube Studio has loaded the model, but without its physics")};
constexpr Message notReloaded{Severity::Warning, "vts-not-reloaded",
                              FURIKO_TEXT("the physics is written, but the model was not loaded again")};
constexpr Message otherModelLoaded{
    Severity::Error, "vts-other-model",
    FURIKO_TEXT("the model that is loaded in VTube Studio has no %1; install this one, and load it there")};
constexpr Message takePlayedInPart{Severity::Notice, "cut-short",
                                   FURIKO_TEXT("only the first %1 seconds of the take were played")};

Members linkMembers(Members more = {})
{
    more.emplace_back("port",
                      whole("VTube Studio's; by default 8001, or the one that it broadcasts", 1, 65535));
    return more;
}

VtsClient clientFor(const Call &call)
{
    const std::optional<JsonNode> port = call.arguments.find("port");
    return {userVtsAccess(port ? std::optional(port->toInt()) : std::nullopt), call.progress};
}

std::filesystem::path installedManifestOf(const Call &call)
{
    if (call.arguments.find("path"))
        return pathArgument(call);
    if (!call.snapshot.files.syncedModel.empty())
        return call.snapshot.files.syncedModel;
    modelOf(call.document);
    if (const std::filesystem::path own = call.document.model->manifest;
        std::ranges::count(own, "Live2DModels") > 0)
        return own;
    const std::filesystem::path models = findVtsModelsFolder();
    const std::optional<std::filesystem::path> found =
        models.empty() ? std::nullopt : findInstalled(call.document, models);
    return found ? *found : throw Error({notInstalled});
}

std::filesystem::path installedPhysicsOf(const std::filesystem::path &manifest)
{
    const std::optional<std::filesystem::path> physics = linkedPhysicsOf(manifest);
    return physics ? *physics : throw Error({namesNoPhysics, {}, {manifest}});
}

/// Writes while the model is unloaded, as VTube Studio would otherwise save over its settings.
Result<Outcome> writeAndReload(const Call &call, const std::filesystem::path &manifest,
                               const std::function<Result<Outcome>()> &write)
{
    VtsClient client = clientFor(call);
    const std::string id = vtubeFileOf(manifest).value_or(VtubeFile()).settings.modelId;
    if (id.empty() || !client.hasModel(id))
        return refuse({notKnownThere, {}, {manifest}});
    std::optional<Outcome> written;
    const Result<bool> hasPhysics = attempt<bool>([&] {
        client.reload(id, [&] { written = orThrow(write()); });
        return client.currentModel().hasPhysics;
    });
    if (!written)
        return refuse(hasPhysics.error());
    std::erase_if(written->notes, [](const Diagnostic &note) { return note.message == vtsMaySaveOver; });
    written->result["reloaded"] = hasPhysics.has_value();
    if (hasPhysics != true) // What is on disk must be told, whatever went wrong after.
        written->notes.push_back(hasPhysics ? Diagnostic{physicsRejected}
                                            : Diagnostic{notReloaded, {}, {}, {hasPhysics.error()}});
    return *written;
}

Result<Outcome> runVtsSync(const Call &call)
{
    const std::filesystem::path manifest = installedManifestOf(call);
    const std::filesystem::path physics = installedPhysicsOf(manifest);
    const Shared<ParameterTable> installed = openFile(manifest, Pixels::Skip).document.parameters;
    for (const Parameter &parameter : *call.document.parameters) {
        if (!installed->contains(parameter.id))
            return refuse({lacksParameter, {parameter.id}, {manifest}});
    }
    std::optional<VtsOriginal> firstOriginal;
    if (const std::optional<VtsOriginal> kept = vtsOriginalOf(manifest); !kept || kept->isRestored)
        firstOriginal = {readRegularFile(physics, physics3SizeLimit),
                         vtubeFileOf(manifest).value_or(VtubeFile()).bytes, writtenVtsOf(call, manifest)};

    WritePlan plan = planPhysics(call.document, physics);
    plan.modelFolder = manifest.parent_path();
    Result<Outcome> outcome = writeAndReload(call, manifest, [&] {
        if (firstOriginal)
            keepVtsOriginal(manifest, firstOriginal);
        return writeWithVts(call, plan, manifest, physics);
    });
    if (outcome)
        outcome->saved->syncedModel = manifest;
    return outcome;
}

Result<Outcome> runVtsRestore(const Call &call)
{
    const Result<std::filesystem::path> manifest =
        attempt<std::filesystem::path>([&] { return installedManifestOf(call); });
    std::optional<VtsOriginal> original = manifest ? vtsOriginalOf(*manifest) : std::nullopt;
    if (!original)
        return refuse(nothingSynced);
    const std::filesystem::path physics = installedPhysicsOf(*manifest);
    return writeAndReload(call, *manifest, [&] {
        const VtubeFile file = vtubeFileOf(*manifest).value_or(VtubeFile());
        // It gets the very bytes, unless VTube Studio has saved something else in them since.
        const bool isAllOurs =
            Json::parse(writeVtubeOver(file.settings, original->vtube, file.path), nullptr, false)
            == Json::parse(file.bytes, nullptr, false);
        WritePlan plan{{{.path = physics, .bytes = original->physics, .isCopy = true}}};
        planVtube(plan, file,
                  isAllOurs ? original->vtube
                            : writeVtubeOver(readVtube(original->vtube, file.path), file.bytes, file.path));
        Result<Outcome> outcome = writeOut(call, std::move(plan), physics);
        if (outcome) {
            outcome->saved->vts = {*manifest, original->documentSettings};
            original->isRestored = true;
            // The files are back whether or not this can be noted.
            std::ignore = attempt<bool>([&] { return keepVtsOriginal(*manifest, original), true; });
        }
        return outcome;
    });
}

Result<Outcome> runVtsStatus(const Call &call)
{
    VtsClient client = clientFor(call);
    const VtsClient::LoadedModel model = client.currentModel();
    return Outcome{{{"port", client.port()},
                    {"model_loaded", !model.id.empty()},
                    {"model", model.name},
                    {"model_id", model.id},
                    {"has_physics", model.hasPhysics}}};
}

/// Leaves out the custom inputs that no mapping reads, which may be another plugin's to set, and those that
/// VTube Studio does not have now, which it would refuse.
Take withPlayableInputs(Take take, const Mappings &mappings, VtsClient &client)
{
    if (std::ranges::none_of(take.curves,
                             [](const Curve &curve) { return customInputOf(curve).has_value(); }))
        return take;
    const Face offered = client.trackedFace();
    std::erase_if(take.curves, [&](const Curve &curve) {
        const std::optional<std::string> name = customInputOf(curve);
        return name
               && (!offered.customValue(*name) || std::ranges::count(mappings, *name, &Mapping::input) == 0);
    });
    return take;
}

/// Injects the face in real time, and reads the outputs back after each frame of it.
Take playInVts(VtsClient &client, const Take &take, float seconds, const ParameterTable &outputs,
               Progress &progress)
{
    constexpr Milliseconds frame{16};
    constexpr float restSeconds = 1; // For the swing that it had to die down.
    const FaceReader reader(take);
    TakeRecorder recorder(outputs);
    const auto start = std::chrono::steady_clock::now();
    const auto now = [&] {
        return std::chrono::duration<float>(std::chrono::steady_clock::now() - start).count() - restSeconds;
    };
    std::vector<float> pose = outputs.defaultPose();
    while (true) {
        const float time = now();
        if (time >= seconds)
            break;
        progress.report((time + restSeconds) / (seconds + restSeconds));
        client.inject(reader.at(time));
        const std::map<std::string, float> values = client.parameters();
        for (int i = 0; i < outputs.size(); ++i) {
            if (!values.contains(outputs[i].id))
                throw Error({otherModelLoaded, {outputs[i].id}});
            pose[i] = outputs[i].clamped(values.at(outputs[i].id));
        }
        if (time >= 0)
            recorder.add(time, pose);
        pause(frame, progress);
    }
    Take measured{.name = take.name, .duration = seconds};
    for (int i = 0; i < outputs.size(); ++i)
        measured.curves.push_back(recorder.curveOf(i));
    return measured;
}

Result<Outcome> runVtsPlay(const Call &call)
{
    constexpr float longest = 30;
    Outcome outcome{.result = {{"outputs", Json::array()}}};
    const Shared<Take> take = takeArgument(call, outcome.notes);
    if (!isOfFace(*take))
        return refuse(notOfAFace);
    if (take->duration > longest)
        outcome.notes.push_back({takePlayedInPart, {formatNumber(longest)}});
    const Scene scene = sceneOf(withTarget(call.document, DeliveryTarget::Vts), Status(call.document));
    std::vector<Parameter> outputs;
    std::ranges::copy_if(*scene.parameters, std::back_inserter(outputs), [&](const Parameter &parameter) {
        return parameter.halfRange() > 0 && std::ranges::any_of(scene.groups, [&](const Scene::Entry &entry) {
                   return entry.group->drives(parameter.id);
               });
    });

    VtsClient client = clientFor(call);
    const Shared<Take> sent = withPlayableInputs(*take, *scene.mappings, client);
    const Take measured =
        playInVts(client, *sent, std::min(take->duration, longest), ParameterTable(outputs), call.progress);
    Take played = *playedTake(call.document, sent);
    played.duration = measured.duration;
    const BakedTake expected(scene, played);
    double total = 0;
    for (std::size_t i = 0; i < outputs.size(); ++i) {
        double squares = 0;
        for (int frame = 0; const float value : expected.valuesOf(*scene.parameters->indexOf(outputs[i].id)))
            squares += std::pow((measured.curves[i].valueAt(expected.clock().timeOf(frame++)) - value)
                                    / outputs[i].halfRange(),
                                2)
                       / expected.clock().frameCount;
        outcome.result["outputs"].push_back(
            {{"parameter", outputs[i].id},
             {"difference", amountJson(static_cast<float>(100 * std::sqrt(squares)))}});
        total += squares / static_cast<double>(outputs.size());
    }
    outcome.result["difference"] = amountJson(static_cast<float>(100 * std::sqrt(total)));
    outcome.measured = measured;
    return outcome;
}

Json reloadSchema()
{
    Json schema = writtenSchema();
    schema["properties"]["reloaded"] = truth();
    return schema;
}

} // namespace

Command vtsStatusCommand()
{
    return {.name = "vts_status",
            .label = FURIKO_TEXT("Connect to VTube Studio"),
            .description = "Connect to the VTube Studio on this computer, and tell which model it has "
                           "loaded. The first time, the user must allow Furiko there.",
            .effect = Command::Controls,
            .pace = Command::Slow,
            .connects = true,
            .inputSchema = object(linkMembers()),
            .outputSchema = result({{"port*", whole()},
                                    {"model_loaded*", truth()},
                                    {"model*", text()},
                                    {"model_id*", text()},
                                    {"has_physics*", truth()}}),
            .run = runVtsStatus};
}

Command vtsSyncCommand()
{
    return {.name = "vts_sync",
            .label = FURIKO_TEXT("Send to VTube Studio"),
            .description = "Write the physics and the edited settings into VTube Studio's copy of the model, "
                           "and load it again there. That takes over two seconds.",
            .effect = Command::Writes,
            .pace = Command::Slow,
            .followsFiles = true,
            .connects = true,
            .inputSchema = object(
                linkMembers({{"path", text("The model3.json of that copy; by default it is looked for")},
                             {"accept", acceptSchema()}})),
            .outputSchema = reloadSchema(),
            .run = runVtsSync};
}

Command vtsRestoreCommand()
{
    return {.name = "vts_restore",
            .label = FURIKO_TEXT("Restore the Original"),
            .description = "Put back what VTube Studio had before the first vts_sync, on whichever day that "
                           "was, and load it again "
                           "there. The document keeps its edits.",
            .effect = Command::Writes,
            .pace = Command::Slow,
            .connects = true,
            .inputSchema = object(
                linkMembers({{"path", text("The model3.json of its copy; by default it is looked for")},
                             {"accept", acceptSchema()}})),
            .outputSchema = reloadSchema(),
            .run = runVtsRestore};
}

Command vtsPlayCommand()
{
    const Json difference = number("RMS, in percent of the half range");
    return {.name = "vts_play",
            .label = FURIKO_TEXT("Play in VTube Studio"),
            .description = "Play up to 30 seconds of a take of a face into VTube Studio, read the outputs "
                           "back, and tell how far they are from Furiko's.",
            .effect = Command::Controls,
            .pace = Command::Slow,
            .connects = true,
            .inputSchema = object(linkMembers(takeMembers())),
            .outputSchema = result(
                {{"difference*", difference},
                 {"outputs*", list({}, result({{"parameter*", text()}, {"difference*", difference}}))}}),
            .run = runVtsPlay};
}

} // namespace furiko
