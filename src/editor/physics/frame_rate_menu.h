#pragma once

#include "furiko/tuning/retime.h"
#include <QObject>

class QMenu;
class QToolButton;
class QWidget;

namespace furiko {

class ActionRegistry;
class Session;

/// The menu "physics.frameRate", which offers to keep the feel at a new rate.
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

/// A button that shows the frame rate and opens that menu.
QToolButton *makeRateButton(const ActionRegistry &actions, const Session &session, bool compact);

} // namespace furiko
