#pragma once

#include "feel_gauge.h"
#include "furiko/tuning/evolution.h"
#include "furiko/tuning/reshape.h"
#include "motion_family.h"

namespace furiko {

/// A swing that lasts longer than this many seconds is taken never to end.
inline constexpr float longestRinging = 20;

/// Returns whether each wished measure is reached to within the share `tolerance`.
bool meetsAll(const Feel &reached, const Feel &wish, float tolerance);

/// Searches over length, damping and the square of the frequency, which each mostly move one measure.
class FeelSolver
{
public:
    /// The group must be measurable, and `chain` must outlive the solver. With a `family`, a settle time is
    /// judged on those motions alone, and may be as long as `longestRinging`.
    FeelSolver(const GroupWithUpstream &chain, const FeelTest &test, const Feel &wish,
               std::span<const Stimulus> family = {});

    // The next three functions narrow the search.
    /// Forbids less damping, which settles sooner only by luck, unless the pendulum creeps back unswinging.
    void keepDamping();
    void changeOnlyDamping();
    /// Keeps the lengths, and only corrects a guess. That takes a twentieth of the time.
    void stayNear(const Reshape &guess);

    Group solve() const;

private:
    enum Dimension { Length, Damping, Frequency };

    Reshape reshapeAt(const Evolution::Point &point) const;
    std::vector<Segment> segmentsAt(std::span<const Evolution::Point> points) const;
    std::vector<FeelGauge::Reading> readingsAt(std::span<const Evolution::Point> points) const;
    float costOf(const Evolution::Point &point, const FeelGauge::Reading &reading) const;

    const Group &m_group;
    FeelGauge m_gauge;
    Drive m_drive;
    std::vector<std::pair<Drive, float>>
        m_family; ///< Each drive has its release time. Only a wished settle time needs them.
    bool m_hasOwnFamily = false;
    std::optional<Drive> m_freeDrive;
    Feel m_wish;
    Feel m_present;
    Evolution m_search;
    Reshape m_guess;
    Threads m_threads = Threads::All;
    float m_stiffest = 6;
};

} // namespace furiko
