#pragma once

#include "widgets/number_field.h"

#include <QSlider>

namespace furiko {

/// This slider edits a real value in gestures: a drag, or a key held down, emits many previews and one
/// commit. Esc cancels the gesture, and Shift makes a drag finer. The wheel is left to the panel.
class ValueSlider : public QSlider
{
    Q_OBJECT

public:
    /// `usual` is the slider's range, which grows to hold any value that the slider is given.
    ValueSlider(const QString &name, NumberRange usual);

    /// Sets whether the value has no upper limit. If so, the range keeps room above the value.
    void setOpenEnded(bool isOpenEnded) { m_isOpenEnded = isOpenEnded; }
    /// Moves the handle to `value`. The call is ignored during a gesture.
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
    double m_tick = 1; ///< One step of the integer slider stands for this much of the value.
    Gesture m_gesture = Gesture::None;
    int m_startTick = 0;
    int m_pressTick = 0; ///< The mouse press put the handle on this tick.
    int m_pressX = 0;
    int m_travel = 1; ///< The handle travels this many pixels from end to end.
};

} // namespace furiko
