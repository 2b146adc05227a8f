#include "furiko/model/model.h"

#include "furiko/model/motion.h"

namespace furiko {

bool Model::operator==(const Model &) const = default;

} // namespace furiko
