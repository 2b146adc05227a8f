#pragma once

#include <QObject>
#include <QPointF>
#include <QString>

class QKeyEvent;
class QPainter;

namespace furiko {

/// An overlay is drawn over the model, and receives the left button and the keys while it is active. Points
/// are in the view's pixels.
class Overlay : public QObject
{
public:
    using QObject::QObject;

    virtual bool isActive() const = 0;
    virtual void paint(QPainter &painter) = 0;
    /// Returns a one-line hint on what the user can do, which is shown at the bottom of the view.
    virtual QString hint() const { return {}; }

    /// Returns whether a drag with those keys pans the view instead.
    virtual bool pansWith(Qt::KeyboardModifiers) const { return false; }
    virtual void press(const QPointF &point, Qt::KeyboardModifiers modifiers) = 0;
    /// This is called when the mouse has moved, whether or not the button is down.
    virtual void move(const QPointF &point) = 0;
    virtual void release(const QPointF &point) = 0;
    /// Returns whether the overlay handles this key now, ahead of any shortcut.
    virtual bool takes(const QKeyEvent &event) const = 0;
    virtual void useKey(const QKeyEvent &event) = 0;
};

} // namespace furiko
