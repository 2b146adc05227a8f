#pragma once

#include "session/session.h"

#include "actions/action_registry.h"
#include <QLocalServer>
#include <QTimer>

class QLocalSocket;

namespace furiko {

/// Lets furiko-cli run commands on the open document, through a socket that only this user can open. A
/// command works on a snapshot in the background, and what it changes is one undo step.
class AgentServer : public QObject
{
    Q_OBJECT

public:
    explicit AgentServer(Session &session);
    ~AgentServer() override;

    bool isOn() const { return m_server.isListening(); }
    /// Starts listening for agents. Returns the reason if that fails, and otherwise an empty string.
    QString turnOn();
    void turnOff();
    int connectionCount() const { return static_cast<int>(m_sockets.size()); }

signals:
    void changed();

private:
    void accept();
    void serveNext();
    void start(QLocalSocket *socket, const QByteArray &line);
    /// Applies an agent's outcome to the session. Returns false if the user is busy with the document.
    bool carryOut(const Command &command, Outcome outcome, const Document &from);
    void tellProgress();

    Session &m_session;
    QLocalServer m_server;
    QList<QLocalSocket *> m_sockets;
    QPointer<QLocalSocket> m_asker;
    TaskRunner::Handle m_running; ///< One command runs at a time.
    QTimer m_progressTimer;
    bool m_documentReplaced = false; ///< The document was replaced since the running command started.
};

/// Adds the action that allows agents, and returns a status bar label that shows whether they are allowed.
QWidget *makeAgentSwitch(AgentServer &server, ActionRegistry &actions);

} // namespace furiko
