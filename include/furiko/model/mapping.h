#pragma once

#include "furiko/model/face.h"

namespace furiko {

/// One of VTube Studio's ways from a tracking input to a parameter. Either range may be reversed.
struct Mapping {
    std::string name;
    std::string input;  ///< May be empty.
    std::string output; ///< May be empty, while it is being set up.
    float inputLower = 0;
    float inputUpper = 1;
    float outputLower = 0;
    float outputUpper = 1;
    float smoothing = 0; ///< From 0 to 100.
    bool clampsInput = false;
    bool clampsOutput = false;
    bool blinks = false;
    bool breathes = false; ///< In place of following the input.

    /// Before smoothing.
    float map(float value) const;
    bool operator==(const Mapping &) const = default;
};

using Mappings = std::vector<Mapping>;

/// Those of VTube Studio's Auto-Setup, for the parameters that the table has. Without the usual one for the
/// mouth, the first of `lipSync` is opened.
Mappings defaultMappings(const ParameterTable &table, std::span<const std::string> lipSync = {});

} // namespace furiko
