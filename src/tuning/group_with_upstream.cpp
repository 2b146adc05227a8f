#include "furiko/tuning/group_with_upstream.h"

#include "furiko/document/conversion.h"
#include "furiko/document/vts.h"
#include "furiko/physics/wiring.h"
#include "furiko/playback/document_scene.h"
#include "furiko/playback/take_playing.h"
#include "furiko/rig/objects.h"
#include "furiko/tuning/fit.h"
#include <ranges>
#include <unordered_map>

namespace furiko {
namespace {

constexpr float scriptFrameSeconds = 1.0f / scriptFps;

} // namespace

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
    m_inputGain = m_isVts ? vtsGainOf(vtsOf(document), *m_group) : 1;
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

GroupWithUpstream GroupWithUpstream::nearest(int depth) const
{
    std::unordered_map<std::string_view, int> distances; // This says how far upstream a parameter is read.
    std::vector<const Group *> kept;
    for (const Group *group : std::views::reverse(m_groups)) {
        int distance = kept.empty() ? 0 : depth + 1;
        for (const Output &output : group->outputs)
            distance = distances.contains(output.parameter) ? std::min(distance, distances[output.parameter])
                                                            : distance;
        if (distance > depth)
            continue;
        kept.insert(kept.begin(), group);
        for (const Input &input : group->inputs)
            distances.try_emplace(input.parameter, distance + 1);
    }

    GroupWithUpstream part = *this;
    if (kept.size() == m_groups.size())
        return part;
    part.m_groups = std::move(kept);
    part.m_inputs = hostInputs(part.m_groups);
    part.m_table = namedPart(m_table, part.m_groups);
    part.m_isVts = false;
    return part;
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

std::vector<TestMotion> GroupWithUpstream::motionsByStrength() const
{
    constexpr int frameCount = 5 * scriptFps / 2;
    constexpr float clearLead = 1.002f; // Rounding must not decide between motions that are alike.

    const std::vector<float> rest = m_table.defaultPose();
    std::vector<TestMotion> motions;
    std::vector<float> reaches;
    for (const TestMotion motion : testMotions) {
        if (!driver(motion).movesInputs(rest))
            continue;
        const Swing moved = canPlay() ? swing(script(motion, frameCount)) : Swing();
        std::vector<Reach::Extremes> bends(group().segments.size());
        for (std::size_t i = 0; i < moved.values.size(); ++i)
            bends[i % bends.size()].include(moved.values[i] - moved.values[i % bends.size()]);
        float reach = 0;
        for (const Reach all(std::move(bends));
             const Output &output : canPlay() ? std::span(group().outputs) : std::span<const Output>())
            reach = std::max(reach, reachPercent(output, *m_table.find(output.parameter), all));
        const auto weaker =
            std::ranges::find_if(reaches, [&](float other) { return reach > clearLead * other; });
        motions.insert(motions.begin() + (weaker - reaches.begin()), motion);
        reaches.insert(weaker, reach);
    }
    return motions.empty() ? std::vector{TestMotion::Pull} : motions;
}

PoseSequence GroupWithUpstream::script(const Shared<Take> &take) const
{
    constexpr float longest = 60;
    const TakeReader reader(take, m_table);
    PoseSequence poses(2 + static_cast<std::size_t>(std::min(take->duration, longest) * scriptFps),
                       m_table.defaultPose());
    for (std::size_t frame = 0; frame < poses.size(); ++frame)
        reader.apply(static_cast<float>(frame) * scriptFrameSeconds, poses[frame]);
    return poses;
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

PoseSequence GroupWithUpstream::played(PoseSequence script, float flick) const
{
    Engine engine(m_groups, m_table, fps);
    engine.stabilize(script.front());
    if (flick != 0)
        engine.hold(index(), flick, 0);
    for (std::vector<float> &pose : std::span(script).subspan(1))
        engine.play(pose, scriptFrameSeconds);
    return script;
}

} // namespace furiko
