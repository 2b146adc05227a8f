#pragma once

#include "furiko/formats/bytes.h"
#include "furiko/physics/group.h"
#include "furiko/playback/model.h"

namespace furiko {

/// A model as runtimes load it. The model3.json is called `manifestName` and is last. The others are
/// named after it, and have none of the `reserved` names in any letter case.
std::vector<NamedBytes> runtimeFiles(const Model &model, const PhysicsSet &physics,
                                     const std::string &manifestName,
                                     std::span<const std::string> reserved = {});

} // namespace furiko
