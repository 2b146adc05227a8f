#pragma once

#include "widgets/number_field.h"

#include <QSlider>

namespace furiko {

/// A slider over real values that tells gestures apart: a drag, or a key held down, is many previews and one
/// commit. Esc cancels it, and Shift makes a drag finer. The wheel is left to the panel.
class ValueSlider : public QSlider
{
    Q_OBJECT

public:
    /// `usual` is its range, which grows to hold any value that it is given.
    ValueSlider(const QString &name, NumberRange usual);

    /// For a value that has no upper limit: the range keeps room above it.
    void setOpenEnded(bool isOpenEnded) { m_isOpenEnded = isOpenEnded; }
    /// Ignored during a gesture.
    void showValue(float value);

signals:
    void previewed(float value);
    void committed(float value);
    void cancelled();

protected:
    bool event(QEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    enum class Gesture { None, Begun, Moved, Cancelled };

    void begin();
    void noteMove();
    void finish();
    float realValue() const;

    NumberRange m_usual;
    bool m_isOpenEnded = false;
    double m_tick = 1; ///< What one step of the integer slider stands for.
    Gesture m_gesture = Gesture::None;
    int m_startTick = 0;
    int m_pressTick = 0; ///< Where the press put it.
    int m_pressX = 0;
    int m_travel = 1; ///< Pixels from end to end.
};

} // namespace furiko
