#pragma once

#include "furiko/core/progress.h"
#include "furiko/document/document.h"

namespace furiko {

enum class ClipFormat { Gif, Mp4 };

/// A clip is cut off after this many seconds, since chat apps refuse longer ones.
inline constexpr float longestClip = 30;

/// Plays a take twice on the document's model, with the physics of the first side on the left and that of the
/// second on the right. Returns the file's bytes. Throws Error.
std::string sideBySideClip(const Document &document, const std::array<Document, 2> &sides,
                           const Shared<Take> &take, int height, ClipFormat format, Progress &progress);

} // namespace furiko
