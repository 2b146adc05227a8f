#pragma once

#include "furiko/check/finding.h"
#include "furiko/formats/cubism/model_files.h"
#include "furiko/formats/cubism/runtime_faults.h"

namespace furiko {

// The parts of the check that play nothing. Each adds to `findings`.

/// Outputs that shape nothing, or that override tracking, a motion or an expression.
void checkOutputs(const Document &document, Findings &findings);
/// Ids that the model lacks, and empty groups of parameters. The document must have a model.
void checkIds(const Document &document, Findings &findings);
/// What a Core or a renderer cannot do with the rig. `mocVersion` is that of the moc3 as it would be
/// delivered.
void checkRig(const Document &document, int mocVersion, Findings &findings);
void checkTextureSize(const Delivery &delivery, ImageSize size, const std::string &name, Findings &findings);
/// `delivered` are the document's files with its edits in them.
void checkFiles(const Document &document, const ModelSource &delivered, Findings &findings);
/// One JSON file, which may belong to no model. One that cannot be read is passed over.
void checkJson(const Document &document, const std::string &name, std::string_view bytes, JsonKind kind,
               Findings &findings);

/// The JSON files of a model that runtimes read, by name.
std::map<std::string, JsonKind> runtimeJsonOf(const ModelSource &source);
/// The standard parameters that belong in the group "EyeBlink" or "LipSync", as far as the table has them.
std::vector<std::string> usualMembersOf(std::string_view group, const ParameterTable &table);
/// One finding for all the ids that something names in vain, if there are any.
void noteMissingIds(const Message &message, const std::string &owner, const std::vector<std::string> &ids,
                    Findings &findings);

} // namespace furiko
