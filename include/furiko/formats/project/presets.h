#pragma once

#include "furiko/document/presets.h"
#include "furiko/formats/bytes.h"

namespace furiko {

inline constexpr std::uintmax_t presetsSizeLimit = 8 * megabyte;
inline constexpr Message presetSkipped{Severity::Warning, "preset-skipped",
                                       FURIKO_TEXT("a preset is skipped")};

/// Skips a broken preset with a warning in `notes`. Throws Error if the whole file is broken.
std::vector<Preset> readPresets(std::string_view bytes, const std::filesystem::path &file,
                                Diagnostics &notes);
std::string writePresets(std::span<const Preset> presets);

} // namespace furiko
