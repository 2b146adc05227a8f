#include "rigging/workbench.h"

#include "furiko/authoring/swing.h"
#include "furiko/commands/reports.h"
#include "furiko/formats/project/recipe_json.h"
#include "playback/playback.h"
#include "session/session.h"

#include <set>

namespace furiko {

Workbench::Workbench(Session &session, Playback &playback)
    : m_session(session)
    , m_playback(playback)
{
    connect(&session, &Session::documentReplaced, this, [this] {
        m_objects.clear();
        m_tool = Tool::Select;
    });
    connect(&session, &Session::changed, this, &Workbench::settle);
    // A draft was made for the rig as it was.
    connect(&session, &Session::historyChanged, this, [this] {
        if (m_draft)
            setDraft({});
    });
}

/// Drops what the document does not have, and tells everyone.
void Workbench::settle()
{
    std::erase_if(m_objects, [this](const ObjectRef &object) { return !indexOf(rig(), object); });
    std::erase_if(m_points, [this](const auto &chosen) {
        return mode() != Mode::Shape || std::ranges::count(m_objects, chosen.first) == 0;
    });
    if (m_tool == Tool::Roles && m_session.document().generators->layers.empty())
        m_tool = Tool::Select;
    if (!m_session.document().loadedModel()) {
        m_mode = Mode::Play;
        m_draft.reset();
    }
    if (const bool poses = mode() == Mode::Shape || mode() == Mode::Swing;
        poses != m_playback.player().isPosing())
        m_playback.control()->setPosing(poses);
    emit changed();
}

void Workbench::setMode(Mode mode)
{
    if (m_draft) // Undo can take it back, but nothing could bring it back.
        commitDraft();
    m_mode = mode;
    setDraft({});
}

void Workbench::setTool(Tool tool)
{
    if (std::exchange(m_tool, tool) != tool && (tool == Tool::Mesh || tool == Tool::Roles))
        m_points.clear();
    setMode(Mode::Shape);
}

std::vector<int> Workbench::pointsOf(const ObjectRef &object) const
{
    const auto found = m_points.find(object);
    return found == m_points.end() ? std::vector<int>()
                                   : std::vector(found->second.begin(), found->second.end());
}

void Workbench::choosePoints(ChosenPoints points)
{
    std::erase_if(points, [](const auto &chosen) { return chosen.second.empty(); });
    if (std::exchange(m_points, points) != points)
        settle();
}

void Workbench::setBrushRadius(float pixels)
{
    m_brushRadius = pixels;
    settle();
}

void Workbench::setBezierCells(int cells)
{
    m_bezierCells = cells;
    m_points.clear();
    settle();
}

const Rig &Workbench::rig() const
{
    static const Rig none;
    const Model *model = m_session.document().loadedModel();
    return model ? *model->rig : none;
}

std::vector<std::string> Workbench::meshes() const
{
    std::set<int> indices;
    for (const ObjectRef &object : m_objects)
        std::ranges::copy(meshesIn(rig(), object), std::inserter(indices, indices.end()));
    std::vector<std::string> ids(indices.size());
    std::ranges::transform(indices, ids.begin(), [this](int mesh) { return rig().meshes[mesh]->id; });
    return ids;
}

void Workbench::select(std::vector<ObjectRef> objects)
{
    if (objects == m_objects)
        return;
    m_objects = std::move(objects);
    settle();
}

void Workbench::toggle(const ObjectRef &object)
{
    if (std::erase(m_objects, object) == 0)
        m_objects.push_back(object);
    settle();
}

std::optional<int> Workbench::parameter() const
{
    const Document &document = m_session.document();
    return document.loadedModel() ? document.parameters->indexOf(m_parameter) : std::nullopt;
}

void Workbench::setParameter(const std::string &id)
{
    if (std::exchange(m_parameter, id) != id)
        settle();
}

void Workbench::editSelected(std::string_view command, Json arguments, OnDone onDone)
{
    arguments["objects"] = toJson(m_objects);
    if (!m_objects.empty()) // A field also commits as it is hidden.
        m_session.run(command, arguments, std::move(onDone));
}

void Workbench::previewSelected(std::string_view command, Json arguments)
{
    arguments["objects"] = toJson(m_objects);
    m_session.preview(command, arguments);
}

Json Workbench::poseJson(std::span<const float> pose) const
{
    return poseArguments(*m_session.committed().parameters, pose);
}

void Workbench::setDraft(std::optional<Swing> draft)
{
    if (draft && !m_draft)
        m_playback.control()->resetPose();
    m_draft = std::move(draft);
    settle();
}

void Workbench::draftNewSwing()
{
    const Result<Swing> swing = proposeSwing(m_session.committed(), m_objects);
    m_draftObjects = m_objects;
    if (swing)
        setDraft(*swing);
    else
        emit m_session.refused(swing.error());
}

void Workbench::commitDraft()
{
    if (m_session.isEditing()) // It is being made already.
        return;
    Json arguments = toJson(*m_draft);
    if (m_draft->warps.empty()) {
        arguments.erase("id");
        arguments["objects"] = toJson(m_draftObjects);
    }
    m_session.run("swing_put", arguments, [this](const Outcome &) { setDraft({}); });
}

void Workbench::setSoftRadius(float pixels)
{
    m_softRadius = pixels;
    settle();
}

void Workbench::setShowsOnionSkin(bool shows)
{
    m_onionSkin = shows;
    settle();
}

} // namespace furiko
