#pragma once

#include "furiko/tuning/group_with_upstream.h"

namespace furiko {

// One pull can happen to cancel a swing, or fall in the dead zone. So settling is judged on several motions,
// which all move the inputs that a test motion moves.

/// A motion, and some time at rest after it.
struct Stimulus {
    PoseSequence script;
    float releaseTime = 0;
};

/// With so long at rest after the motion.
Stimulus withRest(Stimulus stimulus, float seconds);

/// Both ways, small and large, a step, a slow shake and a quick one, a wandering head, and a person's head
/// shake.
std::vector<Stimulus> motionFamily(const GroupWithUpstream &chain, TestMotion motion, float restSeconds);

/// Others, which no search sees, to confirm its answer on. One of them shakes with that period.
std::vector<Stimulus> unseenMotions(const GroupWithUpstream &chain, TestMotion motion,
                                    std::optional<float> period, float restSeconds);

/// What a lively streamer does, which a swing should take without clipping. For a blink, blinks of many
/// lengths.
std::vector<Stimulus> livelyMotions(const GroupWithUpstream &chain, TestMotion motion, float restSeconds);

} // namespace furiko
