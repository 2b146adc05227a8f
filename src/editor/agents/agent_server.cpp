#include "agents/agent_server.h"

#include "furiko/core/text.h"
#include "furiko/mcp/attach.h"
#include "look/text.h"
#include "widgets/number_field.h"

#include <QApplication>
#include <QDir>
#include <QLocalSocket>
#include <QPointer>

namespace furiko {

namespace {

constexpr Message editorBusy{
    Severity::Error, "busy",
    FURIKO_TEXT("the user is in the middle of something in the editor; nothing was changed, so try again")};
constexpr Message badAgentRequest{Severity::Error, "usage",
                                  FURIKO_TEXT("the editor cannot read that request")};

constexpr int progressMs = 100; // A client could not show progress more often than this.
constexpr int probeMs = 200;    // A window that listens answers at once; this is for one that hangs.

void answer(QLocalSocket *socket, const Json &result)
{
    socket->write(QByteArray::fromStdString(lineOf(result) + '\n'));
}

} // namespace

AgentServer::AgentServer(Session &session)
    : m_session(session)
{
    m_server.setSocketOptions(QLocalServer::UserAccessOption);
    connect(&session, &Session::documentReplaced, this, [this] { m_documentReplaced = true; });
    m_progressTimer.setInterval(progressMs);
    m_progressTimer.callOnTimeout(this, &AgentServer::tellProgress);
    connect(&m_server, &QLocalServer::newConnection, this, &AgentServer::accept);
}

AgentServer::~AgentServer()
{
    blockSignals(true);
    turnOff();
}

QString AgentServer::turnOn()
{
    const QString name = agentSocketName();
    QLocalSocket probe;
    probe.connectToServer(name);
    if (probe.waitForConnected(probeMs))
        return tr("Another Furiko window already allows them.");
    QDir().mkpath(QFileInfo(name).path());
    QLocalServer::removeServer(name); // A crash may have left the socket behind.
    const bool listens = m_server.listen(name);
    emit changed();
    return listens ? QString() : m_server.errorString();
}

void AgentServer::turnOff()
{
    m_server.close();

    for (QLocalSocket *socket : std::exchange(m_sockets, {})) {
        socket->disconnect(this);
        delete socket;
    }
    m_session.tasks().cancel(m_running);
    emit changed();
}

void AgentServer::accept()
{
    while (QLocalSocket *socket = m_server.nextPendingConnection()) {
        m_sockets.append(socket);
        connect(socket, &QLocalSocket::readyRead, this, &AgentServer::serveNext);
        connect(socket, &QLocalSocket::disconnected, this, [this, socket] {
            m_sockets.removeOne(socket);
            socket->deleteLater();
            if (m_asker == socket) {
                m_asker = nullptr;
                m_session.tasks().cancel(m_running);
            }
            emit changed();
        });
    }
    emit changed();
}

void AgentServer::serveNext()
{
    for (QLocalSocket *socket : QList(m_sockets)) {
        while (m_running.expired() && socket->canReadLine())
            start(socket, socket->readLine());
        if (socket->bytesAvailable() > 2 * static_cast<qint64>(requestSizeLimit))
            socket->abort();
    }
}

void AgentServer::start(QLocalSocket *socket, const QByteArray &line)
{
    const nlohmann::json request = parseRequest(line.toStdString());
    Snapshot snapshot = m_session.snapshot();
    snapshot.mayDiscard = false;
    const Result<const Command *> found = attempt<const Command *>([&] {
        snapshot.directory = pathFromUtf8(request.at("directory").get<std::string>());
        return &commandNamed(request.at("tool").get<std::string>());
    });
    if (!found)
        return answer(socket, callResult(refuse(badAgentRequest)));

    const Command &command = **found;
    if (command.is(Command::Writes) && !m_session.isIdle()) // The user may be saving that very file.
        return answer(socket, callResult(refuse(editorBusy)));
    const auto work = [&command, snapshot, arguments = request.value("arguments", nlohmann::json::object())](
                          Progress &progress) { return runTool(command, snapshot, arguments, progress); };
    const auto done = [this, &command, from = snapshot.document](Result<ToolOutcome> outcome) {
        m_progressTimer.stop();
        m_running.reset();
        if (outcome && (m_asker || outcome->as<Saved>())
            && !carryOut(command, static_cast<const Outcome &>(*outcome), from))
            outcome = refuse(editorBusy);
        if (m_asker)
            answer(m_asker, callResult(outcome));
        serveNext();
    };
    m_asker = socket;
    m_documentReplaced = false;
    m_progressTimer.start();
    m_running = m_session.tasks().start<ToolOutcome>(
        this, tr("Agent: %1").arg(translated(command.label)), work, done,
        command.is(Command::Writes) ? TaskRunner::Cancelling::WhenNoticed : TaskRunner::Cancelling::AtOnce);
}

bool AgentServer::carryOut(const Command &command, Outcome outcome, const Document &from)
{
    const Saved *saved = outcome.as<Saved>();
    if (!saved && (outcome.nextDocument() || !outcome.as<std::monostate>())) {
        NumberField::commitFocused();
        if (m_session.committed() != from || m_session.isInUse())
            return false;
    } else if (m_documentReplaced) {
        return true; // The command ran on a document that has since been replaced.
    }
    if (Edit *edit = std::get_if<Edit>(&outcome.change))
        edit->label = Phrase(FURIKO_TEXT("Agent: %1"), {edit->label.value_or(command.label)});
    m_session.apply(command, outcome, from);
    if (saved)
        m_session.tell(tr("An agent wrote %1").arg(pathText(saved->path)));
    return true;
}

void AgentServer::tellProgress()
{
    if (const std::shared_ptr<TaskRunner::Task> task = m_running.lock(); task && m_asker)
        answer(m_asker, {{"progress", task->progress->share()}});
}

} // namespace furiko
