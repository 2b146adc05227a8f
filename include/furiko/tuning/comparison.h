#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/core/progress.h"
#include "furiko/tuning/feel.h"

namespace furiko {

/// Lists what changed in the physics, in the numbers and in the feel.
struct Comparison {
    enum class Change { Added, Removed, Changed };

    struct Entry {
        Change change = Change::Changed;
        GroupKey key{}; ///< The key belongs to the later document, unless the group was removed.
        std::string id;
        std::string name;
        Phrase summary; ///< An example is "Back hair settles in 0.8 s, was 1.6 s".
        // The members below are set only for a changed group.
        std::string earlierId;
        std::vector<Phrase> values;
        bool isSwitched = false; ///< The group was switched on or off.
        Feel before;
        Feel after;
    };

    /// Sums up the groups of one part of the model for a client, as in "Hair: settles 40% sooner".
    struct Part {
        Phrase summary;
        std::vector<int> groups; ///< These are indices into the comparison's groups.
    };

    std::vector<Part> parts;
    std::vector<Entry> groups; ///< Unchanged groups are left out.
    std::optional<Phrase> rateChange;
};

/// Compares two documents, pairing their groups by the parameters that they drive.
Comparison compare(const Document &before, const Document &after, Progress &progress);
/// Returns a line for each part, with its groups and their values indented below it.
std::vector<std::string> linesOf(const Comparison &comparison);

} // namespace furiko
