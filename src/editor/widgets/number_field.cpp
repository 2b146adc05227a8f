#include "widgets/number_field.h"

#include "furiko/core/text.h"
#include "look/text.h"
#include "widgets/controls.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMetaMethod>
#include <QToolTip>

namespace furiko {

namespace {

constexpr char16_t meanMark = u'~';
constexpr int textMargin = 10; // The frame and the cursor, on both sides.

/// Japanese and Chinese input methods give full-width digits, and their own point, comma and minus.
std::string asciiSum(const QString &text)
{
    QString sum = text.normalized(QString::NormalizationForm_KC);
    return sum.replace(u'。', u'.')
        .replace(u'、', u',')
        .replace(u'ー', u'-')
        .replace(u'−', u'-')
        .replace(u'×', u'*')
        .remove(meanMark)
        .toStdString();
}

} // namespace

NumberField::NumberField(const QString &name, int digits, NumberRange range)
    : m_range(range)
{
    setAccessibleName(name);
    setAlignment(Qt::AlignRight);
    setFixedSize(fieldWidth(digits), controlHeight());
    setInputMethodHints(Qt::ImhPreferNumbers);
    showValue();
}

void NumberField::setValue(float value)
{
    if (std::exchange(m_value, value) != value)
        showValue();
}

void NumberField::setMixed(bool mixed)
{
    if (std::exchange(m_mixed, mixed) == mixed)
        return;
    setAccessibleDescription(mixed ? tr("The mean of values that differ") : QString());
    showValue();
}

void NumberField::commitFocused()
{
    if (auto *field = qobject_cast<NumberField *>(QApplication::focusWidget()))
        field->commitText();
}

void NumberField::showValue()
{
    setText(m_value == none ? QString()
            : m_mixed       ? QChar(meanMark) + shortNumber(m_value, 2)
                            : toQString(formatNumber(m_value + 0.0f)));
    // Decimals that do not fit are rounded off, until it has the focus.
    const auto fits = [this] { return fontMetrics().horizontalAdvance(text()) <= width() - textMargin; };
    for (int decimals = 5;
         decimals > 0 && !hasFocus() && !m_mixed && !fits() && rounded(m_value, decimals) != 0; --decimals)
        setText(toQString(formatNumber(rounded(m_value, decimals))));
    setCursorPosition(0); // If it is still too long, the digits that matter show.
    if (hasFocus())
        selectAll();
}

void NumberField::commitText()
{
    if (!isModified())
        return;
    const QString typed = text();
    showValue();
    std::string sum = asciiSum(typed);
    const std::optional<NumberChange> change = evaluateChange(sum);
    std::erase(sum, '%');
    if (change && isSignalConnected(QMetaMethod::fromSignal(&NumberField::changeCommitted)))
        emit changeCommitted(*change);
    else if (change && m_value != none)
        commitValue(change->of(widened(m_value)));
    else if (const std::optional<double> value = evaluateArithmetic(sum))
        commitValue(*value);
    else if (!typed.trimmed().isEmpty())
        QToolTip::showText(mapToGlobal(rect().bottomLeft()), plainTip(tr("“%1” is not a number.").arg(typed)),
                           this);
}

void NumberField::commitValue(double value)
{
    emit committed(
        rounded(std::clamp<double>(value, m_range.minimum, m_range.maximum), m_range.whole ? 0 : 9));
}

bool NumberField::event(QEvent *event)
{
    // A line edit claims many shortcuts. Only those for the clipboard, and undo while typing, are its due.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto *key = static_cast<QKeyEvent *>(event);
        const auto isOneOf = [&](std::initializer_list<QKeySequence::StandardKey> keys) {
            return std::ranges::any_of(keys, [&](auto standard) { return key->matches(standard); });
        };
        const bool ours =
            isOneOf({QKeySequence::SelectAll, QKeySequence::Copy, QKeySequence::Cut, QKeySequence::Paste})
            || (isModified() && isOneOf({QKeySequence::Undo}));
        if (key->modifiers().testFlag(Qt::ControlModifier) && !ours) {
            if (key->key() < Qt::Key_Shift || key->key() > Qt::Key_Alt)
                commitText(); // The command may show another group here.
            return false;
        }
    }
    return QLineEdit::event(event);
}

void NumberField::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        commitText();
        const double step = widened(m_range.step) * (event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1);
        const double next = widened(m_value) + (key == Qt::Key_Up ? step : -step);
        if (m_value >= m_range.minimum && m_value <= m_range.maximum)
            commitValue(next);
    } else if (key == Qt::Key_Escape && isModified()) {
        showValue();
    } else {
        if (key == Qt::Key_Return || key == Qt::Key_Enter) {
            commitText();
            giveKeysToStage(this);
        }
        QLineEdit::keyPressEvent(event);
    }
}

void NumberField::focusInEvent(QFocusEvent *event)
{
    QLineEdit::focusInEvent(event);
    if (!isModified())
        showValue();
    if (event->reason() == Qt::MouseFocusReason) // Once the click has placed its cursor.
        QMetaObject::invokeMethod(this, &QLineEdit::selectAll, Qt::QueuedConnection);
}

void NumberField::focusOutEvent(QFocusEvent *event)
{
    QLineEdit::focusOutEvent(event);
    commitText();
    if (event->reason() != Qt::PopupFocusReason)
        showValue();
}

} // namespace furiko
