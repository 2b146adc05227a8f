#include "furiko/tuning/response.h"

#include "furiko/document/conversion.h"
#include "furiko/physics/wiring.h"
#include "furiko/tuning/fit.h"

namespace furiko {

namespace {

constexpr float frameSeconds = 1.0f / Response::framesPerSecond;
constexpr float settledShare = 0.05f; // Of the half range.

/// The part of `table` that `groups` name, so that the cost of a frame does not grow with the model.
ParameterTable namedPart(const ParameterTable &table, std::span<const Group *const> groups)
{
    std::vector<bool> taken(table.size());
    std::vector<Parameter> part;
    for (const Group *group : groups) {
        for (const std::string &id : group->parameters()) {
            const std::optional<int> index = table.indexOf(id);
            if (index && !taken[*index]) {
                taken[*index] = true;
                part.push_back(table[*index]);
            }
        }
    }
    return ParameterTable(std::move(part));
}

TestMotion firstThatMoves(const ParameterTable &table, std::span<const std::string> inputs)
{
    const std::vector<float> rest = table.defaultPose();
    for (const TestMotion motion : testMotions) {
        if (MotionDriver(motion, table, inputs).movesInputs(rest))
            return motion;
    }
    return TestMotion::Pull;
}

std::optional<float> settleTimeOf(const OutputResponse &output, float releaseTime)
{
    // A swing that is only passing through the band when the curve ends has not settled.
    constexpr int framesToProve = Response::framesPerSecond / 4;

    const float band = settledShare * output.parameter.halfRange();
    int settled = Response::frameCount;
    while (settled > 0 && std::abs(output.values[settled - 1] - output.values.front()) <= band)
        --settled;
    if (settled > Response::frameCount - framesToProve)
        return std::nullopt;
    return std::max(0.0f, static_cast<float>(settled) * frameSeconds - releaseTime);
}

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
    for (int frame = 0; frame < Response::frameCount; ++frame) {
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
        output.settleTime = settleTimeOf(output, response.releaseTime);
    }
}

} // namespace

Response measureResponse(const Document &document, const Status &status, GroupKey key,
                         std::optional<TestMotion> motion)
{
    Response response{.strength = std::vector<float>(Response::frameCount)};
    const GroupEntry *entry = document.find(key);
    if (!entry)
        return response;
    const Group &group = *entry->group;

    const Scene scene = sceneOf(document, status, {.shown = key});
    const int index = *scene.indexOf(key);
    std::vector<const Group *> all = scene.groupPointers();
    all[index] = &group; // The scene mutes a group that is not active.
    const std::vector<const Group *> groups = withUpstream(all, index);
    const std::vector<std::string> inputs = hostInputs(all, index);
    const ParameterTable table = namedPart(*document.parameters, groups);

    response.motion = motion ? *motion : firstThatMoves(table, inputs);
    MotionDriver driver(response.motion, table, inputs);
    response.movesInputs = driver.movesInputs(table.defaultPose());
    response.releaseTime = driver.releaseTime();
    response.reach = Reach(group.segmentCount());
    if (std::ranges::all_of(group.parameters(), [&](const std::string &id) { return table.contains(id); }))
        record(response, groups, table, document.fps, driver);
    return response;
}

} // namespace furiko
