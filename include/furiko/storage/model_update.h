#pragma once

#include "furiko/document/document.h"
#include "furiko/formats/cubism/model_files.h"

namespace furiko {

/// Returns the model's files with the document's edits; the model must have come as files. Unedited files
/// keep their exact bytes, and edited ones keep whatever Furiko does not know. Throws Error.
ModelSource updatedFiles(const Document &document);

/// Returns any document's physics3.json, keeping the unknown members of its model's file. Throws Error.
std::string physics3Of(const Document &document);

} // namespace furiko
