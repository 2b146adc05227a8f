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

/// Meshes, textures, and the automatic rig with its expressions, groups, swings and skeletons.
/// `source` is the file that the art came from.
Document rigArt(Art art, const std::filesystem::path &source, Diagnostics &notes, Progress &progress);

inline constexpr Message notFromArt{
    Severity::Error, "no-art", FURIKO_TEXT("that works only on meshes that were made here from layered art")};

/// The layers as the art shows them, with no rig.
Model drawnModelOf(const Document &document);

// These build the automatic rig again. What they do not concern stays as it is, and work by hand is carried
// over. Where that cannot be done, they are refused.

/// An automatic swing or skeleton whose keyforms or groups an edit has changed is the rigger's from then on,
/// and no rebuild replaces it.
[[nodiscard]] Document withEditedSwingsClaimed(Document edited, const Document &before);

/// Gives meshes a role, a side, or both.
[[nodiscard]] Result<Document> withRole(const Document &before, ObjectRefs meshes, std::optional<Role> role,
                                        std::optional<LayerSide> side, Progress &progress);
[[nodiscard]] Result<Document> withFace(const Document &before, const FaceSettings &settings);

/// The side that the automatic rig takes each of the recipes' layers to be on.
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

/// Makes the meshes anew, that many times as fine, from 0.25 to 4, and keeps their keyforms. Those that the
/// rigger has meshed stay.
[[nodiscard]] Result<Document> withDensity(Document document, float density, Progress &progress);

/// The same for some meshes, which may be those of an opened model too. There 1 is about as fine as they are.
[[nodiscard]] Result<Document> remesh(Document document, ObjectRefs meshes, float density,
                                      Progress &progress);

/// Whether a mesh, with the vertices of `edited`, would come to show paint of the texture that is another's.
bool reachesOtherPaint(const Model &model, int index, const Mesh &edited);

} // namespace furiko
