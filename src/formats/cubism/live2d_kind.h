#pragma once

#include "furiko/formats/text/json.h"

namespace furiko {

/// Throws an Error that says which other kind of Live2D file `root` is, if it is one.
/// `expected` is the kind that the reader wants, such as "physics3.json".
void refuseOtherKinds(const JsonNode &root, std::string_view expected);

} // namespace furiko
