#include "rigging/tools/swing_tool.h"

#include "furiko/authoring/swing.h"
#include "furiko/core/text.h"
#include "look/theme.h"
#include "preview/model_view.h"
#include "session/playback.h"
#include "widgets/controls.h"

#include <QKeyEvent>
#include <QPainter>

namespace furiko {

namespace {

/// Where a point goes when all segments are at `sideways`, and at `upAndDown`.
Vec2 swung(const SwingShape &shape, const Swing &swing, Vec2 point, float sideways, float upAndDown)
{
    return shape.map(point, std::vector(swing.segments, sideways), std::vector(swing.segments, upAndDown));
}

} // namespace

SwingTool::SwingTool(Session &session, Playback &playback, ModelView &canvas)
    : CanvasTool(session, canvas)
    , m_playback(playback)
{
    connect(&session, &Session::stageChanged, this, [this] {
        if (!m_session.draft())
            m_dragged.reset();
    });
}

std::vector<SwingTool::Handle> SwingTool::handles() const
{
    const Swing &swing = *m_session.draft();
    const SwingShape shape(swing);
    // Softness is a place along the piece: the softer, the nearer the tip it bends.
    std::vector<Handle> all{{&Swing::softness, tr("Softness"), shape.alongAt(0.2f + 0.5f * swing.softness)}};
    if (swing.sideways)
        all.push_back({&Swing::reach, tr("Reach"), swung(shape, swing, shape.alongAt(1), 1, 0)});
    if (swing.upAndDown)
        all.push_back({&Swing::lift, tr("Lift"), swung(shape, swing, shape.alongAt(1), 0, 1)});
    return all;
}

void SwingTool::press(const QPointF &point, Qt::KeyboardModifiers)
{
    m_before = *m_session.draft();
    m_from = point;
    m_dragged.reset();
    for (const Handle &handle : handles()) {
        if (handleAt(std::array{handle.place}, point))
            m_dragged = handle.value;
    }
}

void SwingTool::move(const QPointF &point)
{
    if (!m_dragged)
        return;
    const SwingShape shape(m_before);
    const Vec2 shift = (toModel(point) - toModel(m_from)) / shape.length();
    Swing swing = m_before;
    swing.**m_dragged += m_dragged == &Swing::reach
                             ? dot(shift, shape.across())
                             : dot(shift, shape.along()) * (m_dragged == &Swing::lift ? 1 : 2);
    swing.**m_dragged = rounded(swing.**m_dragged, 2);
    m_session.setDraft(withinLimits(std::move(swing)));
}

void SwingTool::release(const QPointF &)
{
    m_dragged.reset();
}

bool SwingTool::takes(const QKeyEvent &event) const
{
    return cancelsGesture(&event) || event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

void SwingTool::useKey(const QKeyEvent &event)
{
    const bool wasDragging = std::exchange(m_dragged, std::nullopt).has_value();
    if (cancelsGesture(&event))
        m_session.setDraft(wasDragging ? std::optional(m_before) : std::nullopt);
    else
        m_session.commitDraft();
}

QString SwingTool::hint() const
{
    return tr("Drag the handles. Enter applies the swing, and Esc discards it.");
}

void SwingTool::paint(QPainter &painter)
{
    const Swing &swing = *m_session.draft();
    const SwingShape shape(swing);
    const DrawList &list = m_playback.player().drawList();
    const auto outlineAt = [&](float sideways, float upAndDown, const QPen &pen) {
        for (const ObjectRef &object : swing.objects) {
            for (const int mesh :
                 indexOf(*list.rig, object) ? meshesIn(*list.rig, object) : std::vector<int>()) {
                const std::vector<Vec2> points = mapped(list.verticesOf(mesh), [&](Vec2 point) {
                    return swung(shape, swing, point, sideways, upAndDown);
                });
                if (list.meshes[mesh].look.opacity > 0)
                    m_canvas.paintOutline(painter, mesh, points, pen);
            }
        }
    };
    for (const auto &[end, color] : {std::pair(-1.0f, QColor(lowerColor)), {1.0f, QColor(upperColor)}}) {
        if (swing.sideways)
            outlineAt(end, 0, QPen(color, 1.6));
        if (swing.upAndDown)
            outlineAt(0, end, QPen(color, 1.2, Qt::DotLine));
    }
    outlineAt(0, 0, QPen(QColor(selectionColor), 1.6));

    const Vec2 halfRoot = shape.across() * (std::abs(dot(swing.bounds.size(), shape.across())) / 2);
    painter.setPen(QPen(QColor(selectionColor), 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(toPixels(shape.alongAt(0) - halfRoot), toPixels(shape.alongAt(0) + halfRoot));
    painter.setPen(QPen(QColor(selectionColor), 1, Qt::DashLine));
    painter.drawLine(toPixels(shape.alongAt(0)), toPixels(shape.alongAt(1)));
    for (const Handle &handle : handles()) {
        paintHandle(painter, toPixels(handle.place), 6.5,
                    m_dragged == handle.value ? QColor(selectionColor) : Qt::white);
        const int shift =
            handle.value == &Swing::reach ? 11 : -23 - painter.fontMetrics().horizontalAdvance(handle.name);
        paintLabel(painter, toPixels(handle.place) + QPointF(shift, 0), handle.name);
    }
}

} // namespace furiko
