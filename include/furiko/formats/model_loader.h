#pragma once

#include "furiko/formats/model3.h"
#include "furiko/playback/model.h"

namespace furiko {

/// Decoding textures is most of the cost of opening a model.
enum class Pixels { Skip, Load };

/// All the textures of a model may have this many pixels together.
inline constexpr std::int64_t texturePixelLimit = std::int64_t{2} * Image::sideLimit * Image::sideLimit;

/// It keeps the PNG, so that it can be written again as it was. Throws Error.
Texture textureFrom(std::string png, const std::filesystem::path &file, Pixels pixels);

/// Reads what a manifest names, but for the physics. Throws Error if the moc3 cannot be read; trouble with
/// any other file is a warning in `notes`.
Model loadModel(const Manifest &manifest, Pixels pixels, Diagnostics &notes);

} // namespace furiko
