#pragma once

#include "furiko/document/document.h"
#include "furiko/media/video.h"
#include "furiko/playback/motion_poser.h"

namespace furiko {

/// Steps through the frames of a take with its physics. A loop swings as it does after many laps, and its
/// last frame is the one before its first.
class FilmedTake
{
public:
    /// The document must have a model. Parameters that the take leaves alone keep their values from `pose`.
    FilmedTake(const Document &document, const Shared<Take> &take, std::span<const float> pose, float fps);

    int framesPerLap() const { return m_frames; }
    const DrawList &at(int frame);
    /// Returns the box that the figure stays within.
    Box bounds();

private:
    FilmedTake(const Scene &scene, const Shared<Take> &take, std::span<const float> pose, float fps);

    bool m_repeats;
    MotionPoser m_poser;
    int m_frames;
    float m_frameSeconds;
    std::optional<int> m_last;
};

/// Says what a video of a take shows. What is absent is chosen to suit the format.
struct VideoLook {
    std::string size; ///< It is "WxH", or the pixels of the longer side.
    std::optional<Box> frame;
    bool framesFigure = false; ///< Without this and `frame`, the video shows the canvas.
    std::optional<float> fps;
    std::optional<Rgba> background;
    int laps = 1;
};

/// Returns the colour for "#RRGGBB", "white", "black", "green", "blue" or "transparent". Throws Error.
Rgba backgroundNamed(const std::string &text);

/// Returns the film of a take, which refers to the document's model. Throws Error.
Film filmOf(const Document &document, const Shared<Take> &take, std::span<const float> pose,
            const VideoLook &look, VideoFormat format);

} // namespace furiko
