#pragma once

#include "furiko/commands/tools.h"
#include "session/session.h"

namespace furiko::test {

/// Runs each command that a window runs on a document of its own, as a script would, to show that the window
/// changes its document in no other way.
class CommandEcho : public QObject
{
public:
    explicit CommandEcho(Session &session)
        : m_session(session)
    {
        connect(&session, &Session::documentReplaced, this, &CommandEcho::catchUp);
        connect(&session, &Session::commandRan, this, [this](const Request &request) {
            if (request.command->changesDocument())
                repeat(*request.command, argumentsOf(request, m_session.committed()));
        });
        catchUp();
    }

    bool agrees() const { return m_expected == m_session.committed(); }
    const std::vector<std::string> &heard() const { return m_heard; }

private:
    void catchUp() { m_expected = m_session.committed(); }

    void repeat(const Command &command, const Json &arguments)
    {
        m_heard.push_back(command.name);
        Snapshot snapshot = m_session.snapshot();
        snapshot.document = m_expected;
        Progress progress;
        const Result<ToolOutcome> outcome =
            runTool(command, snapshot, nlohmann::json::parse(arguments.dump()), progress);
        if (!outcome || !outcome->as<HistoryMove>()) {
            m_expected = !outcome                  ? Document()
                         : outcome->nextDocument() ? *outcome->nextDocument()
                                                   : m_expected;
        } else if (agrees()) {
            History history = m_session.history();
            history.goTo(history.position() + outcome->as<HistoryMove>()->steps);
            m_expected = history.current();
        }
    }

    Session &m_session;
    Document m_expected;
    std::vector<std::string> m_heard;
};

} // namespace furiko::test
