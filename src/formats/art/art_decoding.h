#pragma once

#include "furiko/formats/art/layered_art.h"

#include <functional>

namespace furiko {

// What the readers of layered art share.

/// A blend mode as a PSD and as OpenRaster name it.
struct BlendName {
    ColorBlend blend;
    std::string_view psd;
    std::string_view openRaster;
};
extern const std::array<BlendName, 16> artBlendNames;

/// The mode of that name, with a notice if runtimes lack it or only the newest have it.
ColorBlend blendNamed(std::string_view name, std::string_view BlendName::*format, const std::string &layer,
                      const std::filesystem::path &file, Diagnostics &notes);

/// Refuses before the work if layers of so many pixels would take too long to decode.
void limitDecoding(std::int64_t pixels, const std::filesystem::path &file);

/// Gives each layer that is no folder what `decode` makes of it, side by side, trimmed and within
/// Art::pixelLimit.
void decodeLayers(Art &art, const std::filesystem::path &file, Progress &progress,
                  const std::function<Image(int layer)> &decode);

} // namespace furiko
