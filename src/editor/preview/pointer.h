#pragma once

#include <QRectF>

#include <optional>

namespace furiko {

class Playback;

/// Handles the mouse over a preview: the model looks at the pointer, and a drag pulls the model.
class PreviewPointer
{
public:
    explicit PreviewPointer(Playback &playback)
        : m_playback(playback)
    {}

    void press(const QPointF &point) { m_pressedAt = point; }
    /// Makes the model look at `point`, or pulls it in a drag. The gaze is at its limit at `view`'s edges.
    void move(const QPointF &point, const QRectF &view);
    /// Ends a press of the button, and returns whether the press was a click and not a drag.
    bool release();
    void leave();

private:
    Playback &m_playback;
    std::optional<QPointF> m_pressedAt;
    bool m_pulling = false;
};

} // namespace furiko
