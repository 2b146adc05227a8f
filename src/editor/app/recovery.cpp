#include "app/recovery.h"

#include "app/context.h"
#include "app/settings.h"
#include "furiko/formats/project.h"
#include "look/text.h"

#include <QFileInfo>
#include <QSettings>
#include <QUuid>

namespace furiko {

namespace {

constexpr int writeDelayMs = 1000;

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

void writeSnapshot(const std::filesystem::path &snapshot, const Document &document, const Homes &homes)
{
    QSettings note(besideSnapshot(snapshot, ".ini"), QSettings::IniFormat);
    note.setValue("title", homes.title);
    storeSource(note, "project", homes.project);
    storeSource(note, "physics", homes.physics);
    note.sync();
    writeFile(snapshot, writeProject(document, snapshot));
}

void removeSnapshot(const std::filesystem::path &snapshot)
{
    QFile::remove(pathText(snapshot));
    QFile::remove(besideSnapshot(snapshot, ".ini"));
}

} // namespace

Orphan::Orphan(std::filesystem::path snapshot, std::unique_ptr<QLockFile> lock)
    : m_snapshot(std::move(snapshot))
    , m_lock(std::move(lock))
{}

Homes Orphan::homes() const
{
    const QSettings note(besideSnapshot(m_snapshot, ".ini"), QSettings::IniFormat);
    return {note.value("title").toString(), loadSource(note, "project"), loadSource(note, "physics")};
}

QDateTime Orphan::time() const
{
    return QFileInfo(pathText(m_snapshot)).lastModified();
}

void Orphan::discard()
{
    removeSnapshot(m_snapshot);
    m_lock->unlock();
}

Recovery::Recovery(Context &context, const Homes &homes)
    : m_context(context)
    , m_homes(homes)
    , m_snapshot(settings::recoveryFolder()
                 / toPath(QUuid::createUuid().toString(QUuid::WithoutBraces) + ".furiko"))
    , m_lock(besideSnapshot(m_snapshot, ".lock"))
{
    m_writer.setMaxThreadCount(1);
    m_delay.setSingleShot(true);
    m_delay.setInterval(writeDelayMs);
    connect(&m_delay, &QTimer::timeout, this, &Recovery::write);
    for (const auto signal : {&Session::historyChanged, &Session::safetyChanged})
        connect(&context.session, signal, this, &Recovery::follow);
}

std::unique_ptr<Orphan> Recovery::findOrphan()
{
    std::unique_ptr<Orphan> newest;
    for (const std::filesystem::path &snapshot : filesIn(settings::recoveryFolder(), ".furiko")) {
        auto lock = std::make_unique<QLockFile>(besideSnapshot(snapshot, ".lock"));
        lock->setStaleLockTime(0); // Stale when its process is gone, never by age.
        if (!lock->tryLock())
            continue;
        auto orphan = std::make_unique<Orphan>(snapshot, std::move(lock));
        if (!newest || orphan->time() > newest->time())
            newest = std::move(orphan);
    }
    return newest;
}

void Recovery::follow()
{
    if (!m_context.session.isModified())
        discard();
    else if (!m_delay.isActive()) // Further edits must not put it off.
        m_delay.start();
}

void Recovery::write()
{
    if (!m_lock.isLocked()) {
        std::error_code ignored; // The write will say what is wrong.
        std::filesystem::create_directories(m_snapshot.parent_path(), ignored);
        m_lock.tryLock();
    }
    m_writer.start([this, document = m_context.session.committed(), homes = m_homes] {
        try {
            writeSnapshot(m_snapshot, document, homes);
            m_failing = false;
        } catch (const std::exception &failure) {
            if (m_failing.exchange(true))
                return;
            QMetaObject::invokeMethod(this, [this, cause = diagnosticOf(failure)] {
                m_context.log.add(Severity::Warning,
                                  tr("Unsaved work cannot be kept for recovery: %1").arg(wording(cause)));
            });
        }
    });
}

bool Recovery::writeNow()
{
    m_delay.stop();
    write();
    m_writer.waitForDone();
    return !m_failing;
}

void Recovery::discard()
{
    m_delay.stop();
    if (m_lock.isLocked())
        m_writer.start([this] { removeSnapshot(m_snapshot); });
}

} // namespace furiko
