#pragma once

#include "furiko/commands/rig_commands.h"
#include <QObject>

class QWidget;

namespace furiko {

class ActionRegistry;
class Session;

/// Provides the actions on the layered art that the rig was made from.
class ArtActions : public QObject
{
    Q_OBJECT

public:
    ArtActions(ActionRegistry &actions, Session &session, QWidget *window);

private:
    /// Lists what a reload would change, and reloads the art if the user agrees.
    void reload(const ReloadArt &command);
    void remesh(const Request &request);
    void refresh();

    const ActionRegistry &m_actions;
    Session &m_session;
    QWidget *m_window;
};

} // namespace furiko
