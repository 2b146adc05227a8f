#pragma once

#include "furiko/storage/export.h"

namespace furiko {

/// The files that an open document belongs with, as they were when it last read or wrote them.
struct DocumentFiles {
    std::string title; ///< Empty until something is opened or begun.
    std::optional<SourceFile> project;
    std::optional<SourceFile> physics;
    std::filesystem::path exportedModel;
    std::filesystem::path cmo3; ///< The Cubism Editor project that was opened.
    /// By model3.json, the settings for VTube Studio that were last written there from here.
    std::map<std::filesystem::path, VtsSettings> writtenVts;
    std::filesystem::path
        syncedModel; ///< This is the model3.json in VTube Studio that the document is sent to.
    Shared<FolderMemory> modelFolder;

    /// Where Save writes without asking. A backup can be opened, but is not to be saved over.
    std::optional<std::filesystem::path> projectTarget() const;
    /// The same for exporting the physics again.
    std::optional<std::filesystem::path> physicsTarget() const;

    /// What to offer as the name of a new file. A document that has no files yet goes into `folder`.
    std::filesystem::path suggestedPath(const Document &document, ExportKind kind,
                                        const std::filesystem::path &folder) const;
    /// The same for a model that is packed. It goes beside the model's folder, and is named after that.
    std::filesystem::path suggestedZip(const Document &document, const std::filesystem::path &folder) const;
};

/// The last name in the path of a file or a folder.
std::string titleOf(const std::filesystem::path &path);

} // namespace furiko
