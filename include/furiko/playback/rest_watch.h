#pragma once

#include "furiko/physics/engine.h"
#include "furiko/playback/scene.h"

#include <array>

namespace furiko {

/// Detects when a scene has stopped moving visibly.
class RestWatch
{
public:
    RestWatch() = default;
    explicit RestWatch(const Scene &scene);

    /// Call this after each frame, with the scene that the watch was made for.
    void note(const Scene &scene, const Engine &engine, std::span<const float> values, float seconds);
    void wake();
    bool isAtRest() const;

private:
    /// A test passes once no parameter and no tip has strayed by `share` of its size for `wait` seconds.
    struct Test {
        float share = 0;
        float wait = 0;
        std::vector<float> values;
        std::vector<Vec2> tips;
        float quiet = 0;
    };

    // The second test catches an endless tremble, which the dead zone can cause.
    std::array<Test, 2> m_tests{{{0.001f, 0.6f}, {0.03f, 4}}};
};

} // namespace furiko
