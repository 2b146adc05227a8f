#pragma once

#include "furiko/core/image.h"
#include "furiko/formats/bytes.h"

namespace furiko {

/// Decoding textures is most of the cost of opening a model.
enum class Pixels { Skip, Load };

/// All the textures of a model may have this many pixels together.
inline constexpr std::int64_t texturePixelLimit = std::int64_t{2} * Image::sideLimit * Image::sideLimit;

/// It keeps the PNG, so that it can be written again as it was. Throws Error.
Texture textureFrom(std::string png, const std::filesystem::path &file, Pixels pixels);

} // namespace furiko
