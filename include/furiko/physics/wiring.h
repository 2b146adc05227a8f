#pragma once

#include "furiko/physics/group.h"

#include <span>
#include <string>
#include <vector>

namespace furiko {

/// The group at `index` and every earlier one that has a say in its inputs or outputs, in order.
/// Playing these alone gives that group the same swing as playing all.
std::vector<const Group *> withUpstream(std::span<const Group *const> groups, int index);

/// The parameters that the group at `index` and those upstream read, and that no group drives: what the host
/// must move to make it swing. Each is listed once.
std::vector<std::string> hostInputs(std::span<const Group *const> groups, int index);

} // namespace furiko
