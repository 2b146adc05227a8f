#pragma once

#include "furiko/document/document.h"
#include "furiko/formats/files.h"
#include "furiko/formats/model_loader.h"

namespace furiko {

/// A file that a document was read from, as it was then.
struct SourceFile {
    std::filesystem::path path; ///< Absolute.
    FileStamp stamp;
};

struct Opened {
    Document document;
    Diagnostics notes;
    std::optional<SourceFile> project;
    std::optional<SourceFile> physics; ///< The physics3.json that the groups came from.
};

/// Opens a project, a physics3.json, the physics of a .cmo3, or a model: its model3.json, its moc3 or its
/// folder. Throws Error.
Opened openFile(const std::filesystem::path &path, Pixels pixels = Pixels::Load);

/// The document's physics for the model that a model3.json names, whose own physics is not read. Throws
/// Error.
Document withModelAt(Document document, const std::filesystem::path &manifest, Pixels pixels,
                     Diagnostics &notes);

} // namespace furiko
