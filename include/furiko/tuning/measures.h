#pragma once

#include "furiko/tuning/feel.h"

namespace furiko {

/// Describes a measure of the feel, with the name that scripts use.
struct NamedMeasure {
    Measure measure;
    const char *name;
    float most;
    const char *label; ///< The label is a FURIKO_TEXT.
    const char *about;
};

inline constexpr float leastWish = 0.01f;
/// The entries are in the order of Measure.
inline constexpr std::array<NamedMeasure, 5> namedMeasures{{
    {Measure::Period, "period", 60, FURIKO_TEXT("period"), "Seconds of one free swing"},
    {Measure::Settle, "settle", 60, FURIKO_TEXT("settle time"), "Seconds from the release until it is still"},
    {Measure::Lag, "lag", 60, FURIKO_TEXT("lag"), "Seconds to the first peak"},
    {Measure::Peak, "peak", 10'000, FURIKO_TEXT("peak"),
     "How far it goes, in percent of the parameter's end"},
    {Measure::FirstPeak, "first_peak", 10'000, FURIKO_TEXT("first peak"),
     "How far from rest its first peak is, in percent of the half range"},
}};

/// Physics can be retimed from and to rates within these limits.
inline constexpr float leastRetimedFps = 1;
inline constexpr float mostRetimedFps = 240;

} // namespace furiko
