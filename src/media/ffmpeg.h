#pragma once

#include "furiko/media/video.h"

namespace furiko {

/// Holds a new folder among the system's temporary files, and removes it with all that is in it.
class TemporaryFolder
{
public:
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder &) = delete;
    ~TemporaryFolder();

    const std::filesystem::path path;
};

/// Has ffmpeg write H.264 that chat apps can play, from opaque pictures with even sides, or ProRes 4444 with
/// alpha. Both are in BT.709, and say so. Throws Error.
std::unique_ptr<VideoWriter> ffmpegWriter(const std::filesystem::path &file, VideoFormat format,
                                          const VideoShape &shape);

} // namespace furiko
