#pragma once

#include "furiko/core/image.h"
#include "furiko/core/progress.h"
#include "furiko/formats/bytes.h"

namespace furiko {

inline constexpr std::uintmax_t pngSizeLimit = 512 * megabyte;

// Failures throw Error. `file` is only for messages.

/// Returns the size of a PNG, reading only its header.
ImageSize pngSize(std::string_view bytes, const std::filesystem::path &file);
/// Returns the ICC profile, which reading the pixels ignores, as runtimes do. It is empty if there is none.
std::string pngProfile(std::string_view bytes, const std::filesystem::path &file);

/// Reads any kind of PNG up to Image::sideLimit each way. Like runtimes, it ignores gamma and profiles.
Image readPng(std::string_view bytes, const std::filesystem::path &file);
Image readPng(std::string_view bytes, const std::filesystem::path &file, Progress &progress);

std::string writePng(const Image &image);

// These two leave alpha straight, as it is in the file, so that no pixel changes on the way through.
Image readStraightPng(std::string_view bytes, const std::filesystem::path &file);
std::string writeStraightPng(const Image &straight);

/// Writes a PNG with the colours of the edges spread into the blank pixels around them. Some runtimes filter
/// a texture before they premultiply it, and would otherwise draw dark fringes.
std::string writeTexturePng(const Image &image);

} // namespace furiko
