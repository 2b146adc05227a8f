#include "rigging/tools/knife_tool.h"

#include "look/theme.h"
#include "session/playback.h"
#include <QKeyEvent>

#include <QPainter>

namespace furiko {

void KnifeTool::press(const QPointF &point, Qt::KeyboardModifiers)
{
    m_line = QLineF(point, point);
}

void KnifeTool::move(const QPointF &point)
{
    if (m_line)
        m_line->setP2(point);
}

void KnifeTool::release(const QPointF &point)
{
    move(point);
    const std::optional<QLineF> line = std::exchange(m_line, std::nullopt);
    if (line && line->length() > grip && m_session.currentObject())
        m_session.run(
            SplitMesh{*m_session.currentObject(), std::array{toModel(line->p1()), toModel(line->p2())},
                      m_playback.namedPose()},
            [this](const std::vector<ObjectRef> &pieces) { m_session.selectObjects({pieces.back()}); });
    else if (line)
        selectAt(point, {});
}

bool KnifeTool::takes(const QKeyEvent &event) const
{
    return event.key() == Qt::Key_Escape;
}

void KnifeTool::useKey(const QKeyEvent &)
{
    if (!endGesture())
        m_session.selectObjects({});
}

void KnifeTool::paint(QPainter &painter)
{
    paintSelection(painter, handles());
    if (!m_line || m_line->length() <= grip)
        return;
    // The cut goes right across the mesh, so the line is shown beyond both ends of the drag.
    const QPointF beyond = (m_line->p2() - m_line->p1()) * (4000 / m_line->length());
    painter.setPen(QPen(QColor(selectionColor), 1.5, Qt::DashLine));
    painter.drawLine(m_line->p1() - beyond, m_line->p2() + beyond);
}

QString KnifeTool::hint() const
{
    return handles().empty() ? tr("Click a mesh to split it.")
                             : tr("Drag a line across the mesh to split it in two.");
}

} // namespace furiko
