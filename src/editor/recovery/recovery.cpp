#include "recovery/recovery.h"

#include "app/settings.h"
#include "furiko/storage/project_file.h"
#include "look/text.h"

#include <QDir>
#include <QFileInfo>
#include <QSettings>
#include <QUuid>

namespace furiko {

namespace {

constexpr int writeDelayMs = 1000; // A crash loses little, and a burst of edits is written once.

QString besideSnapshot(std::filesystem::path snapshot, const char *extension)
{
    return pathText(snapshot.replace_extension(extension));
}

void storeSource(QSettings &note, const QString &key, const std::optional<SourceFile> &source)
{
    note.setValue(key + "/path", source ? pathText(source->path) : QString());
    note.setValue(key + "/stamp", QString::number(source ? source->stamp.hash : 0, 16));
}

std::optional<SourceFile> loadSource(const QSettings &note, const QString &key)
{
    const QString path = note.value(key + "/path").toString();
    if (path.isEmpty())
        return std::nullopt;
    return SourceFile{toPath(path), {note.value(key + "/stamp").toString().toULongLong(nullptr, 16)}};
}

void writeSnapshot(const std::filesystem::path &snapshot, const Document &document,
                   const DocumentFiles &files)
{
    QSettings note(besideSnapshot(snapshot, ".ini"), QSettings::IniFormat);
    note.setValue("title", toQString(files.title));
    storeSource(note, "project", files.project);
    storeSource(note, "physics", files.physics);
    note.sync();
    writeFile(snapshot, projectBytesFor(snapshot, withFolderMemory(document, *files.modelFolder)));
}

void removeSnapshot(const std::filesystem::path &snapshot)
{
    removeFile(snapshot);
    removeFile(toPath(besideSnapshot(snapshot, ".ini")));
}

} // namespace

RecoveredProject::RecoveredProject(std::filesystem::path snapshot, std::unique_ptr<QLockFile> lock)
    : m_snapshot(std::move(snapshot))
    , m_lock(std::move(lock))
{}

DocumentFiles RecoveredProject::files() const
{
    const QSettings note(besideSnapshot(m_snapshot, ".ini"), QSettings::IniFormat);
    return {note.value("title").toString().toStdString(), loadSource(note, "project"),
            loadSource(note, "physics")};
}

QDateTime RecoveredProject::time() const
{
    return QFileInfo(pathText(m_snapshot)).lastModified();
}

void RecoveredProject::discard()
{
    try {
        removeSnapshot(m_snapshot);
    } catch (const Error &) {
        return; // It stays locked, so that it is not offered again until the next start.
    }
    m_lock->unlock();
}

Recovery::Recovery(Session &session)
    : m_session(session)
    , m_snapshot(settings::recoveryFolder()
                 / toPath(QUuid::createUuid().toString(QUuid::WithoutBraces) + ".furiko"))
    , m_lock(besideSnapshot(m_snapshot, ".lock"))
{

    m_delay.setSingleShot(true);
    m_delay.setInterval(writeDelayMs);
    connect(&m_delay, &QTimer::timeout, this, [this] { writeNow(); });
    for (const auto signal : {&Session::historyChanged, &Session::filesChanged})
        connect(&session, signal, this, &Recovery::follow);
}

std::unique_ptr<RecoveredProject> Recovery::findLeftOver()
{
    std::unique_ptr<RecoveredProject> newest;
    for (const std::filesystem::path &snapshot : filesIn(settings::recoveryFolder(), ".furiko")) {
        auto lock = std::make_unique<QLockFile>(besideSnapshot(snapshot, ".lock"));
        lock->setStaleLockTime(0); // Stale when its process is gone, never by age.
        if (!lock->tryLock())
            continue;
        auto project = std::make_unique<RecoveredProject>(snapshot, std::move(lock));
        if (!newest || project->time() > newest->time())
            newest = std::move(project);
    }
    return newest;
}

void Recovery::follow()
{
    if (!m_session.isModified())
        discard();
    else if (!m_delay.isActive()) // Further edits must not put it off.
        m_delay.start();
}

void Recovery::writeNow(const std::function<void()> &then)
{
    m_delay.stop();
    if (!m_lock.isLocked()) {
        QDir().mkpath(pathText(m_snapshot.parent_path())); // The write will say what is wrong.
        m_lock.tryLock();
    }
    change([snapshot = m_snapshot, document = m_session.committed(),
            files = m_session.files()] { writeSnapshot(snapshot, document, files); },
           then);
}

void Recovery::change(const std::function<void()> &work, const std::function<void()> &then)
{
    const auto inOrder = [work, order = m_order, number = ++m_changeCount](Progress &) {
        const std::scoped_lock lock(order->mutex);
        if (number > order->latestDone)
            work();
        order->latestDone = std::max(order->latestDone, number);
        return true;
    };
    m_session.tasks().start<bool>(this, {}, inOrder, [this, then](const Result<bool> &done) {
        if (!std::exchange(m_isFailing, !done) && !done)
            m_session.tell(Severity::Warning,
                           tr("Unsaved work cannot be kept for recovery: %1").arg(wording(done.error())));
        if (done && then)
            then();
    });
}

void Recovery::discard()
{
    m_delay.stop();
    if (m_lock.isLocked())
        change([snapshot = m_snapshot] { removeSnapshot(snapshot); }, {});
}

} // namespace furiko
