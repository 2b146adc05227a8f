#pragma once

#include "furiko/storage/overwrite.h"

#include <array>

namespace furiko {

// A write that has a risk is refused with that risk's message, until the command's `accept` allows it.

/// Says which risks the caller accepts. Where it gives no answer, the command uses its own default.
struct Acceptance {
    std::optional<bool> changedOnDisk, outsideFolder, invalidGroups, rigLeftOut;
};

inline constexpr Message invalidGroups{Severity::Error, "invalid-groups",
                                       FURIKO_TEXT("invalid groups would be left out")};
inline constexpr Message rigNotInOriginal{
    Severity::Error, "rig-left-out",
    FURIKO_TEXT("the original model does not have the rig that was edited here")};

struct Risk {
    Message message;
    std::optional<bool> Acceptance::*answer;
    const char *name;
    const char *about;
};

inline constexpr std::array<Risk, 4> risks{{
    {changedOnDisk, &Acceptance::changedOnDisk, "changed_on_disk",
     "Overwrite a file that has changed since it was read. What it holds is kept as a backup"},
    {outsideFolder, &Acceptance::outsideFolder, "outside_folder",
     "Write a file that the model names, or links to, outside its own folder"},
    {invalidGroups, &Acceptance::invalidGroups, "invalid_groups",
     "Leave out invalid groups, with a note. By default true"},
    {rigNotInOriginal, &Acceptance::rigLeftOut, "rig_left_out",
     "Replace the original model's physics, though the rig was edited here. By default true, unless the "
     "physics names a parameter that the original lacks. For a .cmo3: write only the physics if the rig's "
     "edits cannot go back"},
}};

/// Returns the risk that a write was refused for, or null if it was refused for another reason.
const Risk *riskOf(const Diagnostic &refusal);

} // namespace furiko
