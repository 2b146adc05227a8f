#pragma once

#include "furiko/document/generators.h"
#include "furiko/rig/art.h"

namespace furiko {

/// What a name says that its layer is, in English, Japanese, Korean or Chinese, whatever its case, width,
/// side and number. Hair that is said to be neither in front nor behind counts as front hair.
Role roleOfName(std::string_view name);

/// For each layer: that of what it is clipped to, or of its name, or else of its folder.
std::vector<Role> rolesOf(const Art &art);

bool isHair(Role role);
bool isOfEye(Role role);
bool isOfMouth(Role role);

/// Whether it is the name of something that is shown only now and then, such as tears or glasses.
bool namesVariant(std::string_view name);
/// Whether it is the name of something that an artist works from, such as a reference, a sketch or a note.
bool namesWorkingMaterial(std::string_view name);

/// In lower case, without numbers and marks of a side or a copy. All that is not in Latin letters is the
/// first.
std::vector<std::string> wordsOf(std::string_view name);

} // namespace furiko
