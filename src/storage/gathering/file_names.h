#pragma once

#include <string>

// These functions tell what a file beside a model is, by its path from the model's folder alone.

namespace furiko {

bool hasEnding(const std::string &name, std::initializer_list<std::string_view> endings);
/// Returns the name without its folders.
std::string lastPartOf(const std::string &name);

/// Returns whether the system or Furiko left the file: a hidden file, a backup or a project.
bool isSystemFile(const std::string &name);
/// Returns whether the file is an archive, or something that a rigger or an illustrator works from.
bool isWorkingFile(const std::string &name);
/// Returns whether a streaming app keeps the file beside a model. It is false for a .vtube.json.
bool isSideFile(const std::string &name);
/// Returns whether the file is a read-me or a licence, in English, Japanese, Chinese or Korean. Its name may
/// start with that of the `model`.
bool isReadMe(const std::string &name, const std::string &model);
/// Returns whether the file is JSON whose name does not say what kind.
bool isUnlabelledJson(const std::string &name);

} // namespace furiko
