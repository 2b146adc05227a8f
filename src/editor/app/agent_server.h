#pragma once

#include "furiko/core/progress.h"

#include <QLocalServer>

class QLocalSocket;

namespace furiko {

struct Context;
struct Document;
class FileController;
struct Tool;
struct ToolOutcome;

/// Lets furiko-cli run tools on the open document, through a socket that only this user can open. A tool
/// works on a snapshot in the background, and what it changes is one undo step.
class AgentServer : public QObject
{
    Q_OBJECT

public:
    AgentServer(Context &context, FileController &files, QObject *parent);
    ~AgentServer() override;

    bool isOn() const { return m_server.isListening(); }
    /// Returns why it could not be turned on, or nothing.
    QString turnOn();
    void turnOff();
    int connectionCount() const { return static_cast<int>(m_sockets.size()); }

signals:
    void changed();

private:
    void accept();
    void serveNext();
    void start(QLocalSocket *socket, const QByteArray &line);
    void carryOut(const Tool &tool, ToolOutcome &outcome, const Document &before);

    Context &m_context;
    FileController &m_files;
    QLocalServer m_server;
    QList<QLocalSocket *> m_sockets;
    bool m_documentReplaced = false;     ///< Since the running tool started.
    std::shared_ptr<Progress> m_running; ///< One tool runs at a time.
};

} // namespace furiko
