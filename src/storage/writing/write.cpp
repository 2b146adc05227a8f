#include "furiko/storage/write.h"

#include "furiko/core/text.h"
#include "furiko/formats/cubism/file_index.h"
#include "furiko/storage/backups.h"
#include "platform/disk.h"
#include "writing/folder_lock.h"
#include "writing/held_files.h"
#include "writing/journal.h"

#include <algorithm>
#include <array>
#include <ranges>
#include <set>

namespace furiko {

namespace fs = std::filesystem;

namespace {

constexpr Message cannotWrite{Severity::Error, "cannot-write", FURIKO_TEXT("cannot be written: %1")};
constexpr Message cannotDelete{Severity::Error, "cannot-write", FURIKO_TEXT("cannot be deleted: %1")};
constexpr Message readOnlyFile{Severity::Error, "read-only", FURIKO_TEXT("the file is read-only")};
constexpr Message forbiddenName{Severity::Error, "cannot-write",
                                FURIKO_TEXT("Windows does not allow this name; %1 would do")};
constexpr Message plannedTwice{Severity::Error, "cannot-write",
                               FURIKO_TEXT("two different files would be written under this name")};

constexpr Message writeUndone{
    Severity::Warning, "write-undone",
    FURIKO_TEXT(
        "an earlier save or export here was cut short, so the files are back as they were before it")};

/// Performs the steps of a write. A failure names the user's file, not the hidden one that stands in for it.
struct Steps {
    BeforeStep beforeStep;

    void step(const Message &failure, const fs::path &named,
              const std::function<std::error_code()> &change) const
    {
        if (beforeStep)
            beforeStep();
        runPatiently(change, failure, named);
    }

    /// Creates a file, which stays locked for as long as the stream lives.
    disk::Stream create(const fs::path &path, std::string_view bytes, const fs::path &named) const
    {
        disk::Stream stream;
        step(cannotWrite, named, [&] {
            const std::error_code error = disk::createExclusively(path, stream);
            return error || disk::tryToLock(stream.get())
                       ? error
                       : std::make_error_code(std::errc::no_lock_available);
        });
        if (!bytes.empty()) {
            step(cannotWrite, named, [&] {
                const bool isWritten =
                    std::fwrite(bytes.data(), 1, bytes.size(), stream.get()) == bytes.size()
                    && disk::flush(stream.get());
                return isWritten ? std::error_code() : disk::lastError();
            });
        }
        return stream;
    }

    void copy(const fs::path &from, const fs::path &path, const fs::path &named) const
    {
        const disk::Stream stream = create(path, {}, named);
        readInPieces(from, [&](std::string_view piece) {
            step(cannotWrite, named, [&] {
                return std::fwrite(piece.data(), 1, piece.size(), stream.get()) == piece.size()
                           ? std::error_code()
                           : disk::lastError();
            });
        });
        step(cannotWrite, named,
             [&] { return disk::flush(stream.get()) ? std::error_code() : disk::lastError(); });
    }

    void makeFolder(const fs::path &path) const
    {
        step(cannotWrite, path, [&] { return disk::makeFolder(path); });
    }

    void rename(const fs::path &from, const fs::path &to, const fs::path &named) const
    {
        step(cannotWrite, named, [&] { return disk::rename(from, to); });
    }

    void remove(const fs::path &path) const
    {
        if (isThere(path))
            step(cannotDelete, path, [&] { return disk::remove(path); });
    }
};

void requireAllowedName(const fs::path &path)
{
    if (!disk::allowsName(path.filename()))
        throw Error({forbiddenName, {allowedFileName(toUtf8(path.filename()))}, {path}});
}

/// Refuses all that can be seen to fail, before anything is touched.
Journal planWrite(std::span<const FileToWrite> files, const fs::path &folder)
{
    Journal journal{Journal::unusedFileIn(folder)};
    std::set<std::string> targets;
    for (const FileToWrite &file : files) {
        // Removing a link removes the link itself, not its target.
        const fs::path target = file.isRemoved
                                    ? realPath(absolutePath(file.path).parent_path()) / file.path.filename()
                                    : realPath(file.path);
        const disk::Entry old = disk::entryAt(target);
        if (old.kind == disk::Entry::Missing)
            requireAllowedName(target);
        else if (old.kind != disk::Entry::File)
            throw Error({notRegularFile, {}, {file.path}});
        if (old.isReadOnly)
            throw Error({readOnlyFile, {}, {file.path}});
        if (!targets.insert(disk::ignoresCase() ? foldedName(toUtf8(target)) : toUtf8(target)).second)
            throw Error({plannedTwice, {}, {file.path}});
        journal.entries.push_back({target, file.stamp()});
        for (const fs::path &missing : missingFoldersTo(target.parent_path())) {
            requireAllowedName(missing);
            if (!isInside(folder, missing) && std::ranges::count(journal.newFolders, missing) == 0)
                journal.newFolders.push_back(missing);
        }
    }
    return journal;
}

/// Flushes the folders, so that a power cut cannot reorder the steps before and after this one.
void flushFolders(const Journal &journal)
{
    std::set<fs::path> folders;
    for (const Journal::Entry &entry : journal.entries)
        folders.insert(entry.target.parent_path());
    std::ranges::for_each(folders, disk::flushFolder);
}

void stage(const Journal &journal, std::span<const FileToWrite> files, const Steps &steps)
{
    for (const fs::path &folder : journal.newFolders)
        steps.makeFolder(folder);
    for (std::size_t i = files.size(); i-- > 0;) {
        if (files[i].from.empty())
            steps.create(journal.staged(i), files[i].bytes, files[i].path);
        else
            steps.copy(files[i].from, journal.staged(i), files[i].path);
        disk::copyPermissions(journal.entries[i].target, journal.staged(i));
    }
}

/// A file that is to go has an empty one staged for it, so that the write is settled like any other.
void swapIn(const Journal &journal, std::span<const FileToWrite> files, const Steps &steps)
{
    const std::size_t last = journal.entries.size() - 1;
    if (last > 0)
        flushFolders(journal);
    for (std::size_t i = 0; i <= last; ++i) {
        const fs::path &target = journal.entries[i].target;
        if (i < last || files[i].isRemoved) {
            if (isSurelyThere(target))
                steps.rename(target, journal.movedAside(i), target);
            else
                steps.create(journal.absenceMark(i), {}, target);
        }
        if (i == last && (last > 0 || files[i].isRemoved))
            flushFolders(journal);
        if (files[i].isRemoved)
            steps.remove(journal.staged(i));
        else
            steps.rename(journal.staged(i), target, target);
    }
}

/// Restores one target. It uses only the files beside the target, so a journal that came with a download can
/// harm nothing outside its folder. What someone has put in the target's place since then stays.
void restoreTarget(const Journal &journal, std::size_t entry, const Steps &steps)
{
    const fs::path &target = journal.entries[entry].target;
    // A file that cannot be read just now must stop the rollback, and not pass for someone else's.
    const auto holdsOurs = [&] {
        return isSurelyThere(target) && isFile(target)
               && FileStamp::read(target) == journal.entries[entry].stamp;
    };
    if (const fs::path old = journal.movedAside(entry); isSurelyThere(old))
        steps.rename(old, !isSurelyThere(target) || holdsOurs() ? target : nextBackupOf(target), target);
    else if (isSurelyThere(journal.absenceMark(entry)) && holdsOurs())
        steps.remove(target);
}

/// Undoes the write unless it has happened, and removes all trace of it. It may be cut short and run again.
/// Returns whether the write had happened, or had not begun.
bool finishOrRollBack(const Journal &journal, disk::Stream lock, const Steps &steps,
                      bool isKnownToHaveFailed = false)
{
    const bool isUndone =
        isKnownToHaveFailed
        || (!journal.entries.empty() && isSurelyThere(journal.staged(journal.entries.size() - 1)));
    for (std::size_t i = 0; i < journal.entries.size(); ++i) {
        if (isUndone)
            restoreTarget(journal, i, steps);
        for (const fs::path &own : {journal.movedAside(i), journal.absenceMark(i), journal.staged(i)})
            steps.remove(own);
    }
    removeEmptyFolders(journal.newFolders, journal.file.parent_path());
    lock.reset(); // Windows keeps the name of a deleted file for as long as that is open.
    steps.remove(journal.file);
    return !isUndone;
}

} // namespace

void writeFiles(const fs::path &givenFolder, std::span<const FileToWrite> files, MissingFolder missing,
                const BeforeStep &beforeStep)
{
    if (files.empty())
        return;
    const fs::path folder = realPath(givenFolder);
    recoverWrites(folder);
    const Journal journal = planWrite(files, folder);
    const Steps steps{beforeStep};

    // The journal's own folder cannot be in the journal, so a kill may leave it behind, empty.
    const std::vector<fs::path> outerFolders =
        missing == MissingFolder::Create ? missingFoldersTo(folder) : std::vector<fs::path>();
    disk::Stream lock;
    try {
        for (const fs::path &outer : outerFolders)
            steps.makeFolder(outer);
        lock = steps.create(journal.file, journal.bytes(), files.back().path);

        stage(journal, files, steps);
        swapIn(journal, files, steps);
    } catch (...) {
        const Diagnostic cause = diagnosticOf(std::current_exception());
        try {
            finishOrRollBack(journal, std::move(lock), steps, true);
        } catch (const std::exception &) {
            throw Error({notRolledBack, {}, {folder}, {cause}});
        }
        removeEmptyFolders(outerFolders, folder.root_path());
        throw;
    }
    flushFolders(journal);
    try {
        finishOrRollBack(journal, std::move(lock), steps);
    } catch (const std::exception &) {
        return; // All is written. What is left beside it goes when the folder is next used.
    }
}

void writeFile(const fs::path &path, std::string bytes, MissingFolder missing)
{
    writeFiles(absolutePath(path).parent_path(), std::array{FileToWrite{path, std::move(bytes)}}, missing);
}

void removeFile(const fs::path &path)
{
    Steps{}.remove(path);
}

Diagnostics recoverWrites(const fs::path &folder, const BeforeStep &beforeStep)
{
    Diagnostics notes;
    removeStaleLocks(folder);
    for (const fs::path &file : Journal::allIn(realPath(folder))) {
        try {
            disk::Stream lock;
            if (disk::openForReading(file, lock) || !disk::tryToLock(lock.get()))
                continue;
            if (!finishOrRollBack(Journal::read(file), std::move(lock), Steps{beforeStep}))
                notes.push_back({writeUndone, {}, {folder}});
        } catch (const Error &error) {
            notes.push_back({notRecovered, {}, {folder}, {error.diagnostic()}});
        }
    }
    return notes;
}

} // namespace furiko
