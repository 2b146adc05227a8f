#include "furiko/storage/overwrite.h"

#include "furiko/core/text.h"
#include "furiko/storage/backups.h"

#include <algorithm>

namespace furiko {

namespace {

constexpr Message backupKept{Severity::Notice, "backup", FURIKO_TEXT("the old %1 is kept as %2")};

/// Nothing if no file is there. One that cannot be read is refused, as no backup could be made of it.
std::optional<std::string> presentContentOf(const std::filesystem::path &path)
{
    return isFile(path) ? std::optional(readFile(path, anyFileSizeLimit)) : std::nullopt;
}

bool hasBackup(const SourceFile &file)
{
    return std::ranges::any_of(backupsOf(file.path), [&](const std::filesystem::path &backup) {
        return FileStamp::ofFile(backup) == file.stamp;
    });
}

} // namespace

void KnownFiles::noteRead(const SourceFile &file)
{
    m_files[realPath(file.path)] = {file.stamp, false};
}

void KnownFiles::noteWritten(const SourceFile &file)
{
    if (!isAsKnown(file))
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

Diagnostics backupNotes(const Written &written)
{
    Diagnostics notes;
    for (const std::filesystem::path &backup : written.backups)
        notes.push_back(
            {backupKept, {toUtf8(withoutBackupEnding(backup).filename()), toUtf8(backup.filename())}});
    return notes;
}

Result<Written> writePlan(WritePlan plan, const KnownFiles &known, AcceptedRisks accepted,
                          const Progress &progress)
{
    return attempt<Written>([&]() -> Result<Written> {
        const std::filesystem::path folder = absolutePath(plan.files.back().path).parent_path();
        // Before anything there is compared. What cannot be undone now would be later, over this write.
        for (Diagnostic &note : recoverWrites(folder)) {
            note.message.severity = Severity::Error;
            if (note.message == notRecovered)
                return refuse(note);
        }

        Written written;
        std::vector<FileToWrite> changes;
        Diagnostics outside, changed;
        for (FileToWrite &file : plan.files) {
            written.files.push_back({absolutePath(file.path), FileStamp::ofBytes(file.bytes)});
            std::optional<std::string> old = presentContentOf(file.path);
            if (old == file.bytes
                || (old && plan.passengers.contains(file.path) && known.isAsKnown(written.files.back())))
                continue;
            const SourceFile present{absolutePath(file.path),
                                     FileStamp::ofBytes(old ? *old : std::string_view())};
            const bool isOwn = old && known.isOwn(present);
            if (!accepted.outsideFolder && !isOwn && !plan.modelFolder.empty()
                && !isInside(realPath(file.path), realPath(plan.modelFolder)))
                outside.push_back({outsideFolder, {toUtf8(plan.modelFolder)}, {realPath(file.path)}});
            const bool isMerged = std::ranges::any_of(plan.merged, [&](const SourceFile &own) {
                return own.stamp == present.stamp && realPath(own.path) == realPath(present.path);
            });
            if (!accepted.changedOnDisk && old && known.hasChanged(present) && !isMerged)
                changed.push_back({changedOnDisk, {}, {present.path}});

            if (old && !old->empty() && !isOwn && !hasBackup(present))
                changes.push_back(
                    {written.backups.emplace_back(nextBackupOf(present.path)), std::move(*old)});
            changes.push_back(std::move(file));
        }
        // One answer goes for all such files, so all are named.
        if (const Diagnostics &risks = outside.empty() ? changed : outside; !risks.empty())
            return refuse(
                {risks[0].message, risks[0].arguments, risks[0].place, {risks.begin() + 1, risks.end()}});
        writeFiles(folder, changes, plan.missingFolder, [&progress, hasStopped = false]() mutable {
            // Only once, as the steps that follow are those of the rollback.
            if (progress.isCancelled() && !std::exchange(hasStopped, true))
                throw Cancelled();
        });
        if (progress.isCancelled()) // Too late to stop the write, but it may have stopped the clearing up.
            recoverWrites(folder);
        return written;
    });
}

} // namespace furiko
