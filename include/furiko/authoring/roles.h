#pragma once

#include "furiko/document/recipes.h"
#include "furiko/rig/art.h"

namespace furiko {

/// What a name says that its layer is, in English, Japanese or Chinese, whatever its case, width, side and
/// number. Hair that is said to be neither in front nor behind counts as front hair.
Role roleOfName(std::string_view name);

/// For each layer: that of what it is clipped to, or of its name, or else of its folder.
std::vector<Role> rolesOf(const Art &art);

/// The layer or folder that one is clipped to, by itself or with a folder that it is in.
std::optional<int> clippingBaseOf(const Art &art, int layer);

} // namespace furiko
