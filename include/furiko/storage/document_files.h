#pragma once

#include "furiko/storage/export.h"

namespace furiko {

/// Records the files that an open document belongs with, as they were when it last read or wrote them.
struct DocumentFiles {
    std::string title; ///< It is empty until a document is opened or created.
    std::optional<SourceFile> project;
    std::optional<SourceFile> physics;
    std::filesystem::path exportedModel;
    std::filesystem::path cmo3; ///< This is the Cubism Editor project that was opened.
    /// These are the VTube Studio settings that this document last wrote, by the path of the model3.json.
    std::map<std::filesystem::path, VtsSettings> writtenVts;
    std::filesystem::path syncedModel; ///< The document syncs to this model3.json in VTube Studio.
    Shared<FolderMemory> modelFolder;

    /// Returns where Save writes without asking. A backup can be opened, but is never saved over.
    std::optional<std::filesystem::path> projectTarget() const;
    /// Returns where exporting the physics again writes without asking.
    std::optional<std::filesystem::path> physicsTarget() const;

    /// Returns the Cubism Editor project that the document came from, or an empty path.
    std::filesystem::path masterOf(const Document &document) const
    {
        return document.model && !document.model->master.empty() ? document.model->master : cmo3;
    }

    /// Returns the path to suggest for a new file. A document that has no files yet goes into `folder`.
    std::filesystem::path suggestedPath(const Document &document, ExportKind kind,
                                        const std::filesystem::path &folder) const;
    /// Returns the path to suggest for a zip, which goes beside the model's folder and is named after it.
    std::filesystem::path suggestedZip(const Document &document, const std::filesystem::path &folder) const;
};

/// Returns the last name in the path of a file or a folder.
std::string titleOf(const std::filesystem::path &path);

} // namespace furiko
