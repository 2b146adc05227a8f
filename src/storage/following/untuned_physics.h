#pragma once

#include "furiko/core/shared.h"
#include "furiko/physics/group.h"
#include "furiko/storage/files.h"

namespace furiko {

/// If Furiko tuned the physics file into what it is now, in this run or an earlier one, this returns the
/// physics that was there before. That is what Cubism Editor is likely to write there again.
std::optional<Shared<PhysicsSet>> physicsBeforeTuning(const SourceFile &file);

} // namespace furiko
