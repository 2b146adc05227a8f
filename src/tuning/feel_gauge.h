#pragma once

#include "furiko/tuning/feel.h"

namespace furiko {

/// Reads the measures off a group's bends, whichever engine gave them.
class FeelGauge
{
public:
    /// The group must be able to play, and have a lead output.
    FeelGauge(const GroupWithUpstream &chain, const FeelTest &test);

    /// A group that swings for longer after a motion has no settle time.
    static constexpr float longestSettle = 6;

    TestMotion motion() const { return m_motion; }
    const PoseSequence &script() const { return m_script; }

    struct Reading {
        Feel feel;
        float scale = 1;       ///< What all outputs' scales were multiplied by.
        float settleGuess = 0; ///< There even if the feel has no settle time.
    };

    /// Under the test motion alone. If `wish` has a peak, the outputs are first scaled to meet it.
    Reading read(const Bends &bends, const Feel &wish = {}) const;
    /// The same on the real engine, with the period of the free swing.
    Feel read(const GroupWithUpstream &chain) const;

    /// A group that others feed goes on being pushed by their swing, which hides its own. So its period is
    /// read from this instead: the test motion on the group alone. Nothing if it has no group upstream.
    struct FreeSwing {
        GroupWithUpstream chain;
        PoseSequence script;
        int stillFrame = 0;
    };
    const std::optional<FreeSwing> &freeSwing() const { return m_free; }
    std::optional<float> freePeriodOf(const Bends &bends) const;

    struct Decay {
        /// From the release until the envelope of every output is within `settledShare`. If that is not
        /// within the frames, it is a guess that grows with the swing that is left.
        float seconds = 0;
        bool hasSettled = true;
    };
    /// For any motion.
    Decay decayOf(const Bends &bends, float releaseTime, float scale = 1) const;
    /// The farthest that any output is from its rest from `time` on, in half ranges.
    float wobbleAfter(const Bends &bends, float time) const;

private:
    struct Probe {
        Output output;
        Parameter parameter;
        float share; ///< Of the parameter.
    };

    float peakOf(const Bends &bends) const;

    std::vector<Probe> m_probes; ///< The outputs that can move; the lead is first.
    TestMotion m_motion;
    PoseSequence m_script;
    std::optional<FreeSwing> m_free;
    float m_releaseTime = 0;
    int m_stillFrame = 0; ///< From here on the motion has no more to say.
};

} // namespace furiko
