#pragma once

#include "furiko/physics/group.h"

#include <optional>
#include <span>

namespace furiko {

/// For each of `groups`, which of `others` stands for the same thing, if any does. Ids are only numbers in
/// most files, so it goes by what they drive, and failing that by a name that is more than a number.
std::vector<std::optional<int>> pairGroups(std::span<const Group> groups, std::span<const Group> others);

} // namespace furiko
