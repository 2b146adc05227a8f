#pragma once

#include "furiko/render/view.h"
#include "furiko/rig/draw_list.h"

#include <QObject>
#include <QPointF>
#include <QRgb>

class QKeyEvent;
class QPainter;

namespace furiko {

class Workbench;
class ModelView;

/// What the left button does on the model in one of the workbench's modes, and what is drawn over it then.
/// Points are in the view's pixels.
class CanvasTool : public QObject
{
    Q_OBJECT

public:
    CanvasTool(Workbench &bench, ModelView &canvas);

    virtual void press(const QPointF &point, Qt::KeyboardModifiers modifiers) = 0;
    /// With the button down or up.
    virtual void move(const QPointF &point) = 0;
    virtual void release(const QPointF &point) = 0;
    /// Whether the tool wants that key now, before any shortcut.
    virtual bool takes(const QKeyEvent &event) const = 0;
    virtual void useKey(const QKeyEvent &event) = 0;
    virtual void paint(QPainter &painter) = 0;
    /// One line on what can be done.
    virtual QString hint() const = 0;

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

    Workbench &m_bench;
    ModelView &m_canvas;
};

} // namespace furiko
