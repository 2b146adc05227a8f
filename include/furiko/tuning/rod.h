#pragma once

#include "furiko/physics/group.h"

namespace furiko {

// For small swings one segment is a damped oscillator, whose period and decay follow from its values and from
// the frame rate. docs/physics.md has the formula.

/// Returns a segment that swings once in `period` seconds at `fps`. `damping` is the damping ratio, below 1.
Segment rodWith(float length, float period, float damping, float fps);

/// Returns a segment that creeps after the tilt of gravity, about `lag` seconds late.
Segment followerWith(float length, float lag, float fps);

/// Returns the factor on a group's tilt with which its top segment swings as far at the rate `to` as at
/// `from`. Runtimes turn a rod by a fifth of each step's change of tilt, which is a harder push at a higher
/// rate.
float tiltFactor(const Segment &top, float from, float to);

/// Returns the segment that swings at the rate `to` as this one does at the rate `from`. A swing dies down
/// `damping` times as fast.
Segment atRate(Segment segment, float from, float to, float damping = 1);

/// Returns the segment that swings `speed` times as often, and whose swing lasts `bounce` times as long, as
/// far as a mobility of 1 allows. One that creeps back without swinging does so `speed` times as fast.
Segment retuned(const Segment &segment, float fps, float speed, float bounce);

/// Returns the share of the wished `bounce` that retuned() gives. It is below 1 where mobility runs out.
float shareOfBounceMet(const Segment &segment, float fps, float speed, float bounce);

} // namespace furiko
