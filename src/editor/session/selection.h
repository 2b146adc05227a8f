#pragma once

#include "furiko/document/document.h"
#include "furiko/document/group_edits.h"

#include "furiko/media/baked_takes.h"
#include "furiko/model/motion_edits.h"
#include "furiko/playback/playhead.h"
#include <algorithm>

namespace furiko {

using ChosenPoints = std::map<ObjectRef, std::set<int>>;

/// Identifies one of the takes that can be played.
struct TakeEntry {
    TakeSource source = TakeSource::Project;
    int index = 0; ///< This is its place among the takes of its source.
    std::string name;

    bool operator==(const TakeEntry &) const = default;
};

/// Holds the groups that the user has selected, and what is selected within the current group.
struct GroupSelection {
    std::vector<GroupKey> groups;    ///< An edit applies to all of these.
    std::optional<GroupKey> current; ///< This is the selected group that the panels show.
    SegmentChoice segment;
    std::optional<int> output; ///< This output's fan is shown.
    std::vector<GroupKey> solo;

    bool contains(GroupKey key) const { return std::ranges::find(groups, key) != groups.end(); }
    bool isSolo(GroupKey key) const { return std::ranges::find(solo, key) != solo.end(); }

    /// Returns the selection without what the document lacks.
    [[nodiscard]] GroupSelection within(const Document &document) const;
    /// Returns the selection after an edit. It moves to a new group, or to the neighbour of a deleted one.
    [[nodiscard]] GroupSelection following(const Document &before, const Document &now) const;

    bool operator==(const GroupSelection &) const = default;
};

/// Holds what the user has selected in the motion that is being edited.
struct KeySelection {
    KeyIds keys;
    std::vector<CurveName> rows;      ///< The graph shows these, and keys are pasted and recorded onto them.
    std::optional<TimeSpan> workArea; ///< Only this part of the motion repeats.

    bool operator==(const KeySelection &) const = default;
};

/// Holds what the user has selected on the model.
struct StageSelection {
    std::vector<ObjectRef> objects; ///< The last one is the current object.
    ChosenPoints points;
    std::string parameter; ///< Keys are added to this parameter.
    std::string piece, collider;
    std::string pickedMesh; ///< The user clicked this mesh to find what moves it.

    /// Returns the selection without what the document lacks, and with some piece and collider if it has any.
    [[nodiscard]] StageSelection within(const Document &document) const;

    bool operator==(const StageSelection &) const = default;
};

} // namespace furiko
