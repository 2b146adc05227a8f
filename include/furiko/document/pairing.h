#pragma once

#include "furiko/physics/group.h"

#include <optional>
#include <span>

namespace furiko {

/// Returns, for each of `groups`, the index of its counterpart in `others`, if any. Ids are only numbers in
/// most files, so groups are paired by what they drive, or else by a name that is more than a number.
std::vector<std::optional<int>> pairGroups(std::span<const Group> groups, std::span<const Group> others);

} // namespace furiko
