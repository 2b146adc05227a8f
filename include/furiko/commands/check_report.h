#pragma once

#include "furiko/check/fixes.h"
#include "furiko/check/official_core.h"
#include "furiko/formats/text/json.h"

namespace furiko {

/// The check as each face shows it.
struct CheckReport {
    Document document; ///< As it was checked.
    Findings findings;
    std::vector<std::optional<Offer>> offers; ///< One for each finding, once the fixes have been tried.
    std::optional<CoreProof> proof;
};

/// With the proof of a Core, unless `coreLibrary` is empty. One that cannot be loaded is a finding.
CheckReport checkReportOf(Document document, const std::filesystem::path &coreLibrary, Progress &progress);

/// What a fix changes, and what comes of that: "scale of Hair 9.0 → 2.1, peak 412% → 100%".
Phrase beforeAndAfter(const Offer &offer, const Document &document);

/// What names a finding to check_fix and check_intend.
Json findingArguments(const Document &document, const Finding &finding);
/// docs/command-line.md promises its shape.
Json toJson(const CheckReport &report);

} // namespace furiko
