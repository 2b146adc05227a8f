#pragma once

#include "furiko/formats/bytes.h"
#include "furiko/model/sound.h"

namespace furiko {

inline constexpr std::uintmax_t soundSizeLimit = 256 * megabyte;

/// Reads a WAV or an MP3 of up to ten minutes, and mixes its channels. Throws Error. `file` is for messages.
Sound readSound(std::string_view bytes, const std::filesystem::path &file);

} // namespace furiko
