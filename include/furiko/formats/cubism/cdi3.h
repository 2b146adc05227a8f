#pragma once

#include "furiko/formats/bytes.h"
#include "furiko/formats/text/json.h"
#include "furiko/rig/rig.h"

namespace furiko {

/// Returns the rig with the names and folders that a cdi3.json gives its parameters and parts. Throws Error.
Rig withDisplayNames(Rig rig, std::string_view bytes, const std::filesystem::path &file);

std::string writeCdi3(const Rig &rig);

/// Writes into a cdi3.json the names and folders that differ between `before` and `rig`, matched by id.
void updateCdi3(Json &file, const Rig &rig, const Rig &before);

} // namespace furiko
