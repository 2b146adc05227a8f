#pragma once

#include "furiko/document/document.h"
#include "furiko/formats/cubism/model_files.h"

namespace furiko {

/// The files of a document's model, which must have come as files, with its edits in them. Any file that no
/// edit touches has its very bytes, and in the others whatever Furiko does not know stays. Throws Error.
ModelSource updatedFiles(const Document &document);

/// The physics3.json of any document, which keeps what Furiko does not know of its model's. Throws Error.
std::string physics3Of(const Document &document);

} // namespace furiko
