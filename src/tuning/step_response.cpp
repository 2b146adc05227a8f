#include "furiko/tuning/step_response.h"

#include "furiko/document/conversion.h"
#include "furiko/physics/engine.h"
#include "furiko/playback/document_scene.h"
#include "furiko/tuning/response.h"

namespace furiko {

namespace {

constexpr float sampleSeconds = 1.0f / StepResponse::framesPerSecond;

/// The first value is the last of the phase before.
StepPhase phaseOf(std::span<const float> values, float rest, float goal, float band)
{
    const auto timeOf = [](std::ptrdiff_t frame) { return static_cast<float>(frame) * sampleSeconds; };
    const auto peak =
        std::ranges::max_element(values, {}, [&](float value) { return std::abs(value - rest); });
    const auto calm = std::find_if(values.rbegin(), values.rend(),
                                   [&](float value) { return std::abs(value - goal) > band; })
                      - values.rbegin();
    // A swing that merely passes through its goal has not settled.
    const bool hasSettled =
        calm >= std::min<std::ptrdiff_t>(std::ssize(values), StepResponse::framesPerSecond / 4);
    return {*peak, timeOf(peak - values.begin()), values.back(),
            timeOf(std::ssize(values) - std::max<std::ptrdiff_t>(1, hasSettled ? calm : 0)), hasSettled};
}

} // namespace

std::vector<StepResponse> measureStep(const Document &document, std::span<const float> pose,
                                      std::span<const int> watched, float hold, float duration)
{
    const ParameterTable &table = *document.parameters;
    const Scene scene = sceneOf(document, Status(document));
    const long heldFrames = std::max(1L, std::lround(hold / sampleSeconds));
    const long frameCount = std::max(heldFrames + 1, std::lround(duration / sampleSeconds));
    Engine engine(scene.groupPointers(), table, scene.fps);
    const std::vector<float> rest = table.defaultPose();
    std::vector<float> values = rest;
    std::vector<StepResponse> responses(watched.size());
    for (long frame = 0; frame <= frameCount; ++frame) {
        std::ranges::copy(frame > 0 && frame <= heldFrames ? pose : rest, values.begin());
        frame == 0 ? engine.stabilize(values) : engine.play(values, sampleSeconds);
        for (std::size_t i = 0; i < watched.size(); ++i)
            responses[i].values.push_back(std::isfinite(values[watched[i]]) ? values[watched[i]] : 0);
    }

    for (std::size_t i = 0; i < watched.size(); ++i) {
        const std::span<const float> all = responses[i].values;
        const float band = settledShare * table[watched[i]].halfRange();
        responses[i].held = phaseOf(all.first(heldFrames + 1), all.front(), all[heldFrames], band);
        responses[i].released = phaseOf(all.subspan(heldFrames), all.front(), all.front(), band);
    }
    return responses;
}

} // namespace furiko
