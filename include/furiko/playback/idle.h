#pragma once

#include "furiko/playback/steering.h"

#include <array>
#include <random>

namespace furiko {

/// The slow sway of head, body and chest that Cubism's sample applications add.
class Breath
{
public:
    void bind(const ParameterTable &table);
    void advance(float seconds) { m_time += seconds; }
    void apply(std::span<float> pose) const;

private:
    std::array<Nudge, 5> m_targets;
    double m_time = 0;
};

/// How long a blink takes, from open to open.
inline constexpr float blinkSeconds = 0.3f;

/// How open the eyes are, 1 to 0, `seconds` after a blink began.
float eyeOpenness(float seconds);

/// Blinks after pauses of up to seven seconds. The pauses are the same on every run.
class Blink // NOLINT(bugprone-random-generator-seed)
{
public:
    void advance(float seconds);
    float openness() const { return eyeOpenness(m_time); }

private:
    std::minstd_rand m_random;
    float m_time = -2; ///< Since the blink began; negative during the pause before it.
};

} // namespace furiko
