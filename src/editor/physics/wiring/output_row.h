#pragma once

#include "furiko/physics/group.h"
#include "look/theme.h"

#include "furiko/core/patch.h"
#include <QToolButton>

namespace furiko {

class Banner;
class NumberField;
class ParameterButton;
class ParameterPicker;
class Session;

/// Opens a picker with the parameters that the selected group could drive.
ParameterPicker *pickOutput(QWidget *anchor, const Session &session);

/// Shows one output of the selected group, with a bar for the farthest value that it has reached.
class OutputRow : public QWidget
{
    Q_OBJECT

public:
    static constexpr int numberDigits = 2;
    static constexpr int scaleDigits = 6;
    static constexpr int reachDigits = 5;

    OutputRow(Session &session, int index);

    /// Updates the row from the session.
    void refresh();

    /// Shows how far the output has reached, as a percentage of the way to the parameter's end.
    void showReach(float percent);
    float reach() const { return m_reach; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void set(const Patch<Output> &values);
    QRect reachRect() const;

    Session &m_session;
    int m_index;
    QToolButton *m_dot;
    ParameterButton *m_parameter;
    NumberField *m_number;
    NumberField *m_scale;
    QToolButton *m_invert;
    Banner *m_translation;
    float m_reach = 0;
};

} // namespace furiko
