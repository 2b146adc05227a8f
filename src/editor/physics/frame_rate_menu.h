#pragma once

#include "furiko/tuning/retime.h"
#include <QObject>

class QMenu;
class QToolButton;
class QWidget;

namespace furiko {

class ActionRegistry;
class Session;

/// Provides the menu "physics.frameRate", which offers to keep the groups' feel at a new frame rate.
class FrameRateMenu : public QObject
{
    Q_OBJECT

public:
    FrameRateMenu(ActionRegistry &actions, Session &session, QWidget *window);

private:
    void fill();
    void askRate();
    void setRate(float fps);
    void tellRefit(const std::vector<Retiming::Outcome> &groups);

    Session &m_session;
    QWidget *m_window;
    QMenu *m_menu;
};

/// Creates a button that shows the frame rate and opens the menu "physics.frameRate".
QToolButton *makeRateButton(const ActionRegistry &actions, const Session &session);

} // namespace furiko
