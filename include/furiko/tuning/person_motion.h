#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/model/face_take.h"

namespace furiko {

/// Test motions that move as a streamer does: a face, within `usualHeadAngles` and with a tracker's jitter.
enum class PersonMotion { Talking, Listening, Laughing, Singing, HeadShake };

inline constexpr std::array personMotions{PersonMotion::Talking, PersonMotion::Listening,
                                          PersonMotion::Laughing, PersonMotion::Singing,
                                          PersonMotion::HeadShake};
inline constexpr std::array personMotionNames{FURIKO_TEXT("Talking"), FURIKO_TEXT("Listening"),
                                              FURIKO_TEXT("Laughing"), FURIKO_TEXT("Singing"),
                                              FURIKO_TEXT("Head shake")};

/// It starts from rest, and is back there after so long.
float secondsOf(PersonMotion motion);
/// The same for a seed on every run.
Face personFace(PersonMotion motion, float time, unsigned seed = 0);
/// The motion, and then some time in which only the jitter is left.
const Shared<Take> &personTake(PersonMotion motion);
/// A face that keeps still, as a tracker sees it.
const Shared<Take> &jitterTake();

} // namespace furiko
