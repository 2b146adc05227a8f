#pragma once

#include "furiko/formats/bytes.h"
#include "furiko/formats/text/json.h"
#include "furiko/rig/rig.h"

namespace furiko {

/// The rig with the names and folders that a cdi3.json gives its parameters and parts. Throws Error.
Rig withDisplayNames(Rig rig, std::string_view bytes, const std::filesystem::path &file);

std::string writeCdi3(const Rig &rig);

/// Gives the entries of a cdi3.json the names and folders that `rig` has and `before` had not, by their ids.
void updateCdi3(Json &file, const Rig &rig, const Rig &before);

} // namespace furiko
