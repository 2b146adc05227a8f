#include "session/command_queue.h"

#include "look/text.h"

#include <algorithm>

namespace furiko {

namespace {

constexpr Message overtaken{
    Severity::Error, "overtaken",
    FURIKO_TEXT(
        "the groups or the rig changed while that was waiting its turn, so it was not done; do it again")};

} // namespace

CommandQueue::CommandQueue(TaskRunner &tasks, std::function<Snapshot()> snapshot, Finish finish)
    : m_tasks(tasks)
    , m_snapshot(std::move(snapshot))
    , m_finish(std::move(finish))
{}

void CommandQueue::add(QueuedRequest queued, const Document &seen)
{
    m_waiting.push_back({std::move(queued), seen});
    startWhatCan();
}

void CommandQueue::cancelEdits()
{
    std::erase_if(m_waiting,
                  [](const Waiting &waiting) { return waiting.queued.request.command->changesDocument(); });
    if (m_edit)
        m_tasks.cancel(*m_edit);
}

void CommandQueue::startWhatCan()
{
    // The queue is searched again after each start, because a quick command may add others.
    const auto canStart = [this](const Waiting &waiting) {
        return !m_edit && !(m_write && waiting.queued.request.command->is(Command::Writes));
    };
    const auto findNext = [&] {
        // Each edit is looked at by itself, since two in a row can hide that they renumbered something.
        const Document now = m_snapshot().document;
        for (Waiting &waiting : m_waiting)
            waiting.isOvertaken |=
                !waiting.queued.request.stillApplies(std::exchange(waiting.seen, now), now);
        return std::ranges::find_if(m_waiting, canStart);
    };
    for (auto next = findNext(); next != m_waiting.end(); next = findNext()) {
        const Waiting waiting = std::move(*next);
        m_waiting.erase(next);
        start(waiting);
    }
    if (isIdle())
        emit becameIdle();
}

void CommandQueue::start(const Waiting &waiting)
{
    const QueuedRequest &queued = waiting.queued;
    const Command &command = *queued.request.command;
    const Snapshot snapshot = m_snapshot();
    if (command.changesDocument() && waiting.isOvertaken)
        return m_finish(queued, refuse(overtaken), snapshot.document);
    if (!command.is(Command::Slow)) {
        Progress unwatched;
        return m_finish(queued, runCommand(queued.request, snapshot, unwatched), snapshot.document);
    }

    const bool writes = command.is(Command::Writes);
    std::optional<TaskRunner::Handle> *running = command.changesDocument() ? &m_edit
                                                 : writes                  ? &m_write
                                                                           : nullptr;
    const TaskRunner::Handle task = m_tasks.start<Outcome>(
        this, translated(command.label),
        [request = queued.request, snapshot](Progress &progress) {
            return runCommand(request, snapshot, progress);
        },
        [this, queued, running, from = snapshot.document](const Result<Outcome> &outcome) {
            if (running)
                running->reset();
            m_finish(queued, outcome, from);
            startWhatCan();
        },
        writes ? TaskRunner::Cancelling::WhenNoticed : TaskRunner::Cancelling::AtOnce);
    if (running)
        *running = task;
}

} // namespace furiko
