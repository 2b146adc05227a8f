#include "furiko/cli/trace.h"

#include "furiko/document/conversion.h"

#include "furiko/playback/document_scene.h"
#include <unordered_set>

namespace furiko {

namespace {

constexpr Message rodLostDirection{
    Severity::Warning, "zero-length",
    FURIKO_TEXT("a rod of “%1” had no direction; Furiko keeps its last one, but Cubism runtimes give NaN")};

} // namespace

Trace::Trace(const Document &document, const FrameTable &frames, const TraceOptions &options)
    : m_frames(frames)
    , m_options(options)
    , m_scene(sceneOf(withTarget(document, DeliveryTarget::Native), Status(document)))
    , m_engine(m_scene.groupPointers(), *m_scene.parameters, m_scene.fps)
    , m_defaults(m_scene.parameters->defaultPose())
    , m_pose(m_defaults)
    , m_notes(physicsOf(document).leftOut)
{
    const ParameterTable &table = *m_scene.parameters;
    m_engine.setWind(options.wind);
    for (const std::string &id : frames.parameters)
        m_inputs.push_back(table.indexOf(id));

    std::unordered_set<int> listed;
    for (const Shared<GroupEntry> &entry : document.groups) {
        for (const Output &output : entry->group->outputs) {
            const std::optional<int> index = table.indexOf(output.parameter);
            if (entry->enabled && index && listed.insert(*index).second) {
                m_columns.push_back(output.parameter);
                m_outputs.push_back(*index);
            }
        }
    }
}

bool Trace::advance()
{
    if (m_row == m_frames.seconds.size())
        return false;
    m_pose = m_defaults;
    for (std::size_t i = 0; i < m_inputs.size(); ++i) {
        const std::optional<float> &value = m_frames.values[m_row * m_inputs.size() + i];
        // A runtime's setter clamps, before the pose is interpolated to the step.
        if (m_inputs[i] && value)
            m_pose[*m_inputs[i]] = (*m_scene.parameters)[*m_inputs[i]].clamped(*value);
    }
    if (m_row == 0 && m_options.stabilize)
        m_engine.stabilize(m_pose);
    const double seconds = m_frames.seconds[m_row++];
    m_engine.play(m_pose, static_cast<float>(seconds));
    m_time += seconds;
    return true;
}

Diagnostics Trace::notes() const
{
    Diagnostics notes = m_notes;
    for (int i = 0; i < std::ssize(m_scene.groups); ++i) {
        if (m_engine.lostDirection(i))
            notes.push_back({rodLostDirection, {m_scene.groups[i].group->label()}});
    }
    return notes;
}

} // namespace furiko
