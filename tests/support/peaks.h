#pragma once

#include "furiko/core/random.h"
#include "furiko/physics/engine.h"
#include "furiko/physics/wiring.h"
#include "furiko/playback/document_scene.h"

#include <cmath>

namespace furiko::test {

/// Returns how far each parameter gets from its rest, in half ranges, when each input is a sum of waves. No
/// solver fits on such motion. A `strength` of 0.25 is gentle, and 1 is wild.
inline std::vector<float> peaksUnderWaves(const Document &document, float strength, unsigned seed)
{
    const Scene scene = sceneOf(document, Status(document));
    const ParameterTable &table = *scene.parameters;
    const std::vector<int> inputs = table.indicesOf(hostInputs(scene.groupPointers()));
    Random random(seed);
    const std::vector<std::array<float, 4>> rates = mapped(inputs, [&](int) {
        return std::array{random.between(0.8f, 2), random.between(2, 4), random.between(4, 6.5f),
                          random.between(6.5f, 7 + 5 * strength)};
    });

    Engine engine(scene.groupPointers(), table, scene.fps);
    std::vector<float> rest = table.defaultPose(), peaks(rest.size());
    engine.stabilize(rest);
    for (int frame = 1; frame < 20 * 60; ++frame) {
        std::vector<float> pose = table.defaultPose();
        const float time = static_cast<float>(frame) / 60;
        for (std::size_t i = 0; i < inputs.size(); ++i) {
            float wave = 0;
            for (float share = 0.5f; const float rate : rates[i])
                wave += std::sin(rate * time) * std::exchange(share, share * 0.6f);
            pose[inputs[i]] = table[inputs[i]].clamped(
                pose[inputs[i]] + strength * smoothStep(time) * wave * table[inputs[i]].halfRange());
        }
        engine.play(pose, 1.0f / 60);
        for (int i = 0; i < table.size(); ++i)
            peaks[i] = std::max(peaks[i], std::abs(pose[i] - rest[i]) / table[i].halfRange());
    }
    return peaks;
}

} // namespace furiko::test
