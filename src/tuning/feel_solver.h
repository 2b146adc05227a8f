#pragma once

#include "feel_gauge.h"
#include "furiko/tuning/evolution.h"
#include "furiko/tuning/reshape.h"
#include "motion_family.h"

namespace furiko {

/// Returns whether each wished measure is reached to within the share `tolerance`.
bool meetsAll(const Feel &reached, const Feel &wish, float tolerance);

/// Searches over length, damping and the square of the frequency, which each mostly move one measure.
class FeelSolver
{
public:
    /// The group must be measurable, and `chain` must outlive the solver.
    FeelSolver(const GroupWithUpstream &chain, const FeelTest &test, const Feel &wish);

    // The next two functions narrow the search.
    /// Forbids less damping, which settles sooner only by luck, unless the pendulum creeps back unswinging.
    void keepDamping();
    void changeOnlyDamping();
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

    std::optional<Drive> m_freeDrive;
    Feel m_wish;
    Feel m_present;
    Evolution m_search;

    float m_stiffest = 6;
};

} // namespace furiko
