#pragma once

#include "arguments/arguments.h"

namespace furiko {

/// {take} or {source, number}, with any other members.
Members takeMembers(const Members &more = {});
Shared<Take> takeArgument(const Call &call, Diagnostics &notes);

} // namespace furiko
