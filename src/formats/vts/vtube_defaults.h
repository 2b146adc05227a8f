#pragma once

#include "furiko/formats/text/json.h"

// A new .vtube.json starts from these defaults. VTube Studio has no schema, so the members, their order and
// their values are those of files that it has written itself.
namespace furiko {

/// Returns a file with no mapping, no hotkey and no ModelSaveMetadata, which names the app that saved it.
Json defaultVtube();
Json defaultVtubeMapping();
Json defaultVtubeHotkey();

} // namespace furiko
