#pragma once

#include "furiko/core/texture.h"
#include "furiko/formats/bytes.h"

namespace furiko {

/// Decoding textures is most of the cost of opening a model.
enum class Pixels {
    Skip,
    Load,
    Later, ///< When they are first needed, unless they are so small that it takes no time.
};

/// All the textures of a model may have this many pixels together.
inline constexpr std::int64_t texturePixelLimit = std::int64_t{2} * Image::sideLimit * Image::sideLimit;

// A texture is a PNG, a WebP or a JPEG, whatever its name, of up to Image::sideLimit each way. Each throws
// Error.

/// From its header alone.
ImageSize textureSize(std::string_view bytes, const std::filesystem::path &file);
Image readTexture(std::string_view bytes, const std::filesystem::path &file, Progress &progress);

/// Lets `edit` change the pixels, which have straight alpha, and writes them in the format that they came in.
/// Returns nothing if `edit` returns false.
std::optional<std::string> editTexture(std::string_view bytes, const std::filesystem::path &file,
                                       const std::function<bool(Image &straight)> &edit);

/// What reads a texture's file when it is asked to; or, with Pixels::Skip, gives the stand-in.
Texture::Decoder decoderOf(Shared<std::string> bytes, std::filesystem::path file, Pixels pixels);
/// Decodes them, unless that is for later. `pixelCount` is of them all.
void decodeIfDue(const Textures &textures, std::int64_t pixelCount, Pixels pixels);
/// A warning for each that turns out to be damaged. It decodes them.
Diagnostics faultsOf(const Textures &textures);

/// The bytes that each is stored as, which it owns. Those that came from no file become PNGs, on all cores.
std::vector<std::string_view> filesOf(const Textures &textures);

inline constexpr Message noTexture{Severity::Warning, "texture-unreadable",
                                   FURIKO_TEXT("a texture is shown as grey")};

} // namespace furiko
