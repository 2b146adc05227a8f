#pragma once

#include "furiko/formats/files.h"
#include "furiko/physics/group.h"
#include "furiko/playback/model.h"

namespace furiko {

/// A model as runtimes load it. The model3.json is called `manifestName` and is last, so that a folder which
/// is written in order never names a file that is not there yet. The others are named after it.
std::vector<NamedBytes> runtimeFiles(const Model &model, const PhysicsSet &physics,
                                     const std::string &manifestName);

} // namespace furiko
