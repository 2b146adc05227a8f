#pragma once

#include "furiko/tuning/group_with_upstream.h"

namespace furiko {

// One pull can happen to cancel a swing, or fall in the dead zone. So settling is judged on several motions,
// which all move the inputs that a test motion moves.

/// Holds a motion, followed by some time at rest.
struct Stimulus {
    PoseSequence script;
    float releaseTime = 0;
};

/// Returns small and large motions both ways: a pull, steps, two shakes, a wander and a person's head shake.
std::vector<Stimulus> motionFamily(const GroupWithUpstream &chain, TestMotion motion, float restSeconds);

/// Returns motions that no search sees, to confirm its answer on. One of them shakes with `period`.
std::vector<Stimulus> unseenMotions(const GroupWithUpstream &chain, TestMotion motion,
                                    std::optional<float> period, float restSeconds);

/// Returns a lively streamer's motions, which must not clip a swing. For Blink, they are blinks of many
/// lengths.
std::vector<Stimulus> livelyMotions(const GroupWithUpstream &chain, TestMotion motion, float restSeconds);

} // namespace furiko
