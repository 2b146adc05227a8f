#include "furiko/storage/overwrite.h"

#include "furiko/core/text.h"
#include "furiko/storage/backups.h"
#include "writing/folder_lock.h"
#include "writing/write_log.h"

#include <algorithm>

namespace furiko {

namespace {

constexpr Message backupKept{Severity::Notice, "backup", FURIKO_TEXT("the old %1 is kept as %2")};
constexpr Message fileRemoved{Severity::Notice, "removed",
                              FURIKO_TEXT("%1 is no longer part of the model, and was removed")};

/// Works out what a plan changes, and what must be kept or asked first.
class Overwriter
{
public:
    Overwriter(const WritePlan &plan, const KnownFiles &known, AcceptedRisks accepted)
        : m_plan(plan)
        , m_known(known)
        , m_accepted(accepted)
    {}

    void add(FileToWrite file)
    {
        const SourceFile next{absolutePath(file.path), file.stamp()};
        if (!file.isRemoved)
            m_written.files.push_back(next);
        // A file that cannot be read is refused, as no backup could be made of it.
        const bool exists = isFile(file.path);
        const SourceFile present{next.path, exists ? FileStamp::read(file.path) : FileStamp::ofBytes({})};
        if (file.isRemoved ? !exists : exists && present.stamp == next.stamp)
            return;

        noteRisks(present, exists);
        std::string original = exists ? backUp(present) : "";
        if (file.isRemoved) {
            if (!m_plan.isRendered)
                m_written.notes.push_back({fileRemoved, {toUtf8(file.path.filename())}});
        } else {
            m_log.note(file, {next.stamp, file.isCopy, std::move(original)});
            m_written.changed.push_back(next);
        }
        m_changes.push_back(std::move(file));
    }

    Result<Written> write(const std::filesystem::path &folder, const Progress &progress)
    {
        // One answer goes for all such files, so all are named.
        if (const Diagnostics &risks = m_outside.empty() ? m_changedOnDisk : m_outside; !risks.empty())
            return refuse(
                {risks[0].message, risks[0].arguments, risks[0].place, {risks.begin() + 1, risks.end()}});
        for (const SourceFile &draft : m_drafts) {
            if (const auto kept = attempt<std::filesystem::path>(
                    [&] { return keepDraft(draft.path, readFile(draft.path, anyFileSizeLimit)); }))
                noteBackup(draft.path, *kept, shownPath(*kept));
            else
                keepBeside(draft);
        }

        m_changes.insert(m_changes.begin(), std::move_iterator(m_backups.begin()),
                         std::move_iterator(m_backups.end()));
        writeFiles(folder, m_changes, m_plan.missingFolder, [&progress, hasStopped = false]() mutable {
            // It throws only once, as the steps that follow are those of the rollback.
            if (progress.isCancelled() && !std::exchange(hasStopped, true))
                throw Cancelled();
        });
        // A cancel comes too late to stop the write, but it may have stopped the clean-up.
        if (progress.isCancelled())
            recoverWrites(folder);
        for (const FileToWrite &file : m_changes) {
            if (file.isRemoved)
                removeEmptyFolders({file.path.parent_path()}, realPath(folder));
        }
        updateLog(folder);
        return std::move(m_written);
    }

private:
    void noteRisks(const SourceFile &present, bool exists)
    {
        const std::filesystem::path real = realPath(present.path);
        if (!m_accepted.outsideFolder && !(exists && m_known.isOwn(present)) && !m_plan.modelFolder.empty()
            && !isInside(real, realPath(m_plan.modelFolder)))
            m_outside.push_back({outsideFolder, {shownPath(m_plan.modelFolder)}, {real}});
        const bool isMerged = std::ranges::any_of(m_plan.merged, [&](const SourceFile &own) {
            return own.stamp == present.stamp && realPath(own.path) == real;
        });
        if (!m_accepted.changedOnDisk && exists && m_known.hasChanged(present) && !isMerged)
            m_changedOnDisk.push_back({changedOnDisk, {}, {present.path}});
    }

    /// Keeps what a file holds now, as far as that needs keeping. Returns the name of the backup that has the
    /// last content there which Furiko did not write, if any has.
    std::string backUp(const SourceFile &present)
    {
        const WriteLog::Entry *logged = m_log.find(present);
        if (m_known.isOwn(present) || disk::entryAt(present.path).size == 0 || (logged && m_plan.isRendered))
            return logged ? logged->original : "";
        // A copy that Furiko made becomes an original once someone opens it and works on it.
        if (!logged || (logged->isCopy && m_known.isAsKnown(present)))
            return toUtf8(keepBeside(present).filename());
        m_drafts.push_back(present);
        return logged->original;
    }

    std::filesystem::path keepBeside(const SourceFile &present)
    {
        for (const std::filesystem::path &backup : backupsOf(present.path)) {
            if (disk::entryAt(backup).size == disk::entryAt(present.path).size
                && FileStamp::ofFile(backup) == present.stamp) {
                noteBackup(present.path, backup, toUtf8(backup.filename()));
                return backup;
            }
        }
        std::filesystem::path backup = nextBackupOf(present.path);
        noteBackup(present.path, backup, toUtf8(backup.filename()));
        m_backups.push_back({.path = backup, .from = present.path});
        return backup;
    }

    void noteBackup(const std::filesystem::path &file, const std::filesystem::path &backup,
                    std::string shownAs)
    {
        m_written.backups.push_back(backup);
        m_written.notes.push_back({backupKept, {toUtf8(file.filename()), std::move(shownAs)}});
    }

    void updateLog(const std::filesystem::path &folder)
    {
        if (m_plan.isWholeModel) {
            std::vector<std::string> &names = m_log.deliveryOf(m_written.files.back().path);
            names.clear();
            for (const SourceFile &file : m_written.files)
                names.push_back(toUtf8(relativePath(file.path, folder)));
        }
        if (!m_changes.empty())
            m_log.save();
    }

    const WritePlan &m_plan;
    const KnownFiles &m_known;
    const AcceptedRisks m_accepted;
    WriteLog m_log;
    std::vector<FileToWrite> m_changes, m_backups;
    std::vector<SourceFile> m_drafts;
    Diagnostics m_outside, m_changedOnDisk;
    Written m_written;
};

} // namespace

KnownFiles KnownFiles::havingRead(std::span<const SourceFile> files) const
{
    KnownFiles known = *this;
    for (const SourceFile &file : files) {
        Known &own = known.m_files[realPath(file.path)];
        own = {file.stamp, own.wasWritten && own.stamp == file.stamp};
    }
    return known;
}

void KnownFiles::noteWritten(const SourceFile &file)
{
    m_files[realPath(file.path)] = {file.stamp, true};
}

bool KnownFiles::isAsKnown(const SourceFile &file) const
{
    const auto known = m_files.find(realPath(file.path));
    return known != m_files.end() && known->second.stamp == file.stamp;
}

bool KnownFiles::hasChanged(const SourceFile &now) const
{
    const auto known = m_files.find(realPath(now.path));
    return known != m_files.end() && known->second.stamp != now.stamp;
}

bool KnownFiles::isOwn(const SourceFile &now) const
{
    const auto known = m_files.find(realPath(now.path));
    return known != m_files.end() && known->second.wasWritten && known->second.stamp == now.stamp;
}

bool wasWrittenByFuriko(const std::filesystem::path &path)
{
    const std::optional<FileStamp> stamp = FileStamp::ofFile(path);
    return stamp && WriteLog().find({absolutePath(path), *stamp});
}

Result<Written> writePlan(WritePlan plan, const KnownFiles &known, AcceptedRisks accepted,
                          const Progress &progress)
{
    return attempt<Written>([&]() -> Result<Written> {
        const std::filesystem::path folder = absolutePath(plan.files.back().path).parent_path();
        const FolderLock lock(folder, plan.missingFolder, progress);
        // Recovery comes before any comparison. A write that cannot be undone now would later undo this one.
        for (Diagnostic &note : recoverWrites(folder)) {
            note.message.severity = Severity::Error;
            if (note.message == notRecovered)
                return refuse(note);
        }

        Overwriter overwriter(plan, known, accepted);
        for (FileToWrite &file : plan.files)
            overwriter.add(std::move(file));
        return overwriter.write(folder, progress);
    });
}

} // namespace furiko
