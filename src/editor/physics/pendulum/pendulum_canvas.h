#pragma once

#include "physics/pendulum/pendulum_painter.h"

#include <QWidget>

class QAction;

namespace furiko {

class Playback;
class Session;

/// The selected group's pendulum, alive: pull it, and drag its rings, labels and fan.
class PendulumCanvas : public QWidget
{
    Q_OBJECT

public:
    /// A pull across this share of the width is a full one.
    static constexpr qreal fullPullShare = 0.35;

    PendulumCanvas(Session &session, Playback &playback, QAction *still);

    /// It is this tall, unless its segments or labels need more.
    void setWantedHeight(int height);

    /// Empty if no group is selected.
    PendulumLayout currentLayout() const;
    /// The selected output's, if there is one.
    std::optional<FanShape> currentFan() const;
    /// What the top left corner says.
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
    /// From a press to its release. It is measured against how things lay at the press, as they move under
    /// it.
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
};

} // namespace furiko
