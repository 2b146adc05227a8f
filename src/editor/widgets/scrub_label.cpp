#include "widgets/scrub_label.h"

#include "look/theme.h"

#include <QApplication>
#include <QMouseEvent>

namespace furiko {

ScrubLabel::ScrubLabel(const QString &text)
    : ElidedLabel(text)
{
    setFont(smallFont(font()));
    setForegroundRole(QPalette::PlaceholderText);
    setCursor(Qt::SizeHorCursor);
    setFocusPolicy(Qt::ClickFocus);
}

bool ScrubLabel::event(QEvent *event)
{
    const auto x = [&] { return static_cast<QMouseEvent *>(event)->globalPosition().x(); };
    if (event->type() == QEvent::MouseButtonPress
        && static_cast<QMouseEvent *>(event)->button() == Qt::LeftButton) {
        m_pressedAt = x();
        emit began();
    } else if (event->type() == QEvent::MouseMove && m_pressedAt) {
        m_dragging |= std::abs(x() - *m_pressedAt) >= QApplication::startDragDistance() / 2.0;
        if (m_dragging)
            emit moved(x() - *m_pressedAt);
    } else if (event->type() == QEvent::MouseButtonRelease) {
        m_pressedAt.reset();
        if (std::exchange(m_dragging, false))
            emit finished();
    } else if (event->type() == QEvent::ShortcutOverride && m_dragging) {
        event->accept(); // No command may run in the middle of it.
    } else if (event->type() == QEvent::KeyPress && m_dragging
               && cancelsGesture(static_cast<QKeyEvent *>(event))) {
        m_pressedAt.reset();
        m_dragging = false;
        emit cancelled();
    } else {
        return ElidedLabel::event(event);
    }
    return true;
}

} // namespace furiko
