#pragma once

#include "furiko/formats/bytes.h"

#include <span>

// These functions make the changes that the check's fixes need in a model's JSON files. Each returns the file
// in Cubism Editor's layout, keeps every unrelated member, and throws Error.
namespace furiko {

/// Puts the Motions of a model3.json, which are a list, into groups. A file with "idle" in its name goes into
/// the group Idle, and any other into the group without a name, as Cubism Viewer has it.
std::string withMotionsGrouped(std::string_view manifest, const std::filesystem::path &file);

std::string withTexturesListed(std::string_view manifest, const std::filesystem::path &file,
                               std::span<const std::string> textures);

} // namespace furiko
