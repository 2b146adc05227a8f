#pragma once

#include "furiko/physics/group.h"

#include <span>
#include <string>
#include <vector>

namespace furiko {

/// Returns the group at `index` and every earlier group that affects its inputs or outputs, in order. Playing
/// these alone gives that group the same swing as playing all groups.
std::vector<const Group *> withUpstream(std::span<const Group *const> groups, int index);

/// Returns the parameters that the host must move to make the group at `index` swing: those that the group
/// and its upstream groups read, and that no group drives. Each is listed once.
std::vector<std::string> hostInputs(std::span<const Group *const> groups, int index);

/// Returns those parameters for all of the groups.
std::vector<std::string> hostInputs(std::span<const Group *const> groups);

} // namespace furiko
