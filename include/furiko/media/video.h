#pragma once

#include "furiko/core/progress.h"
#include "furiko/formats/video.h"
#include "furiko/storage/overwrite.h"

namespace furiko {

enum class VideoFormat { WebM, WebP, Gif, Apng, Frames, Mp4, ProRes };

/// Returns the format that a name asks for. A run of # or a %04d in the name of a PNG stands for the number
/// of each frame. Throws Error.
VideoFormat videoFormatOf(const std::filesystem::path &path);
/// Returns the file of one frame, which counts from 0, of a name that asks for numbered frames.
std::filesystem::path framePathOf(const std::filesystem::path &pattern, int frame);
/// Returns whether ffmpeg is on the PATH. Only MP4 and ProRes need it.
bool hasFfmpeg();

/// Holds pictures that are drawn as they are needed.
struct Film {
    VideoShape shape;
    /// Replaces every pixel of `target`. The frames are asked for in order, after a few samples for a GIF.
    std::function<void(int frame, Image &target)> draw;
};

/// Encodes a film into a temporary folder, a few frames at a time, and has `write` deliver it from there.
/// Throws Error or Cancelled.
void encodeFilm(const Film &film, const std::filesystem::path &path, Progress &progress,
                const std::function<void(WritePlan)> &write);

} // namespace furiko
