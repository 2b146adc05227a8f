#pragma once

#include "furiko/core/progress.h"
#include "furiko/core/result.h"
#include "furiko/storage/files.h"
#include "furiko/storage/write.h"

#include <map>
#include <set>

namespace furiko {

// What happens to a user's file that is in the way: one policy for the window, the command line and agents.

/// The files that were read or written for a document, as they were then. Each is known by any spelling of
/// its path.
class KnownFiles
{
public:
    void noteRead(const SourceFile &file);
    /// Content that was there already stays the user's own.
    void noteWritten(const SourceFile &file);

    /// Whether it is known with other content than `now` has.
    bool hasChanged(const SourceFile &now) const;
    bool isAsKnown(const SourceFile &file) const;
    /// Whether that very content was written from here, so that it needs no backup.
    bool isOwn(const SourceFile &now) const;

private:
    struct Known {
        FileStamp stamp;
        bool wasWritten = false;
    };

    std::map<std::filesystem::path, Known> m_files;
};

/// Files that are to be written together.
struct WritePlan {
    std::vector<FileToWrite> files; ///< The one that names the others is last.
    Diagnostics notes;              ///< What they leave out, and why.
    /// If a model named the files, its folder. They are expected to be in it.
    std::filesystem::path modelFolder;
    MissingFolder missingFolder = MissingFolder::Refuse;
    /// Files that only come along. One that is planned just as it was last read or written is passed over, so
    /// that what another program has since put there stays, as VTube Studio's settings must.
    std::set<std::filesystem::path> passengers;
    /// Files whose planned content was made from what they hold now, so that a change on disk is not lost.
    std::vector<SourceFile> merged;
};

// A write is refused for these until the user has accepted them.
inline constexpr Message changedOnDisk{Severity::Error, "changed-on-disk",
                                       FURIKO_TEXT("it has changed on disk since it was read")};
inline constexpr Message outsideFolder{Severity::Error, "outside-folder",
                                       FURIKO_TEXT("it is outside the model's folder, %1")};

struct AcceptedRisks {
    bool changedOnDisk = false;
    bool outsideFolder = false;
};

struct Written {
    std::vector<SourceFile> files; ///< In the order of the plan, also those that were right already.
    std::vector<std::filesystem::path> backups;
};

/// Says where what was overwritten is kept.
Diagnostics backupNotes(const Written &written);

/// Writes all of the files or none. One that already has its content is not touched. Any other content that
/// was not written from here is kept as a backup, unless one has it already.
Result<Written> writePlan(WritePlan plan, const KnownFiles &known = {}, AcceptedRisks accepted = {},
                          const Progress &progress = Progress());

} // namespace furiko
