#pragma once

#include "furiko/render/view.h"
#include "furiko/rig/draw_list.h"
#include "preview/overlay.h"
#include "session/mode.h"

#include <QRgb>

namespace furiko {

class Session;
class ModelView;

/// An overlay with which the model is edited in one of the session's modes.
class CanvasTool : public Overlay
{
    Q_OBJECT

public:
    CanvasTool(Session &session, ModelView &canvas);

    /// Adds it to the canvas, to be active in that mode with any of those tools.
    void useIn(Mode mode, std::vector<Tool> tools = {Tool::Select});
    bool isActive() const override;

protected:
    /// How near the mouse must be to a handle.
    static constexpr qreal grip = 9;
    /// For the two sides of a key or a swing. They are two of the outputs' colours.
    static constexpr QRgb lowerColor = 0x56B4E9;
    static constexpr QRgb upperColor = 0xE0679F;

    QPointF toPixels(Vec2 point) const;
    Vec2 toModel(const QPointF &point) const;
    /// The nearest of the points, if it is within reach.
    std::optional<int> handleAt(std::span<const Vec2> points, const QPointF &point) const;
    static bool addsToSelection(Qt::KeyboardModifiers modifiers)
    {
        return modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    }
    /// Selects the mesh there.
    void selectAt(const QPointF &point, Qt::KeyboardModifiers modifiers);
    /// These stand out on any art.
    static void paintHandle(QPainter &painter, const QPointF &centre, qreal radius, const QColor &fill);
    static void paintLabel(QPainter &painter, const QPointF &left, const QString &text);

    Session &m_session;
    ModelView &m_canvas;

private:
    Mode m_mode = Mode::Play;
    std::vector<Tool> m_tools;
};

} // namespace furiko
