#include "rigging/tools/bone_tool.h"

#include "furiko/commands/generator_commands.h"
#include "preview/model_view.h"
#include "session/playback.h"

#include <QKeyEvent>

namespace furiko {

BoneTool::BoneTool(Session &session, Playback &playback, ModelView &canvas)
    : PointTool(session, playback, canvas)
    , m_hands(playback, canvas)
{}

bool BoneTool::endGesture()
{
    m_hands.letGo();
    m_dragged.reset();
    m_joints.clear();
    return false;
}

const Skeleton *BoneTool::skeleton() const
{
    const std::vector<std::string> meshes = m_session.selectedMeshes();
    return meshes.empty() ? nullptr : skeletonOf(m_session.document(), meshes.back());
}

bool BoneTool::isAtRest() const
{
    return std::ranges::equal(m_playback.player().pose(), m_session.document().parameters->defaultPose());
}

bool BoneTool::editJoints(const Skeleton &own, const QPointF &point, Qt::KeyboardModifiers modifiers)
{
    std::vector<Vec2> joints = own.joints, nearest;
    for (std::size_t i = 0; i + 1 < joints.size(); ++i)
        nearest.push_back(nearestOnSegment(toModel(point), joints[i], joints[i + 1]));
    const std::optional<int> joint = handleAt(joints, point), bone = handleAt(nearest, point);
    if (joint && modifiers.testFlag(Qt::ControlModifier)) {
        joints.erase(joints.begin() + *joint);
        m_session.run(PutSkeleton{own.id, {&Skeleton::joints, joints}});
    } else if (joint || bone) {
        if (!joint)
            joints.insert(joints.begin() + *bone + 1, nearest[*bone]);
        std::tie(m_joints, m_dragged) = std::pair(joints, joint ? *joint : *bone + 1);
    }
    return joint || bone;
}

void BoneTool::press(const QPointF &point, Qt::KeyboardModifiers modifiers)
{
    m_at = point;
    const Skeleton *own = skeleton();
    if ((m_joints.empty() && !addsToSelection(modifiers) && m_hands.grab(point, m_session.document()))
        || (own && isAtRest() && editJoints(*own, point, modifiers)))
        return;
    if (own || m_session.selectedMeshes().empty() || addsToSelection(modifiers))
        return selectAt(point, modifiers);
    if (!isAtRest())
        return m_playback.control()->resetPose();
    const bool isOnLast = !m_joints.empty() && handleAt({&m_joints.back(), 1}, point);
    if (!isOnLast)
        m_joints.push_back(toModel(point));
    if (isOnLast || std::ssize(m_joints) > Skeleton::mostBones)
        finish();
}

void BoneTool::finish()
{
    if (m_joints.size() < 2)
        return;
    Patch<Skeleton> values{&Skeleton::meshes, m_session.selectedMeshes()};
    values.mark(values.values.joints = std::exchange(m_joints, {}));
    m_session.run(PutSkeleton{.values = values, .limb = Limb::Arm});
}

void BoneTool::move(const QPointF &point)
{
    if (m_dragged && point != m_at)
        m_joints[*m_dragged] = toModel(point);
    m_at = point;
    for (const auto &[id, value] : m_hands.dragTo(point, m_session.document()))
        m_playback.control()->setPose(*m_session.document().parameters->indexOf(id), value);
}

void BoneTool::release(const QPointF &point)
{
    move(point);
    m_hands.letGo();
    if (const Skeleton *own = skeleton(); own && std::exchange(m_dragged, std::nullopt))
        m_session.run(PutSkeleton{own->id, {&Skeleton::joints, std::exchange(m_joints, {})}});
}

bool BoneTool::takes(const QKeyEvent &event) const
{
    const bool isEnter = event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
    return event.key() == Qt::Key_Escape
           || (!m_joints.empty() && !m_dragged && (isEnter || event.key() == Qt::Key_Backspace));
}

void BoneTool::useKey(const QKeyEvent &event)
{
    if (event.key() == Qt::Key_Backspace)
        m_joints.pop_back();
    else if (event.key() != Qt::Key_Escape)
        finish();
    else if (m_joints.empty())
        m_session.selectObjects({});
    else
        endGesture();
}

void BoneTool::paint(QPainter &painter)
{
    paintSelection(painter, {});
    m_hands.paint(painter, m_session.document());
    std::vector<Vec2> joints = m_joints;
    if (const Skeleton *own = skeleton(); own && joints.empty())
        joints = isAtRest() ? own->joints : posedJointsOf(*own, m_playback.player().poser());
    else if (!joints.empty() && !m_dragged)
        joints.push_back(toModel(m_at));
    paintBones(painter, m_canvas, joints);
}

QString BoneTool::hint() const
{
    if (skeleton())
        return isAtRest() ? tr("Drag the ring to pose the arm. Drag a joint to move it (the tip with Shift), "
                               "or a bone to add one. Ctrl+click removes one.")
                          : tr("Drag the ring to pose the arm. Reset the pose to edit its joints.");
    if (m_session.selectedMeshes().empty())
        return tr("Click the meshes of an arm, with Shift for more. Drag a ring to pose an arm.");
    return m_joints.empty() ? tr("Click the shoulder, which is the root.")
                            : tr("Click the next joint, and last the tip of the hand. Enter finishes.");
}

} // namespace furiko
