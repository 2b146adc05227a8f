#pragma once

#include "furiko/formats/text/json.h"

// What a new .vtube.json starts from. VTube Studio has no schema, so the members, their order and their
// values are those of files that it has written itself.
namespace furiko {

/// The file has no mapping and no hotkey. It has no ModelSaveMetadata, which tells what VTube Studio saved
/// it.
Json defaultVtube();
Json defaultVtubeMapping();
Json defaultVtubeHotkey();

} // namespace furiko
