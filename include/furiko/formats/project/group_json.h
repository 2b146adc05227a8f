#pragma once

#include "furiko/core/parameters.h"
#include "furiko/formats/bytes.h"
#include "furiko/formats/text/json.h"
#include "furiko/physics/group.h"

// Furiko's own JSON for the parts of a group. Projects, presets and the command line share these shapes.

namespace furiko {

// In the order of Channel.
inline constexpr std::array<std::string_view, 3> channelNames{"x", "y", "angle"};

/// A float that prints as its shortest decimals.
Json toJson(float value);

Json toJson(const Input &input);
Json toJson(const Output &output);
/// Without its position.
Json toJson(const Segment &segment);
/// {position, angle}
Json toJson(const Normalization &position, const Normalization &angle);
/// {id, min, max, default}, and name, folder and guessed where it has them.
Json toJson(const Parameter &parameter);

Json toJson(const std::vector<Input> &inputs);
Json toJson(const std::vector<Output> &outputs);
Json toJson(const std::vector<Segment> &segments);
Json toJson(const ParameterTable &parameters);

std::vector<Input> readInputs(const JsonNode &list);
std::vector<Output> readOutputs(const JsonNode &list);
Segment readSegment(const JsonNode &node);
std::vector<Segment> readSegments(const JsonNode &list);
Normalization readNormalization(const JsonNode &node);
ParameterTable readParameters(const JsonNode &list);

/// Reads a file of the form {"parameters": [{id, min, max, default}]}.
ParameterTable readParameterFile(std::string_view bytes, const std::filesystem::path &file);
inline constexpr std::uintmax_t parameterFileSizeLimit = 32 * megabyte;

} // namespace furiko
