#include "furiko/tuning/response.h"

#include "furiko/tuning/fit.h"
#include "furiko/tuning/group_with_upstream.h"

namespace furiko {

namespace {

constexpr float frameSeconds = 1.0f / Response::framesPerSecond;

/// Plays the motion on `groups`, of which the last is the one measured.
void record(Response &response, std::span<const Group *const> groups, const ParameterTable &table, float fps,
            MotionDriver &driver)
{
    const Group &group = *groups.back();
    const int index = static_cast<int>(groups.size()) - 1;
    std::vector<int> targets;
    for (const Output &output : group.outputs) {
        targets.push_back(*table.indexOf(output.parameter));
        response.outputs.push_back({.parameter = table[targets.back()]});
    }

    const std::vector<float> rest = table.defaultPose();
    std::vector<float> pose = rest;
    Engine engine(groups, table, fps);
    engine.stabilize(pose);
    for (int frame = 0; frame < std::ssize(response.strength); ++frame) {
        if (frame > 0) {
            pose = rest;
            response.strength[frame] = driver.advance(pose, frameSeconds);
            engine.play(pose, frameSeconds);
        }
        response.reach.record(engine, index);
        for (std::size_t i = 0; i < targets.size(); ++i) {
            const Output &output = group.outputs[i];
            response.outputs[i].values.push_back(pose[targets[i]]);
            response.outputs[i].unclamped.push_back(engine.bend(index, output.vertex) * output.gain());
        }
    }

    for (std::size_t i = 0; i < targets.size(); ++i) {
        OutputResponse &output = response.outputs[i];
        output.peakPercent = reachPercent(group.outputs[i], output.parameter, response.reach);
    }
}

} // namespace

Response measureResponse(const Document &document, const Status &status, GroupKey key,
                         std::optional<TestMotion> motion, int frameCount)
{
    Response response{.strength = std::vector<float>(frameCount)};
    if (!document.find(key))
        return response;

    const GroupWithUpstream chain(document, status, key);
    response.motion = motion ? *motion : chain.strongestMotion();
    MotionDriver driver = chain.driver(response.motion);
    response.movesInputs = driver.movesInputs(chain.table().defaultPose());
    response.releaseTime = driver.releaseTime();
    response.reach = Reach(chain.group().segmentCount());
    if (chain.canPlay())
        record(response, chain.groups(), chain.table(), chain.fps, driver);
    return response;
}

} // namespace furiko
