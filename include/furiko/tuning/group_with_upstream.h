#pragma once

#include "furiko/document/status.h"
#include "furiko/physics/batch.h"
#include "furiko/tuning/test_motion.h"

namespace furiko {

/// Poses to play, 60 a second. The pendulums start at rest under the first.
using PoseSequence = std::vector<std::vector<float>>;
inline constexpr int scriptFps = 60;

/// One group, active or not, with just the groups and the parameters that have a say in its swing. So the
/// cost of playing it does not grow with the rig.
class GroupWithUpstream
{
public:
    /// The document must have the group.
    GroupWithUpstream(const Document &document, const Status &status, GroupKey key);

    /// As the document has it.
    const Group &group() const { return *m_group; }
    /// As the target plays them. The group itself is the last.
    std::span<const Group *const> groups() const { return m_groups; }
    int index() const { return static_cast<int>(m_groups.size()) - 1; }
    const ParameterTable &table() const { return m_table; }
    /// What the host must move to make it swing.
    const std::vector<std::string> &inputs() const { return m_inputs; }
    /// With other segments and scales.
    GroupWithUpstream with(const Group &tuned) const;
    /// The group with nothing upstream, as if the host moved all of its inputs.
    GroupWithUpstream alone() const;
    /// False if it names a missing parameter. Nothing below may be called then.
    bool canPlay() const;

    const Mappings &mappings() const { return *m_mappings; }
    MotionDriver driver(TestMotion motion) const;
    /// The first that moves its inputs.
    TestMotion likeliestMotion() const;
    PoseSequence script(TestMotion motion, int frameCount) const;

    Drive drive(const PoseSequence &script) const;

    /// What the real engine does.
    struct Swing {
        std::vector<float> values;
        int frameCount = 0;

        Bends bends() const { return {values.data(), frameCount, values.size() / frameCount, 1}; }
    };
    Swing swing(const PoseSequence &script) const;

    float fps; ///< That at which the document is played, at first.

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
