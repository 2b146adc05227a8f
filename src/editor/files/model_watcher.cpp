#include "files/model_watcher.h"

#include "files/conflict_dialog.h"
#include "furiko/commands/file_commands.h"
#include "look/text.h"
#include "widgets/dialogs.h"

namespace furiko {

namespace {

constexpr int lookIntervalMs = 200;
constexpr int retryDelayMs = 2000;

} // namespace

ModelWatcher::ModelWatcher(Session &session, FileNews &news, QWidget *window)
    : m_session(session)
    , m_news(news)
    , m_window(window)
{
    m_timer.setInterval(lookIntervalMs);
    m_timer.callOnTimeout(this, &ModelWatcher::lookAtDisk);
    connect(&session, &Session::documentReplaced, this, &ModelWatcher::forgetDiskState);
    connect(&session, &Session::conflictFound, this, &ModelWatcher::forgetDiskState);
    connect(&session, &Session::historyChanged, this, [this] {
        if (followedFileOf(m_session.committed()) != m_home)
            forgetDiskState();
    });
}

void ModelWatcher::setWatching(bool watches)
{
    m_isWatching = watches;
    watches && !m_home.empty() ? m_timer.start() : m_timer.stop();
}

void ModelWatcher::forgetDiskState()
{
    m_home = followedFileOf(m_session.committed());
    m_paths = pathsToWatch(m_session.committed());
    m_diskState.reset();
    setWatching(m_isWatching);
}

void ModelWatcher::lookAtDisk()
{
    if (m_paths->empty() || !m_tasks.isIdle())
        return;
    m_tasks.start<std::uint64_t>(
        this, {}, [paths = m_paths](Progress &) { return diskStateOf(*paths); },
        [this](const Result<std::uint64_t> &state) {
            if (state && *state != m_diskState && !m_session.isInUse())
                readFiles(*state);
        });
}

/// The files are first read aside, without their pixels, so that nothing waits unless there is something to
/// reload.
void ModelWatcher::readFiles(std::uint64_t diskState)
{
    Snapshot snapshot = m_session.snapshot();
    snapshot.pixels = Pixels::Skip;
    m_tasks.start<std::optional<Followed>>(
        this, {}, [snapshot](Progress &progress) { return followedFrom(snapshot, {}, progress); },
        [this, snapshot, diskState](const Result<std::optional<Followed>> &followed) {
            if (m_session.isInUse() || followedFileOf(snapshot.document) != m_home
                || !m_session.files().modelFolder.sharesWith(snapshot.files.modelFolder))
                return; // The next look tries again.
            m_diskState = diskState;
            act(followed);
        });
}

void ModelWatcher::act(const Result<std::optional<Followed>> &followed)
{
    if (!followed)
        return complain(followed.error());
    if (const QString told = std::exchange(m_complaint, {}); !told.isEmpty() && m_news.text() == told)
        m_news.dismiss();
    if (!*followed)
        return;
    m_paths = pathsToWatch((*followed)->document);
    if (!(*followed)->conflicts.empty())
        ask((*followed)->conflicts);
    else if ((*followed)->isNews || !(*followed)->notes.empty())
        reload({});
}

void ModelWatcher::complain(Diagnostic why)
{
    for (Diagnostic &reason : why.reasons) {
        reason.place.file = reason.place.file.filename();
        if (reason.message.code == "cannot-read") // A program may hold a file open without changing it again.
            QTimer::singleShot(retryDelayMs, this, &ModelWatcher::forgetDiskState);
    }
    const QString text = tr("%1. Furiko shows the model as it was.").arg(wording(why));
    if (std::exchange(m_complaint, text) != text)
        m_news.tell(Severity::Warning, text);
}

void ModelWatcher::ask(const std::vector<Conflict> &conflicts)
{
    m_news.dismiss();
    auto *dialog = new ConflictDialog(conflicts, m_window);
    const auto preview = [this, dialog] { m_session.preview(ReloadModel{dialog->choices()}); };
    connect(dialog, &ConflictDialog::changed, this, preview);
    connect(dialog, &QDialog::rejected, this, [this] {
        m_session.cancelPreview();
        m_complaint = tr(
            "The model's files have changed where you have edits. It cannot be exported until you choose.");
        m_news.tell(Severity::Warning, m_complaint, {{tr("Choose…"), [this] { forgetDiskState(); }}});
    });
    preview();
    openDialog(dialog, [this, dialog] { reload(dialog->choices()); });
}

void ModelWatcher::reload(const ConflictChoices &choices)
{
    m_session.run(ReloadModel{choices}, [this](const Outcome &outcome) {
        Diagnostics troubles = outcome.notes; // The log has the names of the files.
        std::erase_if(troubles, [](const Diagnostic &note) { return note.message.code == "model-changed"; });
        m_news.report(tr("Reloaded the model"), troubles);
    });
}

} // namespace furiko
