#pragma once

#include "furiko/document/model_source.h"
#include "furiko/formats/bytes.h"
#include "furiko/model/model.h"
#include "furiko/physics/group.h"

namespace furiko {

/// The files of a model that came as none. The model3.json is called `manifestName`, and the others are named
/// after it.
ModelSource runtimeFiles(const Model &model, const PhysicsSet &physics, const std::string &manifestName);

} // namespace furiko
