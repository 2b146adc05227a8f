#pragma once

#include "furiko/document/model_source.h"
#include "furiko/formats/archive/packed_folder.h"

namespace furiko {

// Which files a model consists of: those that it names, and those that lie loose with it. None is parsed here
// but the model3.json files. Each throws Error.

/// `entry` is a model3.json, or a moc3 that none names.
ModelSource gatherModel(const std::filesystem::path &entry, Diagnostics &notes);
/// The model that is nearest the top of a zip. `file` is for messages.
ModelSource gatherModel(const PackedFolder &zip, const std::filesystem::path &file, Diagnostics &notes);

/// The model3.json files that are nearest the top of a folder, or else the moc3 files.
std::vector<std::filesystem::path> modelsIn(const std::filesystem::path &folder);

} // namespace furiko
