#pragma once

#include <QWidget>

class QToolButton;

namespace furiko {

class ChoiceBox;
struct Context;
class TakeActions;

/// The choice of a take, the switch between A and B, and the take's curves.
class TimelinePanel : public QWidget
{
    Q_OBJECT

public:
    TimelinePanel(Context &context, const TakeActions &actions);

    QSize sizeHint() const override;

private:
    void listTakes();
    void showSides();

    Context &m_context;
    ChoiceBox *m_takes;
    QToolButton *m_sideA;
    QToolButton *m_sideB;
};

} // namespace furiko
