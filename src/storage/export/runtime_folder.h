#pragma once

#include "furiko/document/model_source.h"
#include "furiko/formats/bytes.h"
#include "furiko/model/model.h"
#include "furiko/physics/group.h"

namespace furiko {

/// Returns the files for a model that had none. They are named after `manifestName`, the model3.json.
ModelSource runtimeFiles(const Model &model, const PhysicsSet &physics, const std::string &manifestName);

} // namespace furiko
