#include "session/session.h"

#include "look/text.h"

#include "furiko/commands/compare_commands.h"
#include "furiko/commands/file_commands.h"
#include <QApplication>
#include <utility>

namespace furiko {

Session::Session(TaskRunner &tasks)
    : m_tasks(tasks)
    , m_queue(tasks, [this] { return snapshot(); }, std::bind_front(&Session::finish, this))
{}

Snapshot Session::snapshot() const
{
    Snapshot snapshot = m_open.snapshot();
    snapshot.pixels = Pixels::Show;
    return snapshot;
}

void Session::replace(OpenDocument document)
{
    m_queue.cancelEdits();
    cancelPreview();
    m_open = std::move(document);
    if (!hasDocument())
        m_open.setTitle(tr("Untitled").toStdString());
    m_selection = {};
    m_stage = {};
    m_keys = {};
    m_take.reset();
    m_draft.reset();
    m_compared.reset();
    m_showsBoth = false;
    m_tool = Tool::Select;
    emit documentReplaced();
    settle({});
    emit filesChanged();
}

void Session::finish(const QueuedRequest &queued, const Result<Outcome> &outcome, const Document &from)
{
    const Command &command = *queued.request.command;
    if (outcome) {
        emit commandRan(queued.request);
        apply(command, *outcome, from);
        if (queued.done)
            queued.done(*outcome);
        return;
    }
    if (command.changesDocument()) {
        cancelPreview();
        announceChange(); // The control that asked then shows the document again.
    }
    if (outcome.error().message == bothChanged) {
        emit conflictFound();
        return finish(queued, furiko::refuse(cancelledByUser), from);
    }
    if (outcome.error().message == cancelledByUser)
        tell(tr("Cancelled: %1").arg(translated(command.label)));
    queued.refused ? queued.refused(outcome.error()) : refuse(outcome.error());
}

void Session::refuse(const Diagnostic &why)
{
    if (why.message != cancelledByUser)
        emit refused(why);
}

void Session::apply(const Command &command, const Outcome &outcome, const Document &from)
{
    const Opening *opening = outcome.as<Opening>();
    if (opening)
        replace(OpenDocument(opening->opened, opening->path));
    else if (outcome.as<Edit>() && !hasDocument())
        replace({});

    // A group that arrives with a reload is not the user's, so it does not take the selection.
    const bool reloads = outcome.followed && (*outcome.followed)->isNews;
    const Document before = reloads ? (*outcome.followed)->document : committed();
    const int position = history().position();
    if (!opening)
        m_open.apply(command, outcome, from);
    if (const Pinning *pinning = outcome.as<Pinning>(); pinning && pinning->sideA)
        m_compared = pinning->source;
    if (history().position() != position || outcome.as<Pinning>())
        settle(before);
    else if (command.changesDocument())
        cancelPreview();
    if (outcome.as<Saved>() || outcome.followed)
        emit filesChanged();
    for (const Diagnostic &note : outcome.notes)
        emit told(note.message.severity, wording(note));
}

/// Keeps a sensible group selected once the history has moved on from `before`, and tells everyone.
void Session::settle(const Document &before)
{
    m_previewed.reset();
    m_preview.reset();
    m_tasks.cancel(m_previewTask);
    if (before.model != committed().model || before.generators != committed().generators)
        m_draft.reset(); // It was made for the rig as it was.
    m_commitsDraft = false;
    m_showsA = false;
    m_sideA = m_open.pinned() ? std::optional(withSettingsOf(committed(), *m_open.pinned())) : std::nullopt;
    m_status = Status(committed());
    m_selection = m_selection.following(before, committed());
    announceChange();
    emit historyChanged();
}

void Session::goTo(int step)
{
    const int steps = std::clamp(step, 0, history().stepCount() - 1) - history().position();
    if (isEditing())
        m_queue.cancelEdits();
    else if (steps != 0)
        steps < 0 ? run(Undo{-steps}) : run(Redo{steps});
}

void Session::finishInput()
{
    emit inputWanted();
    if (m_draft)
        commitDraft();
}

bool Session::isInUse() const
{
    return isPreviewing() || m_draft || !isIdle() || QApplication::activeModalWidget()
           || QApplication::activePopupWidget();
}

void Session::whenIdle(QObject *receiver, const std::function<void()> &then)
{
    if (isIdle())
        then();
    else
        connect(&m_queue, &CommandQueue::becameIdle, receiver, then, Qt::SingleShotConnection);
}

void Session::preview(Request request, OnDone onShown)
{
    m_previewed = {std::move(request), std::move(onShown)};
    if (m_previewTask.expired())
        startPreview();
}

void Session::startPreview()
{
    const QueuedRequest queued = *m_previewed;
    Snapshot from = snapshot();
    from.isPreview = true;
    const auto work = [from, request = queued.request](Progress &progress) {
        return runCommand(request, from, progress);
    };
    if (!queued.request.command->is(Command::Slow)) {
        Progress unwatched;
        return showPreview(work(unwatched), queued.done);
    }
    m_previewTask = m_tasks.start<Outcome>(this, {}, work, [this, queued](const Result<Outcome> &outcome) {
        if (!m_previewed)
            return;
        showPreview(outcome, queued.done);
        if (m_previewed && m_previewed->request != queued.request)
            startPreview();
    });
}

/// A refusal shows nothing new. Its reason is told if the gesture ends there.
void Session::showPreview(const Result<Outcome> &outcome, const OnDone &onShown)
{
    if (!outcome)
        return emit previewRefused(outcome.error());
    if (const Document *next = outcome->nextDocument(); next && *next != document()) {
        m_preview = *next;
        m_showsA = false;
        m_status = Status(*m_preview);
        m_selection = m_selection.within(*m_preview);
        announceChange();
    }
    if (onShown)
        onShown(*outcome);
}

void Session::commitPreview()
{
    if (m_previewed)
        m_queue.add({m_previewed->request}, committed());
}

void Session::cancelPreview()
{
    const bool wasPreviewing = std::exchange(m_previewed, std::nullopt).has_value();
    m_tasks.cancel(m_previewTask);
    m_preview.reset();
    if (!wasPreviewing)
        return;
    m_status = Status(document());
    m_selection = m_selection.within(document());
    announceChange();
}

ComparedSide Session::compared() const
{
    const std::vector<Shared<Revision>> &saved = committed().revisions;
    const auto nameOf = [](const Shared<Revision> &revision) { return revision->name; };
    // A version that was deleted, or whose saving was undone, stays on the stage until the comparison ends.
    const bool isGone =
        m_compared
        && (m_compared->state == ComparedSide::Pinned
            || (m_compared->revision && !m_compared->path && !findIn(saved, m_compared->revision, nameOf)));
    if (m_compared && (!isGone || m_sideA))
        return isGone ? ComparedSide{.state = ComparedSide::Pinned} : *m_compared;
    return saved.empty() ? ComparedSide{.state = ComparedSide::Opened}
                         : ComparedSide{.revision = saved.back()->name};
}

void Session::compareWith(const ComparedSide &version, const std::function<void()> &then)
{
    run(PinSideA{.a = version}, [then] { then ? then() : void(); });
}

void Session::showBothSides()
{
    m_showsBoth = true;
    m_sideA ? showSideA(false) : compareWith(compared());
}

void Session::stopComparing()
{
    m_showsBoth = false;
    run(PinSideA{.pins = false});
}

std::optional<TestMotion> Session::testMotion() const
{
    return m_take && m_take->source == TakeSource::TestMotion && m_take->index < std::ssize(testMotions)
               ? std::optional(testMotions[m_take->index])
               : std::nullopt;
}

void Session::showSideA(bool shows)
{
    if (shows && !m_sideA)
        return compareWith(compared(), [this] { showSideA(true); });
    cancelPreview();
    m_showsBoth &= !shows;
    m_showsA = shows;
    m_status = Status(document());
    m_selection = m_selection.within(document());
    announceChange();
}

void Session::announceChange()
{
    keepStageValid();
    emit changed();
    emit stageChanged();
}

} // namespace furiko
