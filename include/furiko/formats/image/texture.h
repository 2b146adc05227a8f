#pragma once

#include "furiko/core/image.h"
#include "furiko/formats/bytes.h"

namespace furiko {

/// Decoding textures is most of the cost of opening a model.
enum class Pixels { Skip, Load };

/// All the textures of a model may have this many pixels together.
inline constexpr std::int64_t texturePixelLimit = std::int64_t{2} * Image::sideLimit * Image::sideLimit;

// A texture is a PNG, a WebP or a JPEG, whatever its name, of up to Image::sideLimit each way. Each throws
// Error.

/// From its header alone.
ImageSize textureSize(std::string_view bytes, const std::filesystem::path &file);
Image readTexture(std::string_view bytes, const std::filesystem::path &file, Pixels pixels);

} // namespace furiko
