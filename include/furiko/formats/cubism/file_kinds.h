#pragma once

#include "furiko/formats/cubism/model3.h"

// These functions tell what a file is by its content, whatever it is called. None throws.

namespace furiko {

/// Returns whether the bytes are a model3.json.
bool isManifestText(std::string_view bytes);

/// Returns whether the bytes are the kind of file that the model3.json expects under the name `named`: a
/// picture for a texture, a sound for a sound, and so on.
bool isWhatItIsNamedAs(const Manifest &manifest, const std::string &named, std::string_view bytes);

bool isPicture(std::string_view bytes);

/// Returns whether a texture has its header but not its end, as while another program is writing it.
bool isCutOffPicture(std::string_view bytes);

/// Returns whether a motion3.json is the recording of someone's face.
bool isRecordedFace(std::string_view bytes);

} // namespace furiko
