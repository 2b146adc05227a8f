#pragma once

#include <QRectF>

#include <optional>

namespace furiko {

class Playback;

/// What the mouse does over a preview: the model looks at it, and a drag pulls the model.
class PreviewPointer
{
public:
    explicit PreviewPointer(Playback &playback)
        : m_playback(playback)
    {}

    void press(const QPointF &point) { m_pressedAt = point; }
    /// The edges of `view` are as far as the model can look.
    void move(const QPointF &point, const QRectF &view);
    /// Returns whether it was a click and not a drag.
    bool release();
    void leave();

private:
    Playback &m_playback;
    std::optional<QPointF> m_pressedAt;
    bool m_pulling = false;
};

} // namespace furiko
