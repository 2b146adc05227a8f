#include "furiko/playback/idle.h"

#include "furiko/core/math.h"
#include "furiko/core/standard_parameters.h"

namespace furiko {

namespace {

struct Wave {
    Standard parameter;
    double offset, peak, cycleSeconds;
};

constexpr std::array<Wave, 5> breathWaves{{
    {Standard::AngleX, 0, 15, 6.5345},
    {Standard::AngleY, 0, 8, 3.5345},
    {Standard::AngleZ, 0, 10, 5.5345},
    {Standard::BodyAngleX, 0, 4, 15.5345},
    {Standard::Breath, 0.5, 0.5, 3.2345},
}};

} // namespace

void Breath::bind(const ParameterTable &table)
{
    for (std::size_t i = 0; i < breathWaves.size(); ++i)
        m_targets[i] = Nudge(table, indexOf(table, breathWaves[i].parameter));
}

void Breath::apply(std::span<float> pose) const
{
    for (std::size_t i = 0; i < breathWaves.size(); ++i) {
        const Wave &wave = breathWaves[i];
        const double phase = 2 * std::numbers::pi * m_time / wave.cycleSeconds;
        m_targets[i].add(pose, static_cast<float>(0.5 * (wave.offset + wave.peak * math::sin(phase))));
    }
}

float eyeOpenness(float seconds)
{
    constexpr float closing = 0.1f;
    constexpr float opening = 0.15f;
    const float whileClosing = 1 - seconds / closing;
    const float whileOpening = 1 - (blinkSeconds - seconds) / opening;
    return std::clamp(std::max(whileClosing, whileOpening), 0.0f, 1.0f);
}

void Blink::advance(float seconds)
{
    constexpr unsigned longestPauseMs = 7000;
    m_time += seconds;
    if (m_time > blinkSeconds)
        m_time = -static_cast<float>(m_random() % longestPauseMs) / 1000;
}

} // namespace furiko
