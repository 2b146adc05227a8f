#pragma once

#include "furiko/core/progress.h"
#include "furiko/tuning/group_with_upstream.h"

namespace furiko {

enum class Measure {
    Period,    ///< Seconds of one free swing of the lead output, after the test motion.
    Settle,    ///< Seconds from the release until every output has settled, after the worst of a family of
               ///< motions.
    Lag,       ///< Seconds from the start of the motion to the lead output's first peak.
    Peak,      ///< The farthest that any output goes, as reachPercent() gives it.
    FirstPeak, ///< How far the lead output is from rest at its first peak, in percent of its half range.
};
inline constexpr std::array measures{Measure::Period, Measure::Settle, Measure::Lag, Measure::Peak,
                                     Measure::FirstPeak};

/// How a group swings, or should. A group that creeps back has no period, one that still swings six seconds
/// after the release has no settle time, and one that does not move has nothing.
struct Feel {
    std::array<std::optional<float>, measures.size()> values;

    std::optional<float> &operator[](Measure measure) { return values[static_cast<int>(measure)]; }
    const std::optional<float> &operator[](Measure measure) const
    {
        return values[static_cast<int>(measure)];
    }

    bool operator==(const Feel &) const = default;
};

/// How a feel is measured.
struct FeelTest {
    std::optional<TestMotion> motion; ///< By default the first that moves the group's inputs.
    std::optional<int> leadOutput;    ///< By default the first that reads a segment.
};

/// The output that period and lag are taken from. Nothing if no output can move.
std::optional<int> leadOutputOf(const Group &group, const FeelTest &test);

/// On the real engine.
Feel measureFeel(const GroupWithUpstream &chain, const FeelTest &test = {});

/// Whether a wish is met to within 5%.
bool meets(std::optional<float> reached, float wished);

struct Tuning {
    Document document;
    Feel wish;
    Feel reached;
    bool isMet = false;
};

/// Solves for the pendulum values that give the wished measures, which must be positive, or else come
/// nearest. It stays as near the present values as it can, and keeps the ratios between segments. Scales
/// change, all alike, only for a wished peak. A settle time is met only if it holds under motion that
/// the search did not see, and a shorter one is never bought with more wobble there. The document must have
/// the group.
Tuning tuneFeel(const Document &document, GroupKey key, const Feel &wish, const FeelTest &test = {});

/// Tunes each of the groups, in list order, and tells how `shown` came out. That one also keeps to `held`,
/// the wishes made before, unless they stand in the way.
Tuning tuneGroups(const Document &document, std::span<const GroupKey> keys, GroupKey shown, const Feel &wish,
                  const Feel &held, const FeelTest &test, Progress &progress);

} // namespace furiko
