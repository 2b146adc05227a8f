#pragma once

#include "furiko/media/video.h"
#include "running/command_fields.h"

namespace furiko {

// The commands that write share these functions. Each throws Error.

/// Writes a plan under the shared overwrite policy. `path` is the main file, which the user is told about.
Saved writeOut(const Call &call, const Acceptance &accept, WritePlan plan, const std::filesystem::path &path,
               std::optional<ExportKind> kind = {});
Saved writeOneFile(const Call &call, const Acceptance &accept, const std::filesystem::path &path,
                   std::string bytes);

/// Encodes a film in the format that the path's ending asks for, and writes it.
Saved writeFilm(const Call &call, const Acceptance &accept, const Film &film,
                const std::filesystem::path &path);
/// Returns the box that the field "frame" gives as its left, top, right and bottom.
std::optional<Box> frameBoxOf(const std::optional<std::array<float, 4>> &frame);

/// Writes as writeOut() does, but the document's edits of VTube Studio's settings also go into the
/// .vtube.json that `manifest` has, if it has one.
Saved writeWithVts(const Call &call, const Acceptance &accept, WritePlan plan,
                   const std::filesystem::path &manifest, const std::filesystem::path &path,
                   std::optional<ExportKind> kind = {});

/// Returns the document as it is exported whole. A model that was made here gets an idle motion.
Document exportedModelOf(const Document &document);

} // namespace furiko
