#include "agents/agent_server.h"

#include "look/text.h"
#include "widgets/controls.h"
#include "widgets/dialogs.h"

#include <QLabel>

namespace furiko {

QWidget *makeAgentSwitch(AgentServer &server, ActionRegistry &actions)
{
    QAction *allow = actions.add("file.allowAgents", AgentServer::tr("Allow A&gents"));
    allow->setCheckable(true);
    QLabel *state = plainLabel();
    state->setAccessibleName(AgentServer::tr("Agents"));
    state->setToolTip(plainTip(AgentServer::tr("While agents are allowed, programs of this user can read and "
                                               "change the open document with “furiko-cli mcp --attach”")));
    state->setContentsMargins(8, 0, 8, 0);
    state->hide();

    const auto refresh = [=, &server] {
        const int count = server.connectionCount();
        allow->setChecked(server.isOn());
        state->setVisible(server.isOn());
        state->setText(count == 0 ? AgentServer::tr("○ Agents allowed")
                                  : AgentServer::tr("● %n agent(s) connected", nullptr, count));
    };
    QObject::connect(&server, &AgentServer::changed, state, refresh);
    QObject::connect(allow, &QAction::triggered, &server, [=, &server](bool allows) {
        if (!allows)
            server.turnOff();
        else if (const QString why = server.turnOn(); !why.isEmpty())
            showError(state->window(), AgentServer::tr("Agents cannot be allowed."), why);
        refresh();
    });
    return state;
}

} // namespace furiko
