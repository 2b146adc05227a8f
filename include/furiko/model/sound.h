#pragma once

#include "furiko/core/geometry.h"

#include <vector>

namespace furiko {

/// Holds a decoded sound with one channel.
struct Sound {
    int rate = 48'000;
    std::vector<float> samples; ///< They run from -1 to 1.

    float seconds() const { return static_cast<float>(samples.size()) / static_cast<float>(rate); }
    std::span<const float> between(float from, float to) const;
};

/// Returns how far a mouth opens for a sound, from 0 to 1, as a point for each frame. It is shut at both ends
/// and in the pauses, and wide open in the loud syllables, however loud the recording is.
std::vector<Vec2> mouthOpeningsOf(const Sound &sound, float fps);

} // namespace furiko
