#pragma once

#include "furiko/core/texture.h"
#include "furiko/formats/bytes.h"

namespace furiko {

/// Says when to decode textures, which is most of the cost of opening a model.
enum class Pixels {
    Skip,
    Load,
    Later, ///< Textures are decoded when first needed, unless they are so small that it takes no time.
};

/// All the textures of a model may have this many pixels together.
inline constexpr std::int64_t texturePixelLimit = std::int64_t{2} * Image::sideLimit * Image::sideLimit;

// A texture is a PNG, WebP or JPEG, whatever its name, up to Image::sideLimit each way. Failures throw Error.

/// Returns the size of a texture, reading only its header.
ImageSize textureSize(std::string_view bytes, const std::filesystem::path &file);
Image readTexture(std::string_view bytes, const std::filesystem::path &file, Progress &progress);

/// Lets `edit` change the pixels, which have straight alpha, and writes them in the format that they came in.
/// Returns nothing if `edit` returns false.
std::optional<std::string> editTexture(std::string_view bytes, const std::filesystem::path &file,
                                       const std::function<bool(Image &straight)> &edit);

/// Returns a decoder that reads the texture's file on demand, or with Pixels::Skip gives a placeholder.
Texture::Decoder decoderOf(Shared<std::string> bytes, std::filesystem::path file, Pixels pixels);
/// Decodes the textures, unless `pixels` defers that. `pixelCount` is their total.
void decodeIfDue(const Textures &textures, std::int64_t pixelCount, Pixels pixels);
/// Decodes the textures, and returns a warning for each one that is damaged.
Diagnostics faultsOf(const Textures &textures);

/// Returns each texture's file bytes, which it owns. Textures with no file are encoded as PNGs on all cores.
std::vector<std::string_view> filesOf(const Textures &textures);

inline constexpr Message noTexture{Severity::Warning, "texture-unreadable",
                                   FURIKO_TEXT("a texture is shown as grey")};

} // namespace furiko
