#pragma once

#include "furiko/physics/drive.h"
#include "furiko/physics/group.h"

#include <functional>

namespace furiko {

/// Views how one pendulum bent in each frame, as Engine::bend() gives it. The view does not own its data.
struct Bends {
    const float *data = nullptr;
    int frameCount = 0;
    std::size_t frameStride = 0;
    std::size_t segmentStride = 0;

    /// Returns the bend in radians. `segment` counts from 1.
    float at(int frame, int segment) const
    {
        return data[frame * frameStride + (segment - 1) * segmentStride];
    }
};

enum class Threads { One, All };

/// Swings many candidate pendulums under one drive, side by side in the widest SIMD lanes that the machine
/// has. It rounds as Engine does.
///
/// `candidates` holds `segmentCount` segments per candidate. `visit` is called once for each candidate, in
/// any order, and with `Threads::All` from several threads at once.
void swingBatch(const Drive &drive, std::span<const Segment> candidates, int segmentCount, Threads threads,
                const std::function<void(int candidate, const Bends &)> &visit);

} // namespace furiko
