#pragma once

#include "furiko/check/finding.h"
#include "furiko/formats/cubism/model_files.h"
#include "furiko/formats/cubism/runtime_faults.h"

namespace furiko {

// The parts of the check that play nothing. Each adds to `findings`.

/// Outputs that shape nothing, that override tracking, a motion or an expression, or that rest off their
/// default.
void checkOutputs(const Document &document, Findings &findings);
/// Ids that the model lacks, and empty groups of parameters. The document must have a model.
void checkIds(const Document &document, Findings &findings);
/// Curves that do not do in a runtime what the rigger saw. The document must have a model.
void checkMotions(const Document &document, Findings &findings);
/// What a Core or a renderer cannot do with the rig. `mocVersion` is that of the moc3 as it would be
/// delivered.
void checkRig(const Document &document, int mocVersion, Findings &findings);
void checkTextureSize(const Delivery &delivery, ImageSize size, const std::string &name, Findings &findings);
/// `delivered` are the document's files with its edits in them.
void checkFiles(const Document &document, const ModelSource &delivered, Findings &findings);
/// Textures that the model3.json lists beyond those that the moc3 uses.
void checkTextureList(const ModelSource &source, Findings &findings);
/// Files that the .vtube.json names and that the delivery lacks.
void checkVtsFiles(const Delivery &delivery, const ModelSource &delivered, Findings &findings);
/// One JSON file, which may belong to no model. One that cannot be read is passed over.
void checkJson(const Document &document, const std::string &name, std::string_view bytes, JsonKind kind,
               Findings &findings);

/// The JSON files of a model that runtimes read, by name.
std::map<std::string, JsonKind> runtimeJsonOf(const ModelSource &source);
/// Returns the textures that the moc3 is meant to have, if the list has others in their place and the names
/// that Cubism Editor gives tell them apart. Otherwise it is empty.
std::vector<std::string> intendedTexturesOf(const ModelSource &source);

/// A curve of an idle motion that keeps the mouth from shutting.
struct HeldMouth {
    int motion = 0;    ///< Its place in the model.
    std::string curve; ///< The id of a parameter, or LipSync.
    float least = 0;
    std::string subject; ///< That of its finding.
};
std::vector<HeldMouth> heldMouthsOf(const Document &document);

/// The standard parameters that belong in the group "EyeBlink" or "LipSync", as far as the table has them.
std::vector<std::string> usualMembersOf(std::string_view group, const ParameterTable &table);
/// One finding for all the ids that something names in vain, if there are any.
void noteMissingIds(const Message &message, const std::string &owner, const std::vector<std::string> &ids,
                    Findings &findings);

} // namespace furiko
