#pragma once

#include "furiko/core/image.h"

#include <functional>
#include <string>

namespace furiko {

/// Whether ffmpeg is on the PATH. Furiko holds no video encoder of its own.
bool canEncodeMp4();
/// H.264, as chat apps play it. `frameAt` is asked for each frame in turn; they are opaque, and their sides
/// are even. Throws Error.
std::string encodeMp4(ImageSize size, int fps, int frameCount,
                      const std::function<const Image &(int frame)> &frameAt);

} // namespace furiko
