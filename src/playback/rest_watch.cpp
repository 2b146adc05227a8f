#include "furiko/playback/rest_watch.h"

namespace furiko {

RestWatch::RestWatch(const Scene &scene)
{
    for (Test &test : m_tests) {
        test.values = scene.parameters->defaultPose();
        test.tips.resize(scene.groups.size());
        if (scene.fps > 0) // At a very low rate a step can be longer than the wait.
            test.wait = std::max(test.wait, std::min(3 / scene.fps, 5.0f));
    }
}

void RestWatch::note(const Scene &scene, const Engine &engine, std::span<const float> values, float seconds)
{
    for (Test &test : m_tests) {
        test.quiet += seconds;
        for (int i = 0; i < scene.parameters->size(); ++i) {
            if (std::abs(values[i] - test.values[i]) > test.share * (*scene.parameters)[i].halfRange()) {
                test.values[i] = values[i];
                test.quiet = 0;
            }
        }
        for (int i = 0; i < std::ssize(scene.groups); ++i) {
            const Vec2 tip = engine.position(i, scene.groups[i].group->segmentCount());
            if (norm(tip - test.tips[i]) > test.share * norm(tip)) {
                test.tips[i] = tip;
                test.quiet = 0;
            }
        }
    }
}

void RestWatch::wake()
{
    for (Test &test : m_tests)
        test.quiet = 0;
}

bool RestWatch::isAtRest() const
{
    return std::ranges::any_of(m_tests, [](const Test &test) { return test.quiet >= test.wait; });
}

} // namespace furiko
