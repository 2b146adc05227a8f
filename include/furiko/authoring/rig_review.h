#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/document/document.h"

namespace furiko {

/// Holds what a look at the corners of the face's parameters has found.
struct RigReview {
    struct Pose {
        const char *name = ""; ///< The name is in English, and is marked for translation.
        std::map<std::string, float> values;
    };
    struct Fault {
        Diagnostic what;
        int pose = 0;
        Box region;       ///< The region is in model units, in that pose.
        std::string mesh; ///< This names the layer to blame, if there is one.
    };

    Box frame; ///< The pictures show this part of model space.
    std::vector<Pose> poses;
    std::vector<Fault> faults;
};

/// Renders a rig that was made from art in each of the poses, and looks for what the eye would.
RigReview reviewRig(const Document &document);

/// Draws one of the review's poses, `side` pixels each way.
Image pictureOf(const Document &document, const RigReview &review, int pose, int side);

} // namespace furiko
