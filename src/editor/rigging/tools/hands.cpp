#include "rigging/tools/hands.h"

#include "furiko/authoring/skeleton.h"
#include "preview/canvas_tool.h"
#include "preview/model_view.h"
#include "session/playback.h"

#include <QPainter>

namespace furiko {
namespace {

constexpr QRgb boneColor = 0x56B4E9;
constexpr qreal ringRadius = 17;

} // namespace

void Hands::paint(QPainter &painter, const Document &document) const
{
    painter.setBrush(Qt::NoBrush);
    for (const Skeleton &arm : document.generators->skeletons) {
        const std::vector<Vec2> joints = posedJointsOf(arm, m_playback.player().poser());
        for (const QPen &pen : {QPen(QColor(0, 0, 0, 150), 4), QPen(QColor(boneColor), 2)}) {
            painter.setPen(pen);
            if (!joints.empty())
                painter.drawEllipse(m_canvas.toPixels(joints.back()), ringRadius, ringRadius);
        }
    }
}

bool Hands::grab(const QPointF &point, const Document &document)
{
    for (const Skeleton &arm : document.generators->skeletons) {
        const std::vector<Vec2> joints = posedJointsOf(arm, m_playback.player().poser());
        if (joints.empty() || QLineF(m_canvas.toPixels(joints.back()), point).length() > ringRadius + 3)
            continue;
        m_arm = arm;
        m_grip = m_canvas.toPixels(joints.back()) - point;
        m_pose.assign(m_playback.player().values().begin(), m_playback.player().values().end());
        return true;
    }
    return false;
}

NamedValues Hands::dragTo(const QPointF &point, const Document &document)
{
    if (!m_arm || !document.loadedModel() || std::ssize(m_pose) != document.parameters->size())
        return {};
    NamedValues values =
        reachingFor(*m_arm, document.loadedModel()->rig, m_pose, m_canvas.toModel(point + m_grip))
            .value_or(NamedValues());
    for (const auto &[id, value] : values) // The elbow stays on its side as the drag goes on.
        m_pose[*document.parameters->indexOf(id)] = value;
    return values;
}

void paintBones(QPainter &painter, const ModelView &canvas, std::span<const Vec2> joints)
{
    QPolygonF bones;
    for (const Vec2 joint : joints)
        bones << canvas.toPixels(joint);
    if (bones.isEmpty())
        return;
    for (const QPen &pen : {QPen(QColor(0, 0, 0, 190), 5), QPen(QColor(boneColor), 3)}) {
        painter.setPen(pen);
        painter.drawPolyline(bones);
    }
    for (const QPointF &joint : bones.mid(1))
        CanvasTool::paintHandle(painter, joint, 6.5, boneColor);
    painter.setPen(QPen(QColor(0, 0, 0, 190), 1.5));
    painter.setBrush(Qt::white);
    painter.drawRect(QRectF(bones.front() - QPointF(7, 7), QSizeF(14, 14)));
}

} // namespace furiko
