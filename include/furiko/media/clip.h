#pragma once

#include "furiko/document/document.h"
#include "furiko/media/video.h"

namespace furiko {

/// A clip is cut off after this many seconds, since chat apps refuse longer ones.
inline constexpr float longestClip = 30;

/// Says what a clip shows.
struct ClipLook {
    int height = 540;         ///< The clip is at most 16:9, so 1080 gives a width of up to 1920.
    std::optional<Box> frame; ///< Each side shows this box of the model, or else the whole figure.
    std::array<std::string, 2> captions;
    std::string watermark;
};

/// Plays a take twice on the document's model, with the physics of the first side on the left and that of the
/// second on the right. The film refers to the document's model. Throws Error.
Film sideBySideClip(const Document &document, const std::array<Document, 2> &sides, const Shared<Take> &take,
                    const ClipLook &look, VideoFormat format, Diagnostics &notes);

} // namespace furiko
