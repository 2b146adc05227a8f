#pragma once

#include "furiko/document/status.h"
#include "furiko/physics/batch.h"
#include "furiko/tuning/test_motion.h"

namespace furiko {

/// Holds poses to play, 60 a second. The pendulums start at rest under the first pose.
using PoseSequence = std::vector<std::vector<float>>;
inline constexpr int scriptFps = 60;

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
    /// Returns the group with nothing upstream, as if the host moved all of its inputs.
    GroupWithUpstream alone() const;
    /// Returns false if the group names a missing parameter. No function below may be called then.
    bool canPlay() const;

    const Mappings &mappings() const { return *m_mappings; }
    MotionDriver driver(TestMotion motion) const;
    /// Returns the first test motion that moves the group's inputs.
    TestMotion likeliestMotion() const;
    PoseSequence script(TestMotion motion, int frameCount) const;

    Drive drive(const PoseSequence &script) const;

    /// Holds the bends that the real engine gives.
    struct Swing {
        std::vector<float> values;
        int frameCount = 0;

        Bends bends() const { return {values.data(), frameCount, values.size() / frameCount, 1}; }
    };
    Swing swing(const PoseSequence &script) const;

    float fps; ///< The rate starts as the one at which the document is played.

private:
    Shared<Group> m_group;
    Shared<Mappings> m_mappings;
    bool m_isVts = false;
    std::vector<Shared<Group>> m_owners;
    std::vector<const Group *> m_groups;
    std::vector<std::string> m_inputs;
    ParameterTable m_table;
};

} // namespace furiko
