#pragma once

#include "furiko/core/texture.h"
#include "furiko/formats/bytes.h"

namespace furiko {

/// Says when to decode textures, which is most of the cost of opening a model.
enum class Pixels {
    Skip,
    Load, ///< A model's checksums are tested at once, and its textures are decoded when first needed.
    Show, ///< This also decodes the textures at once if they are so small that it takes no time.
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

/// Returns a texture that reads its file on demand, or with Pixels::Skip gives a placeholder. A file that no
/// checksums vouch for is decoded at once, so that its damage is known. `kept` is what Texture::file() gives.
Texture textureIn(const Shared<std::string> &bytes, const std::filesystem::path &file, Pixels pixels,
                  std::optional<Shared<std::string>> kept = {});
/// Decodes the textures if `pixels` asks for that. `pixelCount` is their total.
void decodeIfDue(const Textures &textures, std::int64_t pixelCount, Pixels pixels);
/// Returns a warning for each texture that decoding has found to be damaged.
Diagnostics faultsOf(const Textures &textures);
/// Does the work, and returns those of the warnings that it has brought to light.
Diagnostics faultsFoundBy(const std::function<void()> &work, Textures textures);

/// Returns each texture's file bytes, which it owns. Textures with no file are encoded as PNGs on all cores.
std::vector<std::string_view> filesOf(const Textures &textures);

inline constexpr Message noTexture{Severity::Warning, "texture-unreadable",
                                   FURIKO_TEXT("a texture is shown as grey")};

} // namespace furiko
