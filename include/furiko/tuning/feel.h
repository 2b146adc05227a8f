#pragma once

#include "furiko/core/progress.h"
#include "furiko/tuning/group_with_upstream.h"

namespace furiko {

enum class Measure {
    Period,    ///< One free swing of the lead output takes this many seconds, after the test motion.
    Settle,    ///< Every output settles this many seconds after release, in the worst of several motions.
    Lag,       ///< The lead output first peaks this many seconds after the motion starts.
    Peak,      ///< This is the farthest that any output goes, as reachPercent() gives it.
    FirstPeak, ///< The lead output's first peak is this far from rest, in percent of its half range.
};
inline constexpr std::array measures{Measure::Period, Measure::Settle, Measure::Lag, Measure::Peak,
                                     Measure::FirstPeak};

/// Describes how a group swings, or should swing. A group that creeps back has no period, one that still
/// swings six seconds after the release has no settle time, and one that does not move has no values.
struct Feel {
    std::array<std::optional<float>, measures.size()> values;

    std::optional<float> &operator[](Measure measure) { return values[static_cast<int>(measure)]; }
    const std::optional<float> &operator[](Measure measure) const
    {
        return values[static_cast<int>(measure)];
    }

    bool operator==(const Feel &) const = default;
};

/// Describes how a feel is measured.
struct FeelTest {
    std::optional<TestMotion> motion; ///< The default is the one that moves the group most.
    std::optional<int> leadOutput;    ///< The default is the first output that reads a segment.
};

/// Returns the output that period and lag are taken from, or nothing if no output can move.
std::optional<int> leadOutputOf(const Group &group, const FeelTest &test);

/// Holds the poses after the motion from which a group takes longest to settle, unless that is the test
/// motion.
using Aftermath = PoseSequence;

/// Measures the group's feel on the real engine, not the batch engine.
Feel measureFeel(const GroupWithUpstream &chain, const FeelTest &test = {}, Aftermath *aftermath = nullptr);

/// Returns whether `reached` is within 5% of `wished`.
bool meets(std::optional<float> reached, float wished);

struct Tuning {
    Document document;
    Feel wish;
    Feel reached;
    bool isMet = false;
};

/// Solves for the pendulum values that give the wished measures, which must be positive, or else come
/// nearest. The values stay as near the present ones as they can, and segments keep their ratios. Scales
/// change, all alike, only for a wished peak. A settle time is met only if it holds under motion that the
/// search did not see, and shortening it never adds wobble there. The document must have the group.
Tuning tuneFeel(const Document &document, GroupKey key, const Feel &wish, const FeelTest &test = {});

/// Tunes each of the groups, in list order, and reports how `shown` came out. `shown` also keeps to the
/// earlier wishes in `held`, unless they conflict with `wish`.
Tuning tuneGroups(const Document &document, std::span<const GroupKey> keys, GroupKey shown, const Feel &wish,
                  const Feel &held, const FeelTest &test, Progress &progress);

} // namespace furiko
