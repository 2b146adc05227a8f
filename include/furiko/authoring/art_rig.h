#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/core/progress.h"
#include "furiko/document/document.h"
#include "furiko/rig/art.h"

namespace furiko {

// From layered art to a model that swings, and back to it when the art changes. Each throws Error.

/// Meshes, textures, the automatic rig with its groups, and skeletons for tails and wings.
/// `source` is the file that the art came from.
Document rigArt(const Art &art, const std::filesystem::path &source, Diagnostics &notes, Progress &progress);

/// Gives meshes a role, and builds the automatic rig anew. Swings and skeletons are made again; other edits
/// of deformers and keyforms are lost.
[[nodiscard]] Document withRole(const Document &before, ObjectRefs meshes, Role role);

/// Takes new pixels for the layers, matched by folder and name, and keeps the rig. A new layer moves with one
/// like it.
Document reloadArt(Document document, const Art &art, Diagnostics &notes, Progress &progress);

/// Removes the swings and skeletons that have lost all their meshes, with their parameters and groups.
[[nodiscard]] Document withoutEmptyGenerators(Document document);

/// Makes the meshes anew, that many times as fine, from 0.25 to 4, and keeps their keyforms.
Document withDensity(Document document, float density, Progress &progress);

} // namespace furiko
