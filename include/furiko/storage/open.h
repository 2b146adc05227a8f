#pragma once

#include "furiko/core/three_way.h"
#include "furiko/document/document.h"
#include "furiko/formats/image/texture.h"
#include "furiko/storage/files.h"

namespace furiko {

/// Its first argument is the way from a Cubism Editor project's folder to the export.
inline constexpr Message exportDiffers{
    Severity::Warning, "export-differs",
    FURIKO_TEXT("the project differs from its export %1, first at %2; either that is older, or Furiko reads "
                "the project wrongly")};

struct Opened {
    Document document;
    Diagnostics notes;
    std::optional<SourceFile> project;
    std::optional<SourceFile> physics; ///< The groups came from this physics3.json.
    std::vector<SourceFile> modelFiles;
};

/// Opens a project, a physics3.json, a .cmo3, or a model: its model3.json, its moc3, its
/// folder or a zip of those. A write that was cut short there is settled first. A project is brought up to
/// date with its model's files; if `keep` does not settle a conflict with those, it opens as it was saved,
/// with an error among its notes. Throws Error.
Opened openFile(const std::filesystem::path &path, Pixels pixels = Pixels::Load,
                std::optional<Keep> keep = {});

/// Returns the document with the model of a model3.json, or with its master at a new place. If the document's
/// own model has moved there, the result is not yet up to date with its files. Throws Error.
Opened withModelAt(Document document, const std::filesystem::path &manifest, Pixels pixels);

/// Throws the first error among the notes, because a script would not notice it otherwise.
Opened refusingDamage(Opened opened);

} // namespace furiko
