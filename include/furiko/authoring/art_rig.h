#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/core/progress.h"
#include "furiko/core/result.h"
#include "furiko/document/document.h"
#include "furiko/rig/art.h"

namespace furiko {

/// Says what becomes of a layer whose blend mode only a moc3 of version 6 has.
enum class BlendModes { Nearest, Exact };

inline constexpr Message blendReplaced{
    Severity::Notice, "blend-replaced",
    FURIKO_TEXT("the layer “%1” has the blend mode %2, which Cubism Core 5 lacks, so it gets the nearest "
                "that every runtime has: %3")};

[[nodiscard]] Art withBlendModes(Art art, BlendModes modes, Diagnostics &notes);

// These functions turn layered art into a rigged model, and update the model when the art changes. Art that
// cannot be meshed throws Error.

/// Builds meshes, textures, and the automatic rig with its expressions, groups, swings and skeletons.
/// `source` is the file that the art came from.
Document rigArt(Art art, const std::filesystem::path &source, Diagnostics &notes, Progress &progress);

inline constexpr Message notFromArt{
    Severity::Error, "no-art", FURIKO_TEXT("that works only on meshes that were made here from layered art")};

/// Returns a model of the layers as the art shows them, with no rig.
Model drawnModelOf(const Document &document);

// The functions below rebuild the automatic rig. They leave unrelated things as they are and carry hand edits
// over, or refuse if that cannot be done.

/// Marks each automatic swing or skeleton whose keyforms or groups the edit changed as the rigger's own, so
/// that no rebuild replaces it.
[[nodiscard]] Document withEditedSwingsClaimed(Document edited, const Document &before);

/// Sets the meshes' role, side or travel, and builds the automatic rig again.
[[nodiscard]] Result<Document> withRole(const Document &before, ObjectRefs meshes, std::optional<Role> role,
                                        std::optional<LayerSide> side, Progress &progress,
                                        std::optional<float> travel = {});
[[nodiscard]] Result<Document> withFace(const Document &before, const FaceSettings &settings);

/// Returns the side that the automatic rig assigns to each layer in `document.generators`.
std::vector<LayerSide> sidesOf(const Document &document);

/// Takes new pixels for the layers, on a canvas of any size. `notes` say what has become of which layer.
/// Throws Error if a mesh that was edited by hand cannot be extended over its new paint.
[[nodiscard]] Result<Document> reloadArt(Document document, Art art, Diagnostics &notes, Progress &progress);

/// Removes the swings, skeletons and simulations that have lost all their meshes, with their parameters and
/// groups.
[[nodiscard]] Document withoutEmptyGenerators(Document document);

/// Removes meshes and deformers, and the generators that have nothing left then. Parts are passed over.
/// The pixels of a deleted layer leave its texture, unless a duplicate of its mesh shows them.
[[nodiscard]] Result<Document> removeObjects(Document document, ObjectRefs objects,
                                             Diagnostics *passedOver = nullptr);

/// Remeshes the layers `density` times as fine, from 0.25 to 4, and keeps their keyforms. Meshes that the
/// rigger made stay as they are.
[[nodiscard]] Result<Document> withDensity(Document document, float density, Progress &progress);

/// Remeshes the given meshes. For those of an opened model, a density of 1 is about as fine as they are.
[[nodiscard]] Result<Document> remesh(Document document, ObjectRefs meshes, float density,
                                      Progress &progress);

/// Returns whether a mesh, with the vertices of `edited`, would show paint that belongs to another mesh.
bool reachesOtherPaint(const Model &model, int index, const Mesh &edited);

} // namespace furiko
