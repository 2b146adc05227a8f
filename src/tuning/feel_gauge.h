#pragma once

#include "furiko/tuning/feel.h"

namespace furiko {

/// Reads the measures off a group's bends, whichever engine gave them.
class FeelGauge
{
public:
    /// The group must be able to play, and have a lead output.
    FeelGauge(const GroupWithUpstream &chain, const FeelTest &test);

    const PoseSequence &script() const { return m_script; }

    struct Reading {
        Feel feel;
        float scale = 1; ///< What all outputs' scales were multiplied by.
    };

    /// If `wish` has a peak, the outputs are first scaled to meet it.
    Reading read(const Bends &bends, const Feel &wish = {}) const;

private:
    struct Probe {
        Output output;
        Parameter parameter;
    };

    float peakOf(const Bends &bends) const;
    std::optional<float> settleOf(const Bends &bends, float scale) const;

    std::vector<Probe> m_probes; ///< The outputs that can move; the lead is first.
    PoseSequence m_script;
    float m_releaseTime = 0;
    int m_stillFrame = 0; ///< From here on the motion has no more to say.
};

} // namespace furiko
