#pragma once

#include <QWidget>

#include <array>
#include <optional>

namespace furiko {

class Playback;
class Session;

/// This square pad poses the chosen parameter and its partner together. It shows the selection's keys as
/// dots.
class PosePad : public QWidget
{
    Q_OBJECT

public:
    PosePad(Session &session, Playback &playback);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    std::optional<std::array<int, 2>> pair() const;
    QRectF square() const;
    /// Returns the selection's keys on a parameter or, without keys, the parameter's ends and default.
    std::vector<float> stopsOf(int parameter) const;
    QPointF pointOf(float x, float y) const;

    Playback &m_playback;
    Session &m_session;
};

} // namespace furiko
