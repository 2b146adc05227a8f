#pragma once

#include "furiko/core/arithmetic.h"

#include <QLineEdit>

namespace furiko {

/// Holds the limits of a number, and how far an arrow key moves it.
struct NumberRange {
    static constexpr float huge = 1e6f;

    float minimum = -huge;
    float maximum = huge;
    float step = 0.01f;
    bool whole = false;
};

/// Lets the user type a number, with a point or a comma, or as a sum. Enter or leaving the field commits it,
/// and Esc reverts it. A value that the user did not type is never rounded or clamped.
class NumberField : public QLineEdit
{
    Q_OBJECT

public:
    /// The field shows its placeholder text when it has this value.
    static constexpr float none = std::numeric_limits<float>::lowest();

    NumberField(const QString &name, int digits, NumberRange range = {});

    void setRange(NumberRange range) { m_range = range; }

    float value() const { return m_value; }
    /// Shows a value. Text that the user is typing is replaced only if the value differs from the last one.
    void setValue(float value);

    /// Marks the value as the mean of several that differ.
    void setMixed(bool mixed);

    /// Commits what is being typed, if anything is.
    void commitText();
    /// Commits the text of the field that has the focus, for actions that do not take the focus away.
    static void commitFocused();

signals:
    /// The user has entered a value. It is shown only once it comes back through setValue().
    void committed(float value);
    /// The user has entered a change such as *1.2, for a field that stands for several values. If nothing is
    /// connected to this, it is worked out on the value and comes as `committed`.
    void changeCommitted(furiko::NumberChange change);

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    void commitValue(double value);
    void showValue();

    NumberRange m_range;
    float m_value = 0;
    bool m_mixed = false;
};

} // namespace furiko
