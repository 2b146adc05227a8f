#pragma once

#include "furiko/model/face.h"

namespace furiko {

/// Maps a tracking input to a parameter, as VTube Studio does. Either range may be reversed.
struct Mapping {
    std::string name;
    std::string input;  ///< The input may be empty.
    std::string output; ///< The output may be empty while the mapping is being set up.
    float inputLower = 0;
    float inputUpper = 1;
    float outputLower = 0;
    float outputUpper = 1;
    float smoothing = 0; ///< Smoothing runs from 0 to 100.
    bool clampsInput = false;
    bool clampsOutput = false;
    bool blinks = false;
    bool breathes = false; ///< The output breathes instead of following the input.

    /// Returns the output for an input value, before smoothing.
    float map(float value) const;
    bool operator==(const Mapping &) const = default;
};

using Mappings = std::vector<Mapping>;

/// Returns the mappings of VTube Studio's Auto-Setup, for the parameters that the table has. If the table
/// lacks the usual mouth parameter, the mouth is mapped to the first of `lipSync`.
Mappings defaultMappings(const ParameterTable &table, std::span<const std::string> lipSync = {});

} // namespace furiko
