#include "preview/canvas_tool.h"

#include "look/flat_style.h"
#include "preview/model_view.h"

#include "session/session.h"
#include <QPainter>

namespace furiko {

CanvasTool::CanvasTool(Session &session, ModelView &canvas)
    : Overlay(&canvas)
    , m_session(session)
    , m_canvas(canvas)
{}

void CanvasTool::useIn(Mode mode, std::vector<Tool> tools)
{
    m_mode = mode;
    m_tools = std::move(tools);
    m_canvas.addOverlay(this);
}

bool CanvasTool::isActive() const
{
    return m_session.mode() == m_mode && std::ranges::count(m_tools, m_session.tool()) > 0;
}

QPointF CanvasTool::toPixels(Vec2 point) const
{
    return m_canvas.toPixels(point);
}

Vec2 CanvasTool::toModel(const QPointF &point) const
{
    return m_canvas.toModel(point);
}

std::optional<int> CanvasTool::handleAt(std::span<const Vec2> points, const QPointF &point) const
{
    const auto distanceTo = [&](Vec2 handle) { return QLineF(toPixels(handle), point).length(); };
    const auto nearest = std::ranges::min_element(points, {}, distanceTo);
    return nearest != points.end() && distanceTo(*nearest) <= grip
               ? std::optional(static_cast<int>(nearest - points.begin()))
               : std::nullopt;
}

void CanvasTool::selectAt(const QPointF &point, Qt::KeyboardModifiers modifiers)
{
    if (const std::optional<int> mesh = m_canvas.pickMeshAt(point)) {
        const ObjectRef object{ObjectRef::MeshKind, m_session.rig().meshes[*mesh]->id};
        addsToSelection(modifiers) ? m_session.toggleObject(object) : m_session.selectObjects({object});
    } else if (!addsToSelection(modifiers)) {
        m_session.selectObjects({});
        if (m_canvas.pickMeshAt(point, true))
            m_session.tell(tr("That mesh or its part is locked. Select it in the tree, or unlock it there."));
    }
}

void CanvasTool::paintHandle(QPainter &painter, const QPointF &centre, qreal radius, const QColor &fill)
{
    painter.setPen(QColor(0, 0, 0, 190));
    painter.setBrush(fill);
    painter.drawEllipse(centre, radius, radius);
}

void CanvasTool::paintLabel(QPainter &painter, const QPointF &left, const QString &text)
{
    const QSizeF size = painter.fontMetrics().size(Qt::TextSingleLine, text) + QSize(12, 4);
    const QRectF box(left - QPointF(0, size.height() / 2), size);
    paintBox(painter, box, QColor(0, 0, 0, 170));
    painter.setPen(Qt::white);
    painter.drawText(box, Qt::AlignCenter, text);
}

} // namespace furiko
