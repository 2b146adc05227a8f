#pragma once

#include "furiko/core/progress.h"
#include "furiko/core/three_way.h"
#include "furiko/document/document.h"
#include "furiko/storage/files.h"

namespace furiko {

/// Holds a model's folder as other programs have left it.
struct FolderReading {
    /// These files are not parsed. Each of the document's own exports is replaced by the file it overwrote.
    ModelSource theirs;
    std::filesystem::path entry;
    FolderMemory memory; ///< It is up to date with this reading.
    std::vector<SourceFile> onDisk;
    /// The folder holds just what the document exports once all its conflicts are settled this way.
    std::optional<Keep> exportedChoice;
    bool hasLostWrites = false;         ///< Another program has replaced a file that the document exported.
    std::filesystem::path masterExport; ///< See ModelLink.
};

/// Reads the folder once its files have been left alone for a moment. Throws Error or Cancelled.
FolderReading readFolderAgain(const Document &document, const FolderMemory &memory, const Progress &progress);

/// Returns the names of the files that only one of the two has, or that differ.
std::vector<std::string> namesThatDiffer(const ModelSource::Files &first, const ModelSource::Files &second);

} // namespace furiko
