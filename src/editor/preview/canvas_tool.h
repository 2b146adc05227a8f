#pragma once

#include "furiko/render/view.h"
#include "furiko/rig/draw_list.h"
#include "preview/overlay.h"
#include "session/mode.h"

#include <QRgb>

namespace furiko {

class Session;
class ModelView;

/// This is the base class of the overlays that edit the model in one of the session's modes.
class CanvasTool : public Overlay
{
    Q_OBJECT

public:
    CanvasTool(Session &session, ModelView &canvas);

    /// Adds this overlay to the canvas. It is active in `mode` while one of `tools` is chosen.
    void useIn(Mode mode, std::vector<Tool> tools = {Tool::Select});
    bool isActive() const override;

    /// These two functions paint a handle and a label so that they stand out on any art.
    static void paintHandle(QPainter &painter, const QPointF &centre, qreal radius, const QColor &fill);
    static void paintLabel(QPainter &painter, const QPointF &left, const QString &text);

protected:
    /// The mouse must be within this many pixels of a handle to grab it.
    static constexpr qreal grip = 9;
    /// These colours mark the two sides of a key or a swing. They are two of the outputs' colours.
    static constexpr QRgb lowerColor = 0x56B4E9;
    static constexpr QRgb upperColor = 0xE0679F;

    QPointF toPixels(Vec2 point) const;
    Vec2 toModel(const QPointF &point) const;
    /// Returns the index of the handle nearest to `point`, or nothing if none is within `grip` pixels.
    std::optional<int> handleAt(std::span<const Vec2> points, const QPointF &point) const;
    static bool addsToSelection(Qt::KeyboardModifiers modifiers)
    {
        return modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    }
    /// Selects the mesh at `point`. With Shift or Ctrl, it toggles that mesh in the selection.
    void selectAt(const QPointF &point, Qt::KeyboardModifiers modifiers);
    Session &m_session;
    ModelView &m_canvas;

private:
    Mode m_mode = Mode::Play;
    std::vector<Tool> m_tools;
};

} // namespace furiko
