#pragma once

#include "furiko/physics/engine.h"
#include "furiko/playback/scene.h"

#include <array>

namespace furiko {

/// Tells when a scene has stopped moving, as far as anyone could see.
class RestWatch
{
public:
    RestWatch() = default;
    explicit RestWatch(const Scene &scene);

    /// After each frame. `scene` is the one that it was made for.
    void note(const Scene &scene, const Engine &engine, std::span<const float> values, float seconds);
    void wake();
    bool isAtRest() const;

private:
    /// It is met once no parameter and no tip has strayed by `share` of its size for `wait` seconds.
    struct Test {
        float share = 0;
        float wait = 0;
        std::vector<float> values;
        std::vector<Vec2> tips;
        float quiet = 0;
    };

    // The second is for a tremble that never ends, which the dead zone can feed.
    std::array<Test, 2> m_tests{{{0.001f, 0.6f}, {0.03f, 4}}};
};

} // namespace furiko
