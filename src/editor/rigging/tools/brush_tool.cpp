#include "rigging/tools/brush_tool.h"

#include "preview/model_view.h"
#include "session/session.h"
#include "widgets/controls.h"

#include <QKeyEvent>
#include <QPainter>

namespace furiko {

void BrushTool::press(const QPointF &point, Qt::KeyboardModifiers modifiers)
{
    std::tie(m_isDown, m_at, m_modifiers) = std::tuple(true, point, modifiers);
    m_start.clear();
}

std::vector<float> BrushTool::weightsAt(Vec2 centre, std::span<const Vec2> points) const
{
    return mapped(points, [&](Vec2 point) {
        return brushWeight(point, centre,
                           m_session.toolSettings().brushRadius / m_canvas.view().pixelsPerUnit);
    });
}

void BrushTool::dab(Vec2 from, Vec2 to)
{
    constexpr float smoothingRate = 0.4f;
    for (std::size_t i = 0; i < m_start.size(); ++i) {
        std::vector<Vec2> points(m_offsets[i].size());
        std::ranges::transform(m_start[i].points, m_offsets[i], points.begin(), std::plus());
        const std::vector<float> weights = weightsAt(from, points);
        for (int point = 0; point < std::ssize(points); ++point) {
            const bool smooths = m_session.tool() == Tool::Smooth;
            if (weights[point] > 0)
                m_offsets[i][point] +=
                    (smooths ? (m_smoothers[i].smoothed(points, point) - points[point]) * smoothingRate
                             : to - from)
                    * weights[point];
        }
    }
}

void BrushTool::move(const QPointF &point)
{
    const QPointF last = std::exchange(m_at, point);
    if (!m_isDown || last == point)
        return;
    if (m_start.empty()) {
        m_pose = goToKeys();
        m_start = handles();
        m_offsets.clear();
        m_smoothers.clear();
        for (const Handles &own : m_start) {
            m_offsets.emplace_back(own.points.size());
            m_smoothers.emplace_back(m_session.rig(), own.object);
        }
    }
    // In short steps, so that a quick stroke does what a slow one does.
    const int steps = qCeil(QLineF(last, point).length() / 4);
    const auto along = [&](int step) { return toModel(last + (point - last) * step / steps); };
    for (int step = 0; step < steps; ++step)
        dab(along(step), along(step + 1));
    if (!m_start.empty())
        m_session.preview(moveCommand(m_pose, m_start, m_offsets));
}

void BrushTool::release(const QPointF &point)
{
    move(point);
    if (endGesture())
        m_start.empty() ? selectAt(point, m_modifiers) : m_session.commitPreview();
}

bool BrushTool::takes(const QKeyEvent &event) const
{
    return m_isDown ? cancelsGesture(&event)
                    : event.key() == Qt::Key_BracketLeft || event.key() == Qt::Key_BracketRight
                          || event.key() == Qt::Key_Escape;
}

void BrushTool::useKey(const QKeyEvent &event)
{
    if (m_isDown)
        cancel();
    else if (event.key() == Qt::Key_Escape)
        m_session.selectObjects({});
    else
        m_session.setToolSetting(&ToolSettings::brushRadius,
                                 std::clamp(m_session.toolSettings().brushRadius
                                                + (event.key() == Qt::Key_BracketLeft ? -10.0f : 10.0f),
                                            ToolSettings::smallestBrush, ToolSettings::largestBrush));
}

void BrushTool::paint(QPainter &painter)
{
    const std::vector<Handles> all = handles();
    paintSelection(painter, all);
    for (const Handles &own : all)
        paintPoints(painter, own, weightsAt(toModel(m_at), own.points));
    painter.setBrush(Qt::NoBrush);
    for (const QPen &pen : {QPen(QColor(0, 0, 0, 150), 3), QPen(Qt::white, 1)}) {
        painter.setPen(pen);
        if (!all.empty() && m_canvas.underMouse())
            painter.drawEllipse(m_at, m_session.toolSettings().brushRadius,
                                m_session.toolSettings().brushRadius);
    }
}

QString BrushTool::hint() const
{
    if (handles().empty())
        return idleHint();
    if (const std::optional<QString> keys = keysHint())
        return *keys;
    return m_session.tool() == Tool::Push
               ? tr("Drag to push the points along. [ and ] change the size of the brush.")
               : tr("Rub over a dent to smooth it out. [ and ] change the size of the brush.");
}

} // namespace furiko
