#include "furiko/tuning/group_with_upstream.h"

#include "furiko/document/conversion.h"
#include "furiko/document/vts.h"
#include "furiko/physics/wiring.h"
#include "furiko/playback/document_scene.h"
#include "furiko/rig/objects.h"

namespace furiko {
namespace {

constexpr float scriptFrameSeconds = 1.0f / scriptFps;

/// Returns the parameters of `table` that `groups` name.
ParameterTable namedPart(const ParameterTable &table, std::span<const Group *const> groups)
{
    std::vector<bool> taken(table.size());
    std::vector<Parameter> part;
    for (const Group *group : groups) {
        for (const std::string &id : group->parameters()) {
            const std::optional<int> index = table.indexOf(id);
            if (index && !taken[*index]) {
                taken[*index] = true;
                part.push_back(table[*index]);
            }
        }
    }
    return ParameterTable(std::move(part));
}

} // namespace

GroupWithUpstream::GroupWithUpstream(const Document &document, const Status &status, GroupKey key)
    : fps(playedFps(document))
    , m_group(document.find(key)->group)
{
    Scene scene = sceneOf(document, status, {.shown = key});
    const int place = *scene.indexOf(key);
    // The scene mutes a group that is not active.
    change(scene.groups[place].group, [this](Group &played) { played.outputs = m_group->outputs; });
    m_mappings = scene.mappings;
    m_isVts = scene.isVts;
    const std::vector<const Group *> all = scene.groupPointers();
    m_groups = withUpstream(all, place);
    m_inputs = hostInputs(all, place);
    m_table = namedPart(*document.parameters, m_groups);
    for (const Scene::Entry &entry : scene.groups) {
        if (m_owners.size() < m_groups.size() && &*entry.group == m_groups[m_owners.size()])
            m_owners.push_back(entry.group);
    }
}

GroupWithUpstream GroupWithUpstream::with(const Group &tuned) const
{
    GroupWithUpstream changed = *this;
    changed.m_group = tuned;
    change(changed.m_owners.back(), [&](Group &played) {
        std::tie(played.segments, played.outputs) = std::tie(tuned.segments, tuned.outputs);
    });
    changed.m_groups.back() = &*changed.m_owners.back();
    return changed;
}

GroupWithUpstream GroupWithUpstream::alone() const
{
    GroupWithUpstream single = *this;
    single.m_groups = {m_groups.back()};
    single.m_inputs = hostInputs(single.m_groups, 0);
    single.m_isVts = false;
    return single;
}

bool GroupWithUpstream::canPlay() const
{
    return std::ranges::all_of(group().parameters(),
                               [this](const std::string &id) { return m_table.contains(id); });
}

MotionDriver GroupWithUpstream::driver(TestMotion motion) const
{
    return {motion, m_table, m_inputs, m_isVts ? &*m_mappings : nullptr};
}

TestMotion GroupWithUpstream::likeliestMotion() const
{
    const std::vector<float> rest = m_table.defaultPose();
    for (const TestMotion motion : testMotions) {
        if (driver(motion).movesInputs(rest))
            return motion;
    }
    return TestMotion::Pull;
}

PoseSequence GroupWithUpstream::script(TestMotion motion, int frameCount) const
{
    MotionDriver mover = driver(motion);
    PoseSequence poses(frameCount, m_table.defaultPose());
    for (std::vector<float> &pose : std::span(poses).subspan(1))
        mover.advance(pose, scriptFrameSeconds);
    return poses;
}

Drive GroupWithUpstream::drive(const PoseSequence &script) const
{
    Engine engine(m_groups, m_table, fps);
    std::vector<float> pose = script.front();
    engine.stabilize(pose);
    Drive drive = engine.beginDrive(index());
    for (const std::vector<float> &next : script) {
        pose = next;
        engine.record(pose, drive.frames.empty() ? 0 : scriptFrameSeconds, index(), drive);
    }
    return drive;
}

GroupWithUpstream::Swing GroupWithUpstream::swing(const PoseSequence &script) const
{
    Engine engine(m_groups, m_table, fps);
    Swing swing{.frameCount = static_cast<int>(script.size())};
    std::vector<float> pose;
    for (const std::vector<float> &next : script) {
        pose = next;
        if (&next == &script.front())
            engine.stabilize(pose);
        else
            engine.play(pose, scriptFrameSeconds);
        for (int segment = 1; segment <= group().segmentCount(); ++segment)
            swing.values.push_back(engine.bend(index(), segment));
    }
    return swing;
}

} // namespace furiko
