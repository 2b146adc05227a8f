#pragma once

#include "furiko/formats/json.h"
#include "furiko/tuning/feel.h"
#include "furiko/tuning/retime.h"

namespace furiko {

// The solvers as scripts see them. docs/command-line.md promises these shapes.

struct NamedMeasure {
    Measure measure;
    const char *name;
    float most;
};

inline constexpr float leastWish = 0.01f;
inline constexpr std::array<NamedMeasure, 4> namedMeasures{{{Measure::Period, "period", 60},
                                                            {Measure::Settle, "settle", 60},
                                                            {Measure::Lag, "lag", 60},
                                                            {Measure::Peak, "peak", 10'000}}};

struct TuningReport : Tuning {
    Feel before;
};

/// Throws Error if nothing is wished, or the group does not move.
TuningReport tuneGroup(const Document &document, GroupKey key, const Feel &wish);

Json tuningJson(const TuningReport &report, GroupKey key);
Json retimingJson(const Retiming &retiming);

} // namespace furiko
