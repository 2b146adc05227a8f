#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/core/progress.h"
#include "furiko/tuning/feel.h"

namespace furiko {

/// What changed in the physics, in the numbers and in the feel.
struct Comparison {
    enum class Change { Added, Removed, Changed };

    struct Entry {
        Change change = Change::Changed;
        GroupKey key{}; ///< On the later side, unless it was removed.
        std::string id;
        std::string name;
        Phrase summary; ///< "Back hair settles in 0.8 s, was 1.6 s"
        // Only if it has changed.
        std::string earlierId;
        std::vector<Phrase> values;
        Feel before;
        Feel after;
    };

    std::vector<Entry> groups; ///< Those that are the same are left out.
    std::optional<Phrase> rateChange;
};

/// Groups are paired by what they drive.
Comparison compare(const Document &before, const Document &after, Progress &progress);
/// A line for each group, with its values indented below it if they are wanted.
std::vector<std::string> linesOf(const Comparison &comparison, bool withValues,
                                 const Translator &translate = {});

} // namespace furiko
