#pragma once

#include "furiko/document/document.h"
#include "furiko/document/group_edits.h"

#include <algorithm>

namespace furiko {

/// What the user is looking at. It is not part of the document, and not undone.
struct Selection {
    std::vector<GroupKey> groups;    ///< An edit applies to all of these.
    std::optional<GroupKey> current; ///< The one of them that is shown.
    SegmentChoice segment;
    std::optional<int> output; ///< The one whose fan is shown.
    std::vector<GroupKey> solo;

    bool contains(GroupKey key) const { return std::ranges::find(groups, key) != groups.end(); }
    bool isSolo(GroupKey key) const { return std::ranges::find(solo, key) != solo.end(); }

    /// Without what the document does not have.
    [[nodiscard]] Selection within(const Document &document) const;
    /// For when the document has moved on: a group that it gained is selected, or the neighbour of one that
    /// it lost.
    [[nodiscard]] Selection following(const Document &before, const Document &now) const;

    bool operator==(const Selection &) const = default;
};

} // namespace furiko
