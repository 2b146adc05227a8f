#pragma once

#include "feel_gauge.h"
#include "furiko/tuning/evolution.h"
#include "furiko/tuning/reshape.h"
#include "motion_family.h"

namespace furiko {

/// Seconds. A swing that lasts longer is taken never to end.
inline constexpr float longestRinging = 20;

/// Whether each measure that is wished is reached to within that share.
bool meetsAll(const Feel &reached, const Feel &wish, float tolerance);

/// Searches over length, damping and the square of the frequency, which each mostly move one measure.
class FeelSolver
{
public:
    /// The group must be measurable, and outlive it. With a `family`, a settle time is judged on
    /// those motions alone, and may be as long as `longestRinging`.
    FeelSolver(const GroupWithUpstream &chain, const FeelTest &test, const Feel &wish,
               std::span<const Stimulus> family = {});

    // Each narrows the search.
    /// Less damping can settle sooner only by luck, unless the pendulum creeps back without swinging.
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
        m_family; ///< With their release times; only for a wished settle time.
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
