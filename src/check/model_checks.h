#pragma once

#include "furiko/check/finding.h"
#include "furiko/check/fixes.h"
#include "furiko/formats/cubism/model_files.h"
#include "furiko/formats/cubism/runtime_faults.h"
#include "take_simulation.h"

namespace furiko {

// These parts of the check play no motion. Each adds to `findings`.

/// Finds outputs that shape nothing, override tracking, a motion or an expression, or rest off their default.
void checkOutputs(const Document &document, Findings &findings);
/// Finds ids that the model lacks, and empty groups of parameters. The document must have a model.
void checkIds(const Document &document, Findings &findings);
/// Finds curves that play differently in a runtime than the rigger saw. The document must have a model.
void checkMotions(const Document &document, Findings &findings);
/// Finds what a Core or a renderer cannot do with the rig. `mocVersion` is that of the delivered moc3.
void checkRig(const Document &document, int mocVersion, Findings &findings);
void checkTextureSize(const Delivery &delivery, ImageSize size, const std::string &name, Findings &findings);
/// Checks the model's files. `delivered` holds them with the document's edits applied.
void checkFiles(const Document &document, const ModelSource &delivered, Findings &findings);
/// Finds textures that the model3.json lists beyond those that the moc3 uses.
void checkTextureList(const ModelSource &source, Findings &findings);
/// Finds files that the .vtube.json names and that the delivery lacks.
void checkVtsFiles(const Delivery &delivery, const ModelSource &delivered, Findings &findings);
/// Checks one JSON file, which may belong to no model. An unreadable file is skipped.
void checkJson(const Document &document, const std::string &name, std::string_view bytes, JsonKind kind,
               Findings &findings);

/// Returns the kind of each JSON file of a model that runtimes read, by file name.
std::map<std::string, JsonKind> runtimeJsonOf(const ModelSource &source);
/// Returns the textures that the moc3 is meant to have, if the list has others in their place and the names
/// that Cubism Editor gives tell them apart. Otherwise it is empty.
std::vector<std::string> intendedTexturesOf(const ModelSource &source);

/// Describes a curve of an idle motion that keeps the mouth from shutting.
struct HeldMouth {
    int motion = 0;    ///< This is the motion's index in the model.
    std::string curve; ///< This is the id of a parameter, or LipSync.
    float least = 0;
    std::string subject; ///< This is the subject of its finding.
};
std::vector<HeldMouth> heldMouthsOf(const Document &document);

/// Returns the table's standard parameters that belong in the group "EyeBlink" or "LipSync".
std::vector<std::string> usualMembersOf(std::string_view group, const ParameterTable &table);
/// Adds one finding for all the missing ids that `owner` names, if there are any.
void noteMissingIds(const Message &message, const std::string &owner, const std::vector<std::string> &ids,
                    Findings &findings);

/// Finds outputs that swing too little or tremble when a real face drives the scene's mappings.
void checkTracking(const Delivery &delivery, const Scene &scene, std::span<const OutputRecord> records,
                   Findings &findings);

/// Finds the bakes that no longer match their simulations. The document must have a model.
void checkBakes(const Document &document, Findings &findings);

/// Returns the fix that bakes again, if the finding is about a stale bake.
std::optional<Fix> bakeFixFor(const Finding &finding);

} // namespace furiko
