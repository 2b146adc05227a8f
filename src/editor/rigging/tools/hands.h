#pragma once

#include "furiko/commands/command.h"

#include <QPointF>

class QPainter;

namespace furiko {

class ModelView;
class Playback;

/// Shows a ring at the hand of each arm, and poses the arm whose ring is dragged.
class Hands
{
public:
    Hands(const Playback &playback, const ModelView &canvas)
        : m_playback(playback)
        , m_canvas(canvas)
    {}

    void paint(QPainter &painter, const Document &document) const;
    /// Returns whether there is a ring at `point`, which is then held.
    bool grab(const QPointF &point, const Document &document);
    bool isHeld() const { return m_arm.has_value(); }
    /// Returns the values that bring the held hand along to `point`.
    NamedValues dragTo(const QPointF &point, const Document &document);
    void letGo() { m_arm.reset(); }

private:
    const Playback &m_playback;
    const ModelView &m_canvas;
    std::optional<Skeleton> m_arm;
    QPointF m_grip; ///< The hand was this far from the mouse when it was grabbed.
    std::vector<float> m_pose;
};

/// Paints bones from joint to joint. The root is square.
void paintBones(QPainter &painter, const ModelView &canvas, std::span<const Vec2> joints);

} // namespace furiko
