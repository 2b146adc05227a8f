#pragma once

#include "furiko/core/progress.h"
#include "furiko/document/document.h"

namespace furiko {

/// Physics without a frame rate is assumed to have been tuned at this rate.
inline constexpr float assumedFps = 60;

/// Limits what a refit may change.
enum class RefitScope {
    Pendulum, ///< Only the values of the segments and the scales may change.
    Wiring,   ///< A group may also gain inputs, outputs and a segment.
};

struct Retiming {
    /// Tells how far a group is from its old swing, as RMS relative to that swing, on motion new to the fit.
    struct Outcome {
        GroupKey key{};
        float unfitted = 0;            ///< This is the error with only the rate changed.
        float error = 0;               ///< This is the worse of `errors`.
        std::array<float, 2> errors{}; ///< These are on gentle and on wild motion.
        bool isRefitted = false;
        bool isRewired = false;
    };

    Document document;
    std::vector<Outcome> groups; ///< Each group that can swing has an entry, in list order.
};

/// Sets the frame rate, and refits every group to move as it did. A group that the fit cannot improve is left
/// alone. A document without a rate is taken to have played at `unlimitedAs`. Both rates must be positive.
Retiming retime(const Document &document, float fps, Progress &progress, float unlimitedAs = assumedFps,
                RefitScope scope = RefitScope::Pendulum);

/// Retimes the groups of `source` to the rate of the `document` that they are to join. They stay as they are
/// if `source` has no rate, or if `document` has no groups and so may take the source's rate.
Retiming retimedFor(const Document &document, Document source, Progress &progress);

} // namespace furiko
