#include "preview/pointer.h"

#include "physics/pendulum/pendulum_canvas.h"
#include "session/playback.h"

#include <QApplication>

namespace furiko {

namespace {

/// Converts an offset on screen to a gaze, in which +y is up. An offset of `full` gives the furthest gaze.
Vec2 gazeFor(const QPointF &offset, const QSizeF &full)
{
    const auto share = [](qreal part, qreal whole) {
        return static_cast<float>(std::clamp(part / std::max(whole, 1.0), -1.0, 1.0));
    };
    return {share(offset.x(), full.width()), share(-offset.y(), full.height())};
}

} // namespace

void PreviewPointer::move(const QPointF &point, const QRectF &view)
{
    if (m_pressedAt) {
        const QPointF offset = point - *m_pressedAt;
        m_pulling |= offset.manhattanLength() >= QApplication::startDragDistance();
        if (m_pulling)
            m_playback.control()->pull(gazeFor(offset, view.size() * PendulumCanvas::fullPullShare));
    } else if (m_playback.followsMouse()) {
        m_playback.control()->lookAt(gazeFor(point - view.center(), view.size() / 2));
    }
}

bool PreviewPointer::release()
{
    const bool wasPressed = std::exchange(m_pressedAt, std::nullopt).has_value();
    if (!std::exchange(m_pulling, false))
        return wasPressed;
    m_playback.control()->pull({});
    return false;
}

void PreviewPointer::leave()
{
    m_playback.control()->lookAt({});
}

} // namespace furiko
