#include "app/agent_server.h"

#include "app/context.h"
#include "app/file_controller.h"
#include "furiko/core/text.h"
#include "furiko/link/link.h"
#include "look/text.h"
#include "widgets/number_field.h"

#include <QApplication>
#include <QDir>
#include <QFutureWatcher>
#include <QLocalSocket>
#include <QPointer>
#include <QPromise>
#include <QThread>
#include <QThreadPool>

namespace furiko {

namespace {

constexpr Message editorBusy{
    Severity::Error, "busy",
    FURIKO_TEXT("the user is in the middle of something in the editor; nothing was changed, so try again")};
constexpr Message badAgentRequest{Severity::Error, "usage",
                                  FURIKO_TEXT("the editor cannot read that request")};

void answer(QLocalSocket *socket, const Json &result)
{
    socket->write(QByteArray::fromStdString(lineOf(result) + '\n'));
}

} // namespace

AgentServer::AgentServer(Context &context, FileController &files, QObject *parent)
    : QObject(parent)
    , m_context(context)
    , m_files(files)
{
    m_server.setSocketOptions(QLocalServer::UserAccessOption);
    connect(&context.session, &Session::documentReplaced, this, [this] { m_documentReplaced = true; });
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
    if (probe.waitForConnected(200))
        return tr("Another Furiko window already allows them.");
    QDir().mkpath(QFileInfo(name).path());
    QLocalServer::removeServer(name); // Left by a crash.
    const bool listens = m_server.listen(name);
    emit changed();
    return listens ? QString() : m_server.errorString();
}

void AgentServer::turnOff()
{
    m_server.close();
    if (m_running)
        m_running->cancel();
    for (QLocalSocket *socket : std::exchange(m_sockets, {})) {
        socket->disconnect(this);
        delete socket;
    }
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
            emit changed();
        });
    }
    emit changed();
}

void AgentServer::serveNext()
{
    for (QLocalSocket *socket : QList(m_sockets)) {
        while (!m_running && socket->canReadLine())
            start(socket, socket->readLine());
        if (socket->bytesAvailable() > 2 * static_cast<qint64>(requestSizeLimit))
            socket->abort();
    }
}

void AgentServer::start(QLocalSocket *socket, const QByteArray &line)
{
    const nlohmann::json request = parseRequest(line.toStdString());
    if (!request.is_object() || !request.value("tool", nlohmann::json()).is_string()
        || !request.value("directory", nlohmann::json()).is_string()) {
        answer(socket, failedCallResult({badAgentRequest}));
        return;
    }
    ToolScene scene = ToolScene::of(m_context.session.history());
    scene.project = m_files.homes().project;
    scene.isModified = m_context.session.isModified();
    scene.mayDiscard = false;
    scene.directory = pathFromUtf8(request["directory"].get<std::string>());

    using Result = std::variant<ToolOutcome, Diagnostic>;
    const auto promise = std::make_shared<QPromise<Result>>();
    auto *watcher = new QFutureWatcher<Result>(this);
    const std::string name = request["tool"];
    connect(watcher, &QFutureWatcherBase::finished, this, [=, this, asker = QPointer(socket)] {
        Result result = watcher->result();
        watcher->deleteLater();
        m_running.reset();
        try {
            if (const auto *failure = std::get_if<Diagnostic>(&result))
                throw Error(*failure);
            if (asker) {
                carryOut(toolNamed(name), std::get<ToolOutcome>(result), scene.document);
                answer(asker, callResult(std::get<ToolOutcome>(result)));
            }
        } catch (const Error &error) {
            if (asker)
                answer(asker, failedCallResult(error.diagnostic()));
        }
        serveNext();
    });
    promise->start();
    watcher->setFuture(promise->future());
    m_documentReplaced = false;
    m_running = std::make_shared<Progress>();
    QThreadPool::globalInstance()->start([=, progress = m_running] {
        try {
            promise->addResult(Result(runTool(
                toolNamed(name), scene, request.value("arguments", nlohmann::json::object()), *progress)));
        } catch (const std::exception &failure) {
            promise->addResult(Result(diagnosticOf(failure)));
        }
        promise->finish();
    });
}

void AgentServer::carryOut(const Tool &tool, ToolOutcome &outcome, const Document &before)
{
    Session &session = m_context.session;
    if (outcome.saved && !m_documentReplaced)
        m_files.noteSaved(*outcome.saved, before);
    else if (!outcome.file.empty() && !outcome.opened)
        m_context.log.add(Severity::Notice, tr("An agent exported %1").arg(pathText(outcome.file)));
    if (!outcome.edited && !outcome.opened && outcome.historySteps == 0)
        return;

    NumberField::commitFocused();
    // A dialog, a menu or a gesture counts on the document as it is.
    if (session.committed() != before || session.isPreviewing() || m_context.bench.draft()
        || QApplication::activeModalWidget() || QApplication::activePopupWidget()
        || thread()->loopLevel() > 1)
        throw Error({editorBusy});
    if (outcome.opened) {
        m_files.show(std::move(*outcome.opened), outcome.file);
    } else if (outcome.edited) {
        if (!m_files.hasDocument())
            m_files.newProject();
        session.commit(tr("Agent: %1").arg(toQString(tool.name)), std::move(*outcome.edited));
    } else {
        session.goTo(session.history().position() + outcome.historySteps);
    }
}

} // namespace furiko
