#pragma once

#include "furiko/core/progress.h"
#include "furiko/document/document.h"

namespace furiko {

/// The rate that physics without one is taken to have been tuned at.
inline constexpr float assumedFps = 60;

/// What a refit may change.
enum class RefitScope {
    Pendulum, ///< The values of the segments, and the scales.
    Wiring,   ///< A group may also gain inputs, outputs and a segment.
};

struct Retiming {
    /// How far a group is from its old swing, as RMS relative to that swing, on motion that the fit has not
    /// seen.
    struct Outcome {
        GroupKey key{};
        float unfitted = 0; ///< With only the rate changed.
        float error = 0;
        bool isRefitted = false;
        bool isRewired = false;
    };

    Document document;
    std::vector<Outcome> groups; ///< Those that can swing, in list order.
};

/// Sets the frame rate, and refits every group so that it moves as it did. One that the fit cannot improve is
/// left alone. A document without a rate is taken to have played at `unlimitedAs`. Both rates are positive.
Retiming retime(const Document &document, float fps, Progress &progress, float unlimitedAs = assumedFps,
                RefitScope scope = RefitScope::Pendulum);

/// The groups of `source`, retimed to the rate of the document that they are to join. They stay as they are
/// if `source` has no rate, or if that document has no groups and so may take the source's.
Retiming retimedFor(const Document &document, Document source, Progress &progress);

} // namespace furiko
