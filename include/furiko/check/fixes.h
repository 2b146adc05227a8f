#pragma once

#include "furiko/check/finding.h"
#include "furiko/core/progress.h"
#include "furiko/core/result.h"

namespace furiko {

/// An edit that is meant to clear a finding.
struct Fix {
    enum Kind {
        Trial,  ///< It changes movement, and must be tried before it is offered.
        Sure,   ///< It changes movement, to just what the model's files meant.
        Repair, ///< It only puts a file right.
    };

    const char *label = ""; ///< A FURIKO_TEXT.
    std::function<Result<Document>(const Document &)> apply;
    Kind kind = Trial;
    std::optional<Phrase> effect; ///< Before and after, as far as that is known.
    bool isOneByOne = false;      ///< The fault is usually meant, so it is never fixed along with others.
    /// A fix that takes seconds has this in place of `apply`. It throws Cancelled.
    std::function<Result<Document>(const Document &, Progress &)> applySlowly;

    Result<Document> run(const Document &document, Progress &progress) const
    {
        return apply ? apply(document) : applySlowly(document, progress);
    }
};

/// Nothing where the cure is for the rigger to choose. It is for the document that was checked.
std::optional<Fix> fixFor(const Finding &finding, const Document &document);

struct Offer {
    Fix fix;
    std::optional<Document> tried; ///< What a trial gave.
};

/// The fix, if it removes the finding, adds none, and leaves the other outputs most of their swing.
std::optional<Offer> offerFor(const Finding &finding, const Document &document, Progress &progress);
/// One for each finding. Trials take time, so only the worst few hundred get one.
std::vector<std::optional<Offer>> offersFor(const Findings &findings, const Document &document,
                                            Progress &progress);

/// With every repair that the check asks for. Each is told in `notes`.
[[nodiscard]] Document repaired(Document document, Diagnostics &notes);

} // namespace furiko
