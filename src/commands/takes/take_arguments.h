#pragma once

#include "arguments/arguments.h"

namespace furiko {

inline constexpr Message notOfAFace{
    Severity::Error, "not-a-face",
    FURIKO_TEXT("this needs a take of a face: one that was recorded from a tracker, or one such as Talking")};

/// {take} or {source, number}, with any other members.
Members takeMembers(const Members &more = {});
Shared<Take> takeArgument(const Call &call, Diagnostics &notes);

} // namespace furiko
