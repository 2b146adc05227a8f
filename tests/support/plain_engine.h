#pragma once

#include "furiko/core/parameters.h"
#include "furiko/physics/group.h"

#include <span>

namespace furiko::test {

/// Implements the rules of docs/physics.md one by one, with no thought for speed beyond looking parameters up
/// once. The real engine's results and speed are compared with this engine's.
class PlainEngine
{
public:
    PlainEngine(std::span<const Group *const> groups, ParameterTable parameters, float fps);

    void play(std::span<float> pose, float seconds);
    void stabilize(std::span<float> pose);
    void setWind(Vec2 wind) { m_wind = wind; }

private:
    struct Chain {
        Group group;
        std::vector<int> inputs, outputs; ///< These hold the parameter index of each input and output.
        std::vector<Vec2> positions, velocities;
        std::vector<float> previousRaw, currentRaw;
        Vec2 rememberedGravity{0, 1};
    };

    Vec2 placeRoot(Chain &chain, std::span<const float> pose) const;
    void step(Chain &chain, float seconds);
    static float rawValue(const Chain &chain, const Output &output);
    void write(const Chain &chain, std::size_t output, float raw, std::span<float> pose) const;

    ParameterTable m_parameters;
    float m_fps;
    Vec2 m_wind;
    std::vector<Chain> m_chains;
    std::vector<float> m_held, m_working;
    float m_leftover = 0;
    bool m_stepped = false;
};

} // namespace furiko::test
