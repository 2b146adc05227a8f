#pragma once

#include "furiko/tuning/group_with_upstream.h"

namespace furiko {

// Solvers fit on random motion, and are judged on other random motion. A parameter's motion depends only on
// its id and the seed, so two rigs that share an input are moved alike.

enum class Temper {
    Gentle, ///< Small, unhurried moves with pauses, as in quiet talk.
    Wild,   ///< Quick moves over the whole range, and shakes.

};

inline constexpr std::array tempers{Temper::Gentle, Temper::Wild};

/// Returns `count` values of one parameter, `fps` a second. The first is its default.
std::vector<float> randomTrack(const Parameter &parameter, Temper temper, unsigned seed, int count,
                               float fps);

/// Returns the same for an unbroken sway, as to music.
std::vector<float> swayingTrack(const Parameter &parameter, Temper temper, unsigned seed, int count,
                                float fps);

/// Returns gentle motion of the chain's inputs, and then as much wild motion.
PoseSequence bothTempers(const GroupWithUpstream &chain, unsigned seed, int seconds);

} // namespace furiko
