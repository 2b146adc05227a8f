#pragma once

#include "arguments/arguments.h"
#include "furiko/document/group_edits.h"

namespace furiko {

struct SegmentArgument {
    const char *name;
    SegmentField field;
    const char *about;
};

inline constexpr std::array<SegmentArgument, 4> segmentArguments{
    {{"length", SegmentField::Length, "Usually 1 to 30; longer swings slower"},
     {"mobility", SegmentField::Mobility, "The share of its speed that survives a step; usually 0.7 to 1"},
     {"delay", SegmentField::Delay, "How fast its time runs; usually 0.3 to 2"},
     {"acceleration", SegmentField::Acceleration, "Its gravity; usually 0.5 to 3"}}};

/// {position, angle}, each with any of min, default and max.
Json normalizationSchema();
/// With those values of the member "normalization" that are given.
Group withNormalization(Group group, const JsonNode &arguments);

} // namespace furiko
