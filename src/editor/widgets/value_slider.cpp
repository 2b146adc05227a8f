#include "widgets/value_slider.h"

#include "furiko/core/text.h"
#include "widgets/controls.h"

#include <QKeyEvent>
#include <QStyleOptionSlider>

namespace furiko {

ValueSlider::ValueSlider(const QString &name, NumberRange usual)
    : QSlider(Qt::Horizontal)
    , m_usual(usual)
{
    setAccessibleName(name);
    setFocusPolicy(Qt::StrongFocus);
    connect(this, &QSlider::valueChanged, this, &ValueSlider::noteMove);
}

void ValueSlider::showValue(float value)
{
    if (m_gesture == Gesture::Begun || m_gesture == Gesture::Moved)
        return;
    constexpr double mostTicks = 100'000;
    const double low = std::min(m_usual.minimum, value);
    double high = m_isOpenEnded ? m_usual.maximum : std::max(m_usual.maximum, value);
    while (m_isOpenEnded && value > 0.8 * high)
        high *= 2;
    m_tick = widened(m_usual.step);
    while ((high - low) / m_tick > mostTicks)
        m_tick *= 10;

    const QSignalBlocker blocker(this);
    setRange(qRound(low / m_tick), qRound(high / m_tick));
    setValue(qRound(value / m_tick));
}

float ValueSlider::realValue() const
{
    return rounded(value() * m_tick, 6);
}

void ValueSlider::begin()
{
    if (m_gesture != Gesture::None)
        return;
    m_gesture = Gesture::Begun;
    m_startTick = value();
}

void ValueSlider::noteMove()
{
    if (m_gesture == Gesture::None) { // Set by an assistive tool.
        emit committed(realValue());
    } else if (m_gesture != Gesture::Cancelled) {
        m_gesture = Gesture::Moved;
        emit previewed(realValue());
    }
}

void ValueSlider::finish()
{
    if (std::exchange(m_gesture, Gesture::None) != Gesture::Moved)
        return;
    // Back at the start, the value stays what it was, even if that lies between two ticks.
    if (value() == m_startTick)
        emit cancelled();
    else
        emit committed(realValue());
}

bool ValueSlider::event(QEvent *event)
{
    if (event->type() != QEvent::ShortcutOverride || m_gesture == Gesture::None)
        return QSlider::event(event);
    event->accept(); // No command may change the document under a gesture.
    return true;
}

void ValueSlider::mousePressEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton)
        return;
    begin();
    // QSlider would centre the handle on the pointer, and so turn a click on the handle into an edit.
    QStyleOptionSlider option;
    initStyleOption(&option);
    const QRect handle = style()->subControlRect(QStyle::CC_Slider, &option, QStyle::SC_SliderHandle, this);
    const int x = event->position().toPoint().x();
    m_pressX = x;
    m_travel = std::max(1, width() - handle.width());
    if (x < handle.left() || x > handle.right())
        setValue(QStyle::sliderValueFromPosition(minimum(), maximum(), x - handle.width() / 2, m_travel));
    m_pressTick = value();
    setSliderDown(true);
}

void ValueSlider::mouseMoveEvent(QMouseEvent *event)
{
    if (!isSliderDown())
        return;
    const double fineness = event->modifiers().testFlag(Qt::ShiftModifier) ? 0.2 : 1;
    setValue(m_pressTick
             + qRound((event->position().x() - m_pressX) / m_travel * (maximum() - minimum()) * fineness));
}

void ValueSlider::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton)
        return;
    setSliderDown(false);
    finish();
}

void ValueSlider::keyPressEvent(QKeyEvent *event)
{
    if (cancelsGesture(event) && m_gesture != Gesture::None) {
        m_gesture = Gesture::Cancelled;
        setSliderDown(false);
        setValue(m_startTick);
        emit cancelled();
    } else if (m_gesture != Gesture::Cancelled) {
        begin();
        QSlider::keyPressEvent(event);
        if (m_gesture == Gesture::Begun && !isSliderDown())
            m_gesture = Gesture::None; // Not a key that moves it.
    }
}

void ValueSlider::keyReleaseEvent(QKeyEvent *event)
{
    if (!event->isAutoRepeat() && !isSliderDown() && QGuiApplication::mouseButtons() == Qt::NoButton)
        finish();
}

void ValueSlider::focusOutEvent(QFocusEvent *event)
{
    setSliderDown(false);
    finish();
    QSlider::focusOutEvent(event);
}

void ValueSlider::wheelEvent(QWheelEvent *event)
{
    event->ignore();
}

} // namespace furiko
