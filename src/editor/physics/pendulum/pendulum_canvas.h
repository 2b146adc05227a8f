#pragma once

#include "physics/pendulum/pendulum_painter.h"

#include <QWidget>

class QAction;

namespace furiko {

class Playback;
class Session;

/// Shows the selected group's pendulum in motion. The user can pull it, and drag its rings, labels and fan.
class PendulumCanvas : public QWidget
{
    Q_OBJECT

public:
    /// A drag across this share of the canvas's width pulls the pendulum at full strength.
    static constexpr qreal fullPullShare = 0.35;

    PendulumCanvas(Session &session, Playback &playback);

    /// Sets the canvas's height. The canvas is taller if its segments or labels need more room.
    void setWantedHeight(int height);

    /// Returns the layout of the current frame, which is empty if no group is selected.
    PendulumLayout currentLayout() const;
    /// Returns the fan of the selected output, if there is one.
    std::optional<FanShape> currentFan() const;
    /// Returns the text that is shown along the bottom edge.
    QString readOut() const;

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    /// Holds a mouse gesture from press to release. The drag is measured against the layout at the press,
    /// because the items move during the drag.
    struct Gesture {
        CanvasItem item;
        QPointF start;
        QPointF now;
        bool isDrag = false;
        float startLength = 0;
        qreal pixelsPerUnit = 1;
        FanShape fan;
    };

    void refresh();
    void noteFrame();
    QPolygonF twinChain(const PendulumLayout &layout) const;
    CanvasItem itemAt(const QPointF &point) const;
    void pointAt(CanvasItem item);
    void click(CanvasItem item);
    void drag();
    void drop(const Gesture &gesture);
    void cancelGesture();
    void pull(qreal amount);

    Session &m_session;
    Playback &m_playback;
    int m_wantedHeight = 160;
    std::optional<GroupKey> m_shown;
    CanvasItem m_pointedAt;
    std::optional<Gesture> m_gesture;
    qreal m_pull = 0;
    QPolygonF m_trail; ///< The tip was at these points in the last frames.
};

} // namespace furiko
