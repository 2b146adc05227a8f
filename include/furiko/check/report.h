#pragma once

#include "furiko/check/fixes.h"
#include "furiko/check/official_core.h"

namespace furiko {

/// The result of a check, as the window, the command line and agents show it.
struct CheckReport {
    Document document; ///< This is what was checked.
    Findings findings;
    std::vector<std::optional<Offer>> offers; ///< Each finding has one, once the fixes have been tried.
    std::optional<CoreProof> proof;
};

/// Checks a document, and tries it in `coreLibrary` unless that is empty. A Core that does not load is a
/// finding.
CheckReport checkReportOf(Document document, const std::filesystem::path &coreLibrary, Progress &progress);

/// Words what a fix changes and what comes of it: "scale of Hair 9.0 → 2.1, peak 412% → 100%".
Phrase beforeAndAfter(const Offer &offer, const Document &document);

} // namespace furiko
