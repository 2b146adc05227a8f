#pragma once

#include "furiko/playback/steering.h"

#include <array>
#include <random>

namespace furiko {

/// Adds the slow sway of head, body and chest that Cubism's sample applications have.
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

/// A blink takes this long, from open to open.
inline constexpr float blinkSeconds = 0.3f;

/// Returns how open the eyes are, from 1 (open) to 0 (closed), `seconds` after a blink began.
float eyeOpenness(float seconds);

/// Blinks after pauses of up to seven seconds. The pauses are the same on every run.
class Blink // NOLINT(bugprone-random-generator-seed)
{
public:
    void advance(float seconds);
    float openness() const { return eyeOpenness(m_time); }

private:
    std::minstd_rand m_random;
    float m_time = -2; ///< This counts seconds since the blink began, and is negative in the pause before.
};

} // namespace furiko
