#pragma once

#include "furiko/document/document.h"

#include "furiko/commands/pendulum_commands.h"
#include <QObject>

namespace furiko {

class ActionRegistry;
class Session;

/// Provides the actions on groups. The physics panel carries out "group.find" and "group.rename".
class GroupActions : public QObject
{
    Q_OBJECT

public:
    GroupActions(ActionRegistry &actions, Session &session, QObject *parent);

private:
    void refresh();
    void copyCurrent(bool mirrors);
    void paste(PastePhysics::What what);
    void toggleSolo();
    void selectNeighbour(int direction);

    const ActionRegistry &m_actions;
    Session &m_session;
};

} // namespace furiko
