#include "session/session.h"

#include "furiko/authoring/pieces.h"
#include "furiko/authoring/swing.h"
#include "furiko/commands/generator_commands.h"

namespace furiko {

// This part of Session keeps the selection and the mode.

std::vector<GroupKey> Session::selectedGroups() const
{
    std::vector<GroupKey> keys = m_selection.groups;
    std::ranges::stable_partition(keys, [this](GroupKey key) { return key == m_selection.current; });
    return keys;
}

const GroupEntry *Session::currentEntry() const
{
    return m_selection.current ? document().find(*m_selection.current) : nullptr;
}

const Group *Session::currentGroup() const
{
    const GroupEntry *entry = currentEntry();
    return entry ? &*entry->group : nullptr;
}

void Session::selectGroups(std::vector<GroupKey> keys, std::optional<GroupKey> current)
{
    GroupSelection selection =
        current == m_selection.current ? m_selection : GroupSelection{.solo = m_selection.solo};
    selection.groups = std::move(keys);
    selection.current = current;
    select(selection);
}

void Session::toggleOutput(int output)
{
    selectOutput(m_selection.output == output ? std::nullopt : std::optional(output));
}

void Session::pointAt(std::vector<GroupKey> keys)
{
    if (keys == m_pointedAt)
        return;
    m_pointedAt = std::move(keys);
    emit pointedAt(m_pointedAt);
}

void Session::select(const GroupSelection &selection)
{
    const GroupSelection valid = selection.within(document());
    if (std::exchange(m_selection, valid) != valid)
        announceChange();
}

void Session::select(const StageSelection &selection)
{
    if (std::exchange(m_stage, selection) != selection)
        settleStage();
}

void Session::select(const KeySelection &selection)
{
    if (std::exchange(m_keys, selection) != selection)
        emit keySelectionChanged();
}

void Session::keepStageValid()
{
    if (m_tool == Tool::Roles && document().generators->layers.empty())
        m_tool = Tool::Select;
    if (!document().loadedModel()) {
        m_mode = m_mode == Mode::Animate ? m_mode : Mode::Play;
        m_draft.reset();
    }
    m_stage = m_stage.within(document());
    if (mode() != Mode::Shape)
        m_stage.points.clear();
    if (mode() != Mode::Play)
        m_stage.pickedMesh.clear();
}

void Session::settleStage()
{
    keepStageValid();
    emit stageChanged();
}

const Rig &Session::rig() const
{
    static const Rig none;
    return document().loadedModel() ? *document().loadedModel()->rig : none;
}

std::vector<std::string> Session::selectedMeshes() const
{
    std::set<int> indices;
    for (const ObjectRef &object : objects())
        std::ranges::copy(meshesIn(rig(), object), std::inserter(indices, indices.end()));
    return mapped(indices, [this](int mesh) { return rig().meshes[mesh]->id; });
}

void Session::selectObjects(std::vector<ObjectRef> objects)
{
    StageSelection next = m_stage;
    const bool isNewMesh = !objects.empty() && objects.back().kind == ObjectRef::MeshKind
                           && (!currentObject() || *currentObject() != objects.back());
    if (const Piece *holder = isNewMesh ? pieceOf(document(), objects.back().id) : nullptr)
        next.piece = holder->id;
    next.objects = std::move(objects);
    select(next);
}

void Session::toggleObject(const ObjectRef &object)
{
    std::vector<ObjectRef> next = objects();
    if (std::erase(next, object) == 0)
        next.push_back(object);
    selectObjects(std::move(next));
}

std::vector<int> Session::pointsOf(const ObjectRef &object) const
{
    const auto found = points().find(object);
    return found == points().end() ? std::vector<int>()
                                   : std::vector(found->second.begin(), found->second.end());
}

std::optional<int> Session::parameter() const
{
    return document().loadedModel() ? document().parameters->indexOf(m_stage.parameter) : std::nullopt;
}

std::optional<int> Session::pickedMesh() const
{
    return m_stage.pickedMesh.empty() ? std::nullopt
                                      : indexOf(rig(), {ObjectRef::MeshKind, m_stage.pickedMesh});
}

void Session::setMode(Mode mode)
{
    if (m_draft) // A committed draft can be undone, but a discarded one would be lost.
        commitDraft();
    m_mode = mode;
    settleStage();
}

void Session::setTool(Tool tool)
{
    if (std::exchange(m_tool, tool) != tool && (tool == Tool::Mesh || tool == Tool::Roles))
        m_stage.points.clear();
    setMode(Mode::Shape);
}

void Session::setDraft(std::optional<Swing> draft)
{
    m_draft = std::move(draft);
    settleStage();
}

void Session::draftNewSwing()
{
    const Result<Swing> swing = proposeSwing(committed(), objects());
    m_draftObjects = objects();
    swing ? setDraft(*swing) : refuse(swing.error());
}

void Session::commitDraft()
{
    if (std::exchange(m_commitsDraft, true))
        return;
    PutSwing put{m_draft->id, *m_draft};
    if (m_draft->warps.empty()) {
        put.id.reset();
        put.values.values.objects = m_draftObjects;
    }
    run(
        put, [this] { m_commitsDraft = false, setDraft({}); },
        [this](const Diagnostic &why) { m_commitsDraft = false, refuse(why); });
}

} // namespace furiko
