#pragma once

#include "furiko/core/progress.h"
#include "furiko/document/document.h"
#include "furiko/model/motion.h"

namespace furiko {

inline constexpr Message notOfAFace{
    Severity::Error, "not-a-face",
    FURIKO_TEXT("this needs a take of a face: one that was recorded from a tracker, or one such as Talking")};

/// Holds how far VTube Studio's swing was from Furiko's. Each value is an RMS, in percent of the half range.
struct VtsMeasurement {
    struct Output {
        std::string parameter;
        float percent = 0;
    };

    Shared<Take> take; ///< This take holds the outputs as VTube Studio played them.
    std::vector<Output> outputs;
    float percent = 0;
};

/// Plays a take of a face into VTube Studio in real time, and reads the outputs back. Throws Error.
VtsMeasurement measureInVts(const Document &document, const Take &take, std::optional<int> port,
                            Diagnostics &notes, Progress &progress);

} // namespace furiko
