#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/model/face_take.h"

namespace furiko {

/// These test motions move a face as a streamer does, within `usualHeadAngles` and with a tracker's jitter.
enum class PersonMotion { Talking, Listening, Laughing, Singing, HeadShake };

inline constexpr std::array personMotions{PersonMotion::Talking, PersonMotion::Listening,
                                          PersonMotion::Laughing, PersonMotion::Singing,
                                          PersonMotion::HeadShake};
inline constexpr std::array personMotionNames{FURIKO_TEXT("Talking"), FURIKO_TEXT("Listening"),
                                              FURIKO_TEXT("Laughing"), FURIKO_TEXT("Singing"),
                                              FURIKO_TEXT("Head shake")};

/// Returns how long the motion lasts. Every motion starts and ends at rest.
float secondsOf(PersonMotion motion);
/// Returns the face at `time`. A given seed gives the same motion on every run.
Face personFace(PersonMotion motion, float time, unsigned seed = 0);
/// Returns a take of the motion, followed by some time in which only the jitter is left.
const Shared<Take> &personTake(PersonMotion motion);
/// Returns a take of a face that keeps still, with only a tracker's jitter.
const Shared<Take> &jitterTake();

} // namespace furiko
