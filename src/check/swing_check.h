#pragma once

#include "take_simulation.h"

namespace furiko {

struct SwingCheck {
    Scene scene;
    std::vector<OutputRecord> records;
    Findings findings; ///< The worst finding comes first.
};

/// Plays the test motions and the document's takes at 30, 60 and 144 frames a second and at an uneven rate.
SwingCheck checkSwing(const Document &document, Progress &progress);
/// Checks the swing of one group, of the groups that it feeds, and of all groups that feed those.
SwingCheck checkSwingAround(const Document &document, GroupKey key, Progress &progress);

} // namespace furiko
