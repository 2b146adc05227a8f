#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/core/image.h"
#include "image/png_chunks.h"

#include <webp/encode.h>

#include <cmath>

namespace furiko {

inline constexpr Message videoFailed{Severity::Error, "cannot-write",
                                     FURIKO_TEXT("the video cannot be encoded")};

inline void requireEncoded(bool succeeded)
{
    if (!succeeded)
        throw Error({videoFailed});
}

/// Returns when a frame begins. Each time is rounded by itself, so the errors do not add up.
inline std::int64_t ticksAt(int frame, float fps, int ticksPerSecond)
{
    return std::llround(static_cast<double>(frame) * ticksPerSecond / fps);
}

/// Holds a picture as planes of Y, U, V and alpha, by BT.601 with U and V at half size. The colours of its
/// edges reach into the clear pixels, so that compression leaves no dark fringe.
class YuvaPicture
{
public:
    explicit YuvaPicture(Image image)
    {
        unpremultiply(image.pixels);
        requireEncoded(WebPPictureInit(&planes) != 0);
        planes.width = image.width;
        planes.height = image.height;
        requireEncoded(WebPPictureImportRGBA(&planes,
                                             reinterpret_cast<const std::uint8_t *>(image.pixels.data()),
                                             4 * image.width)
                       != 0);
        WebPCleanupTransparentArea(&planes);
    }
    YuvaPicture(const YuvaPicture &) = delete;
    ~YuvaPicture() { WebPPictureFree(&planes); }

    WebPPicture planes{}; ///< An opaque picture has no plane of alpha.
};

} // namespace furiko
