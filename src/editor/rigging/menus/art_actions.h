#pragma once

#include "furiko/commands/rig_commands.h"
#include <QObject>

class QWidget;

namespace furiko {

class ActionRegistry;
class Session;

/// The actions on the art that the rig was made of.
class ArtActions : public QObject
{
    Q_OBJECT

public:
    ArtActions(ActionRegistry &actions, Session &session, QWidget *window);

private:
    /// Says what it will do first.
    void reload(const ReloadArt &command);
    void remesh(const Request &request);
    void refresh();

    const ActionRegistry &m_actions;
    Session &m_session;
    QWidget *m_window;
};

} // namespace furiko
