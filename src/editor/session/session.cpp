#include "session/session.h"

#include "furiko/commands/reports.h"
#include "look/text.h"

#include <QApplication>
#include <utility>

namespace furiko {

Session::Session(TaskRunner &tasks)
    : m_tasks(tasks)
    , m_queue(tasks, [this] { return snapshot(); }, std::bind_front(&Session::finish, this))
{}

void Session::replace(OpenDocument document)
{
    m_queue.cancelEdits();
    cancelPreview();
    m_open = std::move(document);
    if (!hasDocument())
        m_open.setTitle(tr("Untitled").toStdString());
    m_selection = {};
    emit documentReplaced();
    settle({});
    emit filesChanged();
}

void Session::run(std::string_view command, const Json &arguments, OnDone onDone, OnRefused onRefused)
{
    m_queue.add({&commandNamed(command), arguments, std::move(onDone), std::move(onRefused)}, committed());
}

void Session::finish(const Request &request, const Result<Outcome> &outcome, const Document &from)
{
    if (outcome) {
        emit commandRan(*request.command, request.arguments);
        apply(*request.command, *outcome, from);
        if (request.done)
            request.done(*outcome);
        return;
    }
    if (request.command->changesDocument()) {
        cancelPreview();
        emit changed(); // So that the control which asked shows the document again.
    }
    if (outcome.error().message == bothChanged) {
        emit conflictFound();
        return finish(request, refuse(cancelledByUser), from);
    }
    if (outcome.error().message == cancelledByUser)
        emit told(Severity::Notice, tr("Cancelled: %1").arg(translated(request.command->label)));
    if (request.refused)
        request.refused(outcome.error());
    else if (outcome.error().message != cancelledByUser)
        emit refused(outcome.error());
}

void Session::apply(const Command &command, const Outcome &outcome, const Document &from)
{
    if (outcome.opened)
        replace(OpenDocument(*outcome.opened, outcome.openedPath));
    else if (outcome.edited && !hasDocument())
        replace({});

    // A group that arrives with a reload is not the user's, so it does not take the selection.
    const bool reloads = outcome.followed && (*outcome.followed)->isNews;
    const Document before = reloads ? (*outcome.followed)->document : committed();
    const int position = history().position();
    if (!outcome.opened)
        m_open.apply(command, outcome, from);
    if (history().position() != position || outcome.pin)
        settle(before);
    else if (command.changesDocument())
        cancelPreview();
    if (outcome.saved || outcome.followed)
        emit filesChanged();
    for (const Diagnostic &note : outcome.notes)
        emit told(note.message.severity, wording(note));
}

/// After the history has moved on from `before`: keeps a sensible group selected, and tells everyone.
void Session::settle(const Document &before)
{
    m_previewed.reset();
    m_preview.reset();
    m_tasks.cancel(m_previewTask);
    m_showsA = false;
    m_sideA = m_open.pinned() ? std::optional(withSettingsOf(committed(), *m_open.pinned())) : std::nullopt;
    m_status = Status(committed());
    m_selection = m_selection.following(before, committed());
    emit changed();
    emit historyChanged();
}

void Session::goTo(int step)
{
    const int steps = std::clamp(step, 0, history().stepCount() - 1) - history().position();
    if (isEditing())
        m_queue.cancelEdits();
    else if (steps != 0)
        run(steps < 0 ? "undo" : "redo", {{"steps", std::abs(steps)}});
}

bool Session::isInUse() const
{
    return isPreviewing() || !isIdle() || QApplication::activeModalWidget()
           || QApplication::activePopupWidget();
}

void Session::whenIdle(QObject *receiver, const std::function<void()> &then)
{
    if (isIdle())
        then();
    else
        connect(&m_queue, &CommandQueue::becameIdle, receiver, then, Qt::SingleShotConnection);
}

void Session::preview(std::string_view command, const Json &arguments, OnDone onShown)
{
    m_previewed = {&commandNamed(command), arguments, std::move(onShown)};
    if (m_previewTask.expired())
        startPreview();
}

void Session::startPreview()
{
    const Request request = *m_previewed;
    Snapshot from = snapshot();
    from.isPreview = true;
    const auto work = [from, command = request.command, arguments = request.arguments](Progress &progress) {
        return runCommand(*command, from, arguments, progress);
    };
    if (request.command->pace == Command::Quick) {
        Progress unwatched;
        return showPreview(work(unwatched), request.done);
    }
    m_previewTask = m_tasks.start<Outcome>(this, {}, work, [this, request](const Result<Outcome> &outcome) {
        if (!m_previewed)
            return;
        showPreview(outcome, request.done);
        if (m_previewed && m_previewed->arguments != request.arguments)
            startPreview();
    });
}

/// A refusal shows nothing new. Its reason is told if the gesture ends there.
void Session::showPreview(const Result<Outcome> &outcome, const OnDone &onShown)
{
    if (!outcome)
        return;
    if (const Document *next = outcome->nextDocument(); next && *next != document()) {
        m_preview = *next;
        m_showsA = false;
        m_status = Status(*m_preview);
        m_selection = m_selection.within(*m_preview);
        emit changed();
    }
    if (onShown)
        onShown(*outcome);
}

void Session::commitPreview()
{
    if (m_previewed)
        m_queue.add({m_previewed->command, m_previewed->arguments}, committed());
}

void Session::cancelPreview()
{
    const bool wasPreviewing = std::exchange(m_previewed, std::nullopt).has_value();
    m_tasks.cancel(m_previewTask);
    m_preview.reset();
    if (!wasPreviewing)
        return;
    m_status = Status(document());
    emit changed();
}

std::string Session::idOf(GroupKey key) const
{
    return groupNumber(committed(), key);
}

Json Session::selectedIds() const
{
    Json ids = Json::array();
    if (m_selection.current)
        ids.push_back(idOf(*m_selection.current));
    for (const GroupKey key : m_selection.groups) {
        if (key != m_selection.current)
            ids.push_back(idOf(key));
    }
    return ids;
}

void Session::editSelected(std::string_view command, Json arguments, OnDone onDone)
{
    arguments["ids"] = selectedIds();
    if (m_selection.current) // A field also commits as it is hidden.
        run(command, arguments, std::move(onDone));
}

void Session::previewSelected(std::string_view command, Json arguments)
{
    arguments["ids"] = selectedIds();
    preview(command, arguments);
}

void Session::showSideA(bool shows)
{
    cancelPreview();
    m_showsA = shows && m_sideA;
    m_status = Status(document());
    m_selection = m_selection.within(document());
    emit changed();
}

const GroupEntry *Session::currentEntry() const
{
    return m_selection.current ? document().find(*m_selection.current) : nullptr;
}

const Group *Session::currentGroup() const
{
    const GroupEntry *entry = currentEntry();
    return entry ? &*entry->group : nullptr;
}

void Session::selectGroups(std::vector<GroupKey> keys, std::optional<GroupKey> current)
{
    Selection selection = current == m_selection.current ? m_selection : Selection{.solo = m_selection.solo};
    selection.groups = std::move(keys);
    selection.current = current;
    select(selection);
}

void Session::selectSegment(SegmentChoice segment)
{
    Selection selection = m_selection;
    selection.segment = segment;
    select(selection);
}

void Session::selectOutput(std::optional<int> output)
{
    Selection selection = m_selection;
    selection.output = output;
    select(selection);
}

void Session::toggleOutput(int output)
{
    selectOutput(m_selection.output == output ? std::nullopt : std::optional(output));
}

void Session::setSolo(std::vector<GroupKey> keys)
{
    Selection selection = m_selection;
    selection.solo = std::move(keys);
    select(selection);
}

void Session::pointAt(std::vector<GroupKey> keys)
{
    if (keys == m_pointedAt)
        return;
    m_pointedAt = std::move(keys);
    emit pointedAt(m_pointedAt);
}

void Session::select(const Selection &selection)
{
    const Selection valid = selection.within(document());
    if (std::exchange(m_selection, valid) != valid)
        emit changed();
}

} // namespace furiko
