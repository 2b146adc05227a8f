#pragma once

#include "furiko/core/image.h"

#include <functional>
#include <string>

namespace furiko {

/// Returns whether ffmpeg is on the PATH. Furiko has no video encoder of its own.
bool canEncodeMp4();
/// Encodes H.264 video that chat apps can play. `frameAt` is called for each frame in turn, and must return
/// opaque images with even sides. Throws Error.
std::string encodeMp4(ImageSize size, int fps, int frameCount,
                      const std::function<const Image &(int frame)> &frameAt);

} // namespace furiko
