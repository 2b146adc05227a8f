#pragma once

#include "furiko/check/finding.h"
#include "furiko/core/progress.h"
#include "furiko/core/result.h"

namespace furiko {

/// Describes an edit that is meant to clear a finding.
struct Fix {
    enum Kind {
        Trial,  ///< The fix changes movement, and must be tried before it is offered.
        Sure,   ///< The fix changes movement to exactly what the model's files meant.
        Repair, ///< The fix only repairs a file.
    };

    const char *label = ""; ///< The label is a FURIKO_TEXT.
    std::function<Result<Document>(const Document &)> apply;
    Kind kind = Trial;
    std::optional<Phrase> effect; ///< This gives the values before and after, as far as they are known.
    bool isOneByOne = false;      ///< The fault is usually meant, so it is never fixed along with others.
    /// A fix that takes seconds has this in place of `apply`. It throws Cancelled.
    std::function<Result<Document>(const Document &, Progress &)> applySlowly;

    Result<Document> run(const Document &document, Progress &progress) const
    {
        return apply ? apply(document) : applySlowly(document, progress);
    }
};

/// Returns the fix for a finding, or nothing if the rigger must choose. It fits only the checked document.
std::optional<Fix> fixFor(const Finding &finding, const Document &document);

struct Offer {
    Fix fix;
    std::optional<Document> tried; ///< The trial produced this document.
};

/// Offers the fix if it removes the finding, adds none, and leaves the other outputs most of their swing.
std::optional<Offer> offerFor(const Finding &finding, const Document &document, Progress &progress);
/// Returns an entry for each finding. Trials take time, so only the worst few hundred findings get one.
std::vector<std::optional<Offer>> offersFor(const Findings &findings, const Document &document,
                                            Progress &progress);

/// Applies every repair that the check asks for, and reports each in `notes`.
[[nodiscard]] Document repaired(Document document, Diagnostics &notes);

} // namespace furiko
