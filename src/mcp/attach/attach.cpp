#include "furiko/mcp/attach.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QLocalSocket>
#include <QOperatingSystemVersion>
#include <QStandardPaths>

namespace furiko {

namespace {

constexpr Message noEditor{
    Severity::Error, "no-editor",
    FURIKO_TEXT("no editor is listening; start Furiko, and turn on File ▸ Allow Agents")};
constexpr Message editorGone{Severity::Error, "no-editor",
                             FURIKO_TEXT("the editor closed the connection before it answered")};

class EditorLink
{
public:
    Json call(const Command &command, const nlohmann::json &arguments, Progress &progress)
    {
        progress.stopIfCancelled();
        QCoreApplication::processEvents(); // Notices if the editor has gone since the last call.
        if (m_socket.state() != QLocalSocket::ConnectedState) {
            m_socket.connectToServer(agentSocketName());
            if (!m_socket.waitForConnected(connectMs))
                throw Error({noEditor});
        }
        const nlohmann::json request{{"tool", command.name},
                                     {"arguments", arguments},
                                     {"directory", QDir::currentPath().toStdString()}};
        m_socket.write(QByteArray::fromStdString(request.dump() + '\n'));
        try {
            Json reply = nextLine(progress);
            for (; reply.contains("progress"); reply = nextLine(progress))
                progress.report(reply["progress"]);
            return reply;
        } catch (const Cancelled &) {
            m_socket.abort();
            throw;
        }
    }

private:
    static constexpr int connectMs = 2000;
    static constexpr int pollMs = 50; // A cancellation is noticed within this time.

    Json nextLine(const Progress &progress)
    {
        while (!m_socket.canReadLine()) {
            progress.stopIfCancelled();
            if (!m_socket.waitForReadyRead(pollMs) && m_socket.state() != QLocalSocket::ConnectedState)
                throw Error({editorGone});
        }
        return Json::parse(m_socket.readLine().toStdString());
    }

    int m_argumentCount = 0;
    char *m_noArguments = nullptr;
    QCoreApplication m_application{m_argumentCount, &m_noArguments};
    QLocalSocket m_socket;
};

} // namespace

QString agentSocketName()
{
    const QString home = qEnvironmentVariable("FURIKO_HOME");
    if constexpr (QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows) {
        // The names of pipes are common to all users, and cannot be paths.
        const QByteArray owner = QDir(home.isEmpty() ? QDir::homePath() : home).absolutePath().toUtf8();
        return "furiko-agents-" + QCryptographicHash::hash(owner, QCryptographicHash::Sha256).toHex();
    }
    return QDir(home.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::RuntimeLocation) : home)
        .absoluteFilePath("furiko-agents");
}

ToolCaller editorCaller()
{
    return [link = std::make_shared<EditorLink>()](const Command &command, const nlohmann::json &arguments,
                                                   Progress &progress) {
        return link->call(command, arguments, progress);
    };
}

} // namespace furiko
