#pragma once

#include "furiko/document/delivery.h"
#include "gathering/listing.h"

namespace furiko {

/// Reads those of the listed files that a delivery of the model holds, and notes which stay behind. They are
/// the files that its model3.json and its .vtube.json name, loose motions and expressions, the side files of
/// streaming apps, a read-me or a licence, and the rest of a zip but for working files. `choices` overrule
/// that for all but the files that the model3.json names. Throws Error if the model3.json cannot be read.
ModelSource gatherModel(const Listing &listing, const FileChoices &choices, Diagnostics &notes);

} // namespace furiko
