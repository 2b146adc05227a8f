#include "furiko/playback/loop_baking.h"

#include "furiko/physics/wiring.h"
#include "furiko/playback/take_playing.h"

#include <algorithm>
#include <utility>

namespace furiko {

bool canCloseLoop(const Scene &scene, const Take &take)
{
    constexpr float unseenJump = 0.005f; // Half ranges.
    return take.loops && take.duration <= limits::takeSeconds
           && std::ranges::all_of(hostInputs(scene.groupPointers()), [&](const std::string &id) {
                  const Curve *curve = take.curve(Curve::Target::Parameter, id);
                  const Parameter *parameter = scene.parameters->find(id);
                  return !curve || !parameter
                         || std::abs(curve->valueAt(take.duration, take.restrictedBeziers)
                                     - curve->valueAt(0, take.restrictedBeziers))
                                <= unseenJump * parameter->halfRange();
              });
}

TakeRecorder closedLapOf(const Scene &scene, const Shared<Take> &take)
{
    constexpr float longestWarmUp = 60; // Seconds.
    constexpr float sameSwing = 5e-4f;  // Half ranges.
    const ParameterTable &table = *scene.parameters;
    const int frames = std::max(TakeClock(*take, scene.fps).frameCount - 1, 1);
    const auto shareAt = [&](int frame) { return static_cast<float>(frame) / static_cast<float>(frames); };
    const TakeReader reader(take, table);
    Engine engine(scene.groupPointers(), table, scene.fps);
    const auto poseAt = [&](int frame) {
        std::vector<float> pose = table.defaultPose();
        reader.apply(shareAt(frame) * take->duration, pose);
        return pose;
    };

    std::vector<std::vector<float>> earlier, lap{poseAt(0)};
    engine.restart(lap.back());
    for (float played = 0;; played += take->duration) {
        earlier = std::exchange(lap, {lap.back()});
        float change = 0;
        for (int frame = 1; frame <= frames; ++frame) {
            engine.play(lap.emplace_back(poseAt(frame)), take->duration / static_cast<float>(frames));
            for (int i = 0; played > 0 && i < table.size(); ++i)
                change = std::max(change, std::abs(lap[frame][i] - earlier[frame][i])
                                              - sameSwing * table[i].halfRange());
        }
        if (played > 0 && (change == 0 || played > longestWarmUp))
            break;
    }

    // The last lap starts where the one before ends, so fading from it to that one spreads whatever is left.
    TakeRecorder recorder(scene.parameters);
    for (int frame = 0; frame <= frames; ++frame) {
        for (int i = 0; i < table.size(); ++i)
            lap[frame][i] = std::lerp(lap[frame][i], earlier[frame][i], smoothStep(shareAt(frame)));
        recorder.add(shareAt(frame) * take->duration, lap[frame]);
    }
    return recorder;
}

} // namespace furiko
