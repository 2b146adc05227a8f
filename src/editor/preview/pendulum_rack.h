#pragma once

#include "preview/pointer.h"

#include <QAbstractScrollArea>

#include <optional>

namespace furiko {

class Playback;
class Session;

/// Shows every playing pendulum side by side, as the preview when there is no model to draw. A click selects
/// a pendulum, a drag pulls them all, and they follow the mouse.
class PendulumRack : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit PendulumRack(Session &session, Playback &playback);

    /// Returns the cell of a group of the playing scene, in the viewport's coordinates.
    QRect cellRect(int index) const;

protected:
    bool viewportEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    int cellCount() const;
    void follow();
    void layOut();
    void paintCell(QPainter &painter, int index) const;

    Session &m_session;
    Playback &m_playback;
    PreviewPointer m_pointer;
    int m_count = 0;
    int m_columns = 1;
    QSize m_cell{1, 1};
    QPoint m_origin;
    std::optional<int> m_current;
};

} // namespace furiko
