#include "session/command_queue.h"

#include "look/text.h"

#include <algorithm>

namespace furiko {

namespace {

constexpr Message overtaken{
    Severity::Error, "overtaken",
    FURIKO_TEXT(
        "the groups or the rig changed while that was waiting its turn, so it was not done; do it again")};

/// Whether what a request names by its place, such as a group, an output or a vertex, is the same in both.
bool meansTheSame(const nlohmann::json &arguments, const Document &a, const Document &b)
{
    const auto names = [&](std::initializer_list<const char *> keys) {
        return std::ranges::any_of(keys, [&](const char *key) { return arguments.contains(key); });
    };
    const auto keyOf = [](const Shared<GroupEntry> &entry) { return entry->key; };
    const auto rowsOf = [](const Shared<GroupEntry> &entry) {
        return std::array{entry->group->segments.size(), entry->group->inputs.size(),
                          entry->group->outputs.size()};
    };
    const bool namesGroup = names({"ids", "order"}) || arguments.value("id", "").starts_with('#');
    return (!namesGroup || std::ranges::equal(a.groups, b.groups, {}, keyOf, keyOf))
           && (!names({"segment", "input", "output"})
               || std::ranges::equal(a.groups, b.groups, {}, rowsOf, rowsOf))
           && (!names({"offsets"}) || a.model == b.model);
}

} // namespace

CommandQueue::CommandQueue(TaskRunner &tasks, std::function<Snapshot()> snapshot, Finish finish)
    : m_tasks(tasks)
    , m_snapshot(std::move(snapshot))
    , m_finish(std::move(finish))
{}

void CommandQueue::add(Request request, const Document &seen)
{
    m_waiting.push_back({std::move(request), seen});
    startWhatCan();
}

void CommandQueue::cancelEdits()
{
    std::erase_if(m_waiting,
                  [](const Waiting &waiting) { return waiting.request.command->changesDocument(); });
    if (m_edit)
        m_tasks.cancel(*m_edit);
}

void CommandQueue::startWhatCan()
{
    // Looked for anew each time, as a quick command may lead to others.
    const auto canStart = [this](const Waiting &waiting) {
        return !m_edit && !(m_write && waiting.request.command->effect == Command::Writes);
    };
    for (auto next = std::ranges::find_if(m_waiting, canStart); next != m_waiting.end();
         next = std::ranges::find_if(m_waiting, canStart)) {
        const Waiting waiting = std::move(*next);
        m_waiting.erase(next);
        start(waiting);
    }
    if (isIdle())
        emit becameIdle();
}

void CommandQueue::start(const Waiting &waiting)
{
    const Request &request = waiting.request;
    const Command &command = *request.command;
    const Snapshot snapshot = m_snapshot();
    if (command.changesDocument() && !meansTheSame(request.arguments, waiting.seen, snapshot.document))
        return m_finish(request, refuse(overtaken), snapshot.document);
    if (command.pace == Command::Quick) {
        Progress unwatched;
        return m_finish(request, runCommand(command, snapshot, request.arguments, unwatched),
                        snapshot.document);
    }

    const bool writes = command.effect == Command::Writes;
    std::optional<TaskRunner::Handle> *running = command.changesDocument() ? &m_edit
                                                 : writes                  ? &m_write
                                                                           : nullptr;
    const TaskRunner::Handle task = m_tasks.start<Outcome>(
        this, translated(command.label),
        [&command, snapshot, arguments = request.arguments](Progress &progress) {
            return runCommand(command, snapshot, arguments, progress);
        },
        [this, request, running, from = snapshot.document](const Result<Outcome> &outcome) {
            if (running)
                running->reset();
            m_finish(request, outcome, from);
            startWhatCan();
        },
        writes ? TaskRunner::Cancelling::WhenNoticed : TaskRunner::Cancelling::AtOnce);
    if (running)
        *running = task;
}

} // namespace furiko
