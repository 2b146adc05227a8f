#pragma once

#include <QWidget>

class QToolButton;

namespace furiko {

class ChoiceBox;
class Playback;
class Session;
class TakeSelector;
class ActionRegistry;

/// Shows the choice of a take, the switch between sides A and B, and the take's curves.
class TimelinePanel : public QWidget
{
    Q_OBJECT

public:
    TimelinePanel(Session &session, Playback &playback, TakeSelector &takes, const ActionRegistry &actions);

    QSize sizeHint() const override;

private:
    void listTakes();
    void showSides();

    Session &m_session;
    TakeSelector &m_takes;
    ChoiceBox *m_choice;
    QToolButton *m_sideA;
    QToolButton *m_sideB;
};

} // namespace furiko
