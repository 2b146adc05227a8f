#pragma once

#include "furiko/document/status.h"
#include "furiko/physics/batch.h"
#include "furiko/tuning/test_motion.h"

namespace furiko {

/// Holds poses to play, 60 a second. The pendulums start at rest under the first pose.
using PoseSequence = std::vector<std::vector<float>>;
inline constexpr int scriptFps = 60;

/// Returns the rate at which physics steps under a script. With no rate of its own, it steps once a frame.
constexpr float steppedFps(float fps)
{
    return fps == unlimitedFps ? scriptFps : fps;
}

/// Returns the parameters of `table` that `groups` name.
ParameterTable namedPart(const ParameterTable &table, std::span<const Group *const> groups);

/// Holds one group, active or not, with only the groups and the parameters that affect its swing. So the cost
/// of playing it does not grow with the rig.
class GroupWithUpstream
{
public:
    /// The document must have the group.
    GroupWithUpstream(const Document &document, const Status &status, GroupKey key);

    /// Returns the group as the document has it.
    const Group &group() const { return *m_group; }
    /// Returns the groups as the delivery target plays them. The group itself is the last.
    std::span<const Group *const> groups() const { return m_groups; }
    int index() const { return static_cast<int>(m_groups.size()) - 1; }
    const ParameterTable &table() const { return m_table; }
    /// Returns the parameters that the host must move to make the group swing.
    const std::vector<std::string> &inputs() const { return m_inputs; }
    /// Returns a copy whose group has the segments and the outputs of `tuned`.
    GroupWithUpstream with(const Group &tuned) const;
    /// Returns the group with at most `depth` groups in a row upstream, as if the host moved what those read.
    GroupWithUpstream nearest(int depth) const;

    /// Returns false if the group names a missing parameter. No function below may be called then.
    bool canPlay() const;

    const Mappings &mappings() const { return *m_mappings; }

    /// Returns the delivery target's factor on the inputs of group().
    float inputGain() const { return m_inputGain; }

    MotionDriver driver(TestMotion motion) const;
    /// Returns the test motions that move the inputs, or else Pull. The one that takes the outputs farthest
    /// is first.
    std::vector<TestMotion> motionsByStrength() const;
    TestMotion strongestMotion() const { return motionsByStrength().front(); }

    PoseSequence script(TestMotion motion, int frameCount) const;

    Drive drive(const PoseSequence &script) const;

    /// Holds the bends that the real engine gives.
    struct Swing {
        std::vector<float> values;
        int frameCount = 0;

        Bends bends() const { return {values.data(), frameCount, values.size() / frameCount, 1}; }
    };
    Swing swing(const PoseSequence &script) const;

    /// Returns the poses after the physics. With a `flick`, each segment starts with that bend.
    PoseSequence played(PoseSequence script, float flick = 0) const;

    /// Returns the first minute of a take, which must not be of a face.
    PoseSequence script(const Shared<Take> &take) const;

    float fps; ///< The rate starts as the one at which the document is played.

private:
    Shared<Group> m_group;
    Shared<Mappings> m_mappings;
    bool m_isVts = false;
    float m_inputGain = 1;
    std::vector<Shared<Group>> m_owners;
    std::vector<const Group *> m_groups;
    std::vector<std::string> m_inputs;
    ParameterTable m_table;
};

} // namespace furiko
