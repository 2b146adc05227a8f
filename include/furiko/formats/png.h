#pragma once

#include "furiko/core/image.h"
#include "furiko/formats/files.h"

namespace furiko {

inline constexpr std::uintmax_t pngSizeLimit = 512 * megabyte;

// Failures throw Error. `file` is only for messages.

/// How many pixels a PNG has, from its header alone.
std::int64_t pngPixelCount(std::string_view bytes, const std::filesystem::path &file);

/// Any kind of PNG up to Image::sideLimit each way. Values are taken as stored, whatever its gamma or
/// profile, as runtimes take them.
Image readPng(std::string_view bytes, const std::filesystem::path &file);

std::string writePng(const Image &image);

} // namespace furiko
