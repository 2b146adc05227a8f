#pragma once

#include "furiko/storage/overwrite.h"

#include <array>

namespace furiko {

// What a save or an export may have to ask first. It is then refused with that message, until its argument
// "accept" has the risk's name.

inline constexpr Message invalidGroups{Severity::Error, "invalid-groups",
                                       FURIKO_TEXT("invalid groups would be left out")};
inline constexpr Message rigNotInOriginal{
    Severity::Error, "rig-left-out",
    FURIKO_TEXT("the original model does not have the rig that was edited here")};

struct Risk {
    Message message;
    const char *name;
    const char *about;
};

inline constexpr std::array<Risk, 4> risks{{
    {changedOnDisk, "changed_on_disk",
     "Overwrite a file that has changed since it was read. What it holds is kept as a backup"},
    {outsideFolder, "outside_folder",
     "Write a file that the model names, or links to, outside its own folder"},
    {invalidGroups, "invalid_groups", "Leave out invalid groups, with a note. By default true"},
    {rigNotInOriginal, "rig_left_out",
     "Replace the original model's physics, though the rig was edited here. By default true, unless the "
     "physics "
     "names a parameter that the original lacks"},
}};

/// Null if the refusal is for none of them.
const Risk *riskOf(const Diagnostic &refusal);

} // namespace furiko
