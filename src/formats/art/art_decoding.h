#pragma once

#include "furiko/formats/art/layered_art.h"

#include <functional>

namespace furiko {

// The readers of layered art share these functions.

/// Holds the names that PSD, OpenRaster and Krita give a blend mode.
struct BlendName {
    ColorBlend blend;
    std::string_view psd;
    std::string_view openRaster;
    std::string_view krita;
};
extern const std::array<BlendName, 18> artBlendNames;

/// Returns the blend mode of that name, and adds a notice if runtimes lack it or only the newest have it.
ColorBlend blendNamed(std::string_view name, std::string_view BlendName::*format, const std::string &layer,
                      const std::filesystem::path &file, Diagnostics &notes);

/// Throws before any decoding if layers with this many pixels would take too long to decode.
void limitDecoding(std::int64_t pixels, const std::filesystem::path &file);

/// Reads a PNG as its painter saw it.
Image readArtPng(std::string_view bytes, const std::filesystem::path &file);

/// Calls `decode` in parallel for each layer that is no folder, and stores the images, trimmed and within
/// Art::pixelLimit.
void decodeLayers(Art &art, const std::filesystem::path &file, Progress &progress,
                  const std::function<Image(int layer)> &decode);

} // namespace furiko
