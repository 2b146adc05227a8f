#pragma once

#include "furiko/tuning/feel.h"

namespace furiko {

/// Reads the measures off a group's bends, whichever engine gave them.
class FeelGauge
{
public:
    /// The group must be able to play, and have a lead output.
    FeelGauge(const GroupWithUpstream &chain, const FeelTest &test);

    /// A group that swings for more than this many seconds after a motion has no settle time.
    static constexpr float longestSettle = 6;

    TestMotion motion() const { return m_motion; }
    const PoseSequence &script() const { return m_script; }

    struct Reading {
        Feel feel;
        float scale = 1; ///< The scales of all outputs were multiplied by this factor.
        float band = 1;
        float settleGuess = 0; ///< This estimate exists even if the feel has no settle time.
    };

    /// Measures bends under the test motion alone. If `wish` has a peak, the outputs are first scaled to it.
    Reading read(const Bends &bends, const Feel &wish = {}) const;
    /// Plays the test motion on the real engine and measures it, taking the period from the free swing.
    Feel read(const GroupWithUpstream &chain) const;

    /// A group that others feed goes on being pushed by their swing, which hides its own. So its period is
    /// read from the test motion on the group alone. A group with nothing upstream has no FreeSwing.
    struct FreeSwing {
        GroupWithUpstream chain;
        PoseSequence script;
        int stillFrame = 0;
    };
    const std::optional<FreeSwing> &freeSwing() const { return m_free; }
    std::optional<float> freePeriodOf(const Bends &bends) const;

    struct Decay {
        /// This is the time from the release until the envelope of every output is within the band. If
        /// the frames end first, it is an estimate that grows with the swing that is left.
        float seconds = 0;
        bool hasSettled = true;
    };
    /// Measures how long the bends take to settle. They may come from any motion. `share` is from bandOf().
    Decay decayOf(const Bends &bends, float releaseTime, float share, float scale = 1) const;

    /// Returns the share of their half ranges within which outputs count as settled, from the bends under the
    /// test motion.
    float bandOf(const Bends &bends, float scale = 1) const;
    float bandOf(const GroupWithUpstream &chain) const { return bandOf(chain.swing(m_script).bends()); }
    /// Returns the farthest that any output is from its rest from `time` on, in half ranges.
    float wobbleAfter(const Bends &bends, float time) const;

private:
    struct Probe {
        Output output;
        Parameter parameter;
        float share; ///< The output makes this share of its parameter.
    };

    float peakOf(const Bends &bends) const;

    std::vector<Probe> m_probes; ///< These are the outputs that can move. The lead output is first.
    TestMotion m_motion;
    PoseSequence m_script;
    std::optional<FreeSwing> m_free;
    float m_releaseTime = 0;
    int m_stillFrame = 0; ///< From this frame on, the motion no longer changes the pose.
};

} // namespace furiko
