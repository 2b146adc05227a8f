#pragma once

#include "furiko/tuning/comparison.h"

namespace furiko {

/// Sums up the groups of a comparison by the part of the model that they move.
std::vector<Comparison::Part> partsOf(const Comparison &comparison, const Document &before,
                                      const Document &after);

} // namespace furiko
