#pragma once

#include "furiko/core/progress.h"
#include "furiko/core/result.h"
#include "furiko/storage/files.h"
#include "furiko/storage/write.h"

#include <map>
#include <set>

namespace furiko {

// This header decides how a user's files are overwritten, for the window, the command line and agents alike.

/// Remembers the files that were read or written for a document, under any spelling of their paths.
class KnownFiles
{
public:
    /// Returns a copy that also knows `files`. A file already known with that content keeps its record.
    [[nodiscard]] KnownFiles havingRead(std::span<const SourceFile> files) const;
    void noteWritten(const SourceFile &file);

    /// Returns whether the file is known with other content than `now` has.
    bool hasChanged(const SourceFile &now) const;
    bool isAsKnown(const SourceFile &file) const;
    /// Returns whether that very content was written for this document, whose history still has it.
    bool isOwn(const SourceFile &now) const;

private:
    struct Known {
        FileStamp stamp;
        bool wasWritten = false;
    };

    std::map<std::filesystem::path, Known> m_files;
};

/// Lists files that are to be written together.
struct WritePlan {
    std::vector<FileToWrite> files; ///< The file that names the others is last.
    Diagnostics notes;              ///< These say what the files leave out, and why.
    /// If a model named the files, this is its folder, and the files are expected to be in it.
    std::filesystem::path modelFolder;
    MissingFolder missingFolder = MissingFolder::Refuse;
    bool isWholeModel = false; ///< The last file is a model3.json, and the others are all that goes with it.
    /// The plan was made from the present content of these files, so a change on disk is not lost.
    std::vector<SourceFile> merged;
    /// The files are pictures that can be made again, so Furiko keeps no drafts of its own earlier ones.
    bool isRendered = false;
};

// A write is refused for these two reasons until the user has accepted them.
inline constexpr Message changedOnDisk{Severity::Error, "changed-on-disk",
                                       FURIKO_TEXT("it has changed on disk since it was read")};
inline constexpr Message outsideFolder{Severity::Error, "outside-folder",
                                       FURIKO_TEXT("it is outside the model's folder, %1")};

struct AcceptedRisks {
    bool changedOnDisk = false;
    bool outsideFolder = false;
};

struct Written {
    std::vector<SourceFile> files;   ///< These are all the planned files, in order, except the removed ones.
    std::vector<SourceFile> changed; ///< These are the files whose content the write changed.
    std::vector<std::filesystem::path> backups;
    Diagnostics notes; ///< They say where each backup is.
};

/// Returns whether a file still has the content that Furiko last wrote there.
bool wasWrittenByFuriko(const std::filesystem::path &path);

/// Writes all of the files or none, while their folder is locked. A file that already has its content is not
/// touched. Content that Furiko did not write is kept as a backup beside its file, unless a backup has it
/// already. What Furiko wrote in an earlier run is kept as a draft in the user's own folder.
Result<Written> writePlan(WritePlan plan, const KnownFiles &known = {}, AcceptedRisks accepted = {},
                          const Progress &progress = Progress());

} // namespace furiko
