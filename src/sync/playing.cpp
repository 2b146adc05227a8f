#include "furiko/sync/playing.h"

#include "furiko/core/text.h"
#include "furiko/document/conversion.h"
#include "furiko/document/vts.h"
#include "furiko/live/vts_client.h"
#include "furiko/model/face_take.h"
#include "furiko/playback/document_scene.h"
#include "furiko/playback/take_playing.h"
#include "furiko/sync/tracking.h"
#include <cmath>

namespace furiko {
namespace {

constexpr Message otherModelLoaded{
    Severity::Error, "vts-other-model",
    FURIKO_TEXT("the model that is loaded in VTube Studio has no %1; install this one, and load it there")};
constexpr Message takePlayedInPart{Severity::Notice, "cut-short",
                                   FURIKO_TEXT("only the first %1 seconds of the take were played")};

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
    constexpr float restSeconds = 1; // The model's earlier swing dies down in this time.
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

} // namespace

VtsMeasurement measureInVts(const Document &document, const Take &take, std::optional<int> port,
                            Diagnostics &notes, Progress &progress)
{
    constexpr float longest = 30;
    if (!isOfFace(take))
        throw Error({notOfAFace});
    if (take.duration > longest)
        notes.push_back({takePlayedInPart, {formatNumber(longest)}});
    const Scene scene = sceneOf(withTarget(document, DeliveryTarget::Vts), Status(document));
    std::vector<Parameter> outputs;
    std::ranges::copy_if(*scene.parameters, std::back_inserter(outputs), [&](const Parameter &parameter) {
        return parameter.halfRange() > 0 && std::ranges::any_of(scene.groups, [&](const Scene::Entry &entry) {
                   return entry.group->drives(parameter.id);
               });
    });

    VtsClient client(userVtsAccess(port), progress);
    const Shared<Take> sent = withPlayableInputs(take, *scene.mappings, client);
    VtsMeasurement measured{
        playInVts(client, *sent, std::min(take.duration, longest), ParameterTable(outputs), progress)};
    Take played = *playedTake(document, sent);
    played.duration = measured.take->duration;
    const BakedTake expected(scene, played);
    double total = 0;
    for (std::size_t i = 0; i < outputs.size(); ++i) {
        double squares = 0;
        for (int frame = 0; const float value : expected.valuesOf(*scene.parameters->indexOf(outputs[i].id)))
            squares += std::pow((measured.take->curves[i].valueAt(expected.clock().timeOf(frame++)) - value)
                                    / outputs[i].halfRange(),
                                2)
                       / expected.clock().frameCount;
        measured.outputs.push_back({outputs[i].id, static_cast<float>(100 * std::sqrt(squares))});
        total += squares / static_cast<double>(outputs.size());
    }
    measured.percent = static_cast<float>(100 * std::sqrt(total));
    return measured;
}

} // namespace furiko
