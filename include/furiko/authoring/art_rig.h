#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/core/progress.h"
#include "furiko/core/result.h"
#include "furiko/document/document.h"
#include "furiko/rig/art.h"

namespace furiko {

/// What becomes of a layer whose blend mode only a moc3 of version 6 has.
enum class BlendModes { Nearest, Exact };

inline constexpr Message blendReplaced{
    Severity::Notice, "blend-replaced",
    FURIKO_TEXT("the layer “%1” has the blend mode %2, which Cubism Core 5 lacks, so it gets the nearest "
                "that every runtime has: %3")};

[[nodiscard]] Art withBlendModes(Art art, BlendModes modes, Diagnostics &notes);

// From layered art to a model that swings, and back to it when the art changes. Art that cannot be
// meshed throws Error.

/// Meshes, textures, the automatic rig with its groups, and skeletons for tails and wings.
/// `source` is the file that the art came from.
Document rigArt(const Art &art, const std::filesystem::path &source, Diagnostics &notes, Progress &progress);

inline constexpr Message notFromArt{
    Severity::Error, "no-art", FURIKO_TEXT("that works only on meshes that were made here from layered art")};

/// Whether building the automatic rig anew would lose edits by hand, or bakes.
bool rebuildLosesWork(const Document &document);

/// Gives meshes a role, and builds the automatic rig anew. Swings and skeletons are made again; other edits
/// of deformers and keyforms are lost.
[[nodiscard]] Result<Document> withRole(const Document &before, ObjectRefs meshes, Role role);

/// Takes new pixels for the layers, matched by folder and name, and keeps the rig. A new layer moves with one
/// like it.
[[nodiscard]] Result<Document> reloadArt(Document document, const Art &art, Diagnostics &notes,
                                         Progress &progress);

/// Removes the swings, skeletons and simulations that have lost all their meshes, with their parameters and
/// groups.
[[nodiscard]] Document withoutEmptyGenerators(Document document);

/// Removes meshes and deformers, and the generators that have nothing left then. Parts are passed over.
[[nodiscard]] Result<Document> removeObjects(Document document, ObjectRefs objects,
                                             Diagnostics *passedOver = nullptr);

/// Makes the meshes anew, that many times as fine, from 0.25 to 4, and keeps their keyforms.
[[nodiscard]] Result<Document> withDensity(Document document, float density, Progress &progress);

} // namespace furiko
