#pragma once

#include "furiko/core/image.h"

#include <iosfwd>
#include <memory>

namespace furiko {

struct VideoShape {
    ImageSize size;
    float fps = 30;
    int frameCount = 1;
};

/// Encodes pictures as they come, and keeps none of them. Failures throw Error.
class VideoWriter
{
public:
    VideoWriter() = default;
    VideoWriter(const VideoWriter &) = delete;
    virtual ~VideoWriter() = default;

    /// Adds the next few frames, which may be encoded on all cores.
    virtual void add(std::span<const Image> frames) = 0;
    virtual void finish() = 0;
};

// Each of these keeps transparency, and all but WebM say that they loop for ever. `out` must be able to seek.

/// Writes VP9, with its alpha as a second stream.
std::unique_ptr<VideoWriter> webmWriter(std::ostream &out, const VideoShape &shape);
std::unique_ptr<VideoWriter> webpWriter(std::ostream &out, const VideoShape &shape);
/// Programs that know only still PNGs show the first frame.
std::unique_ptr<VideoWriter> apngWriter(std::ostream &out, const VideoShape &shape);
/// All frames share the colours that suit `samples`, so that nothing flickers. A pixel is clear or opaque.
std::unique_ptr<VideoWriter> gifWriter(std::ostream &out, const VideoShape &shape,
                                       std::span<const Image> samples);

} // namespace furiko
