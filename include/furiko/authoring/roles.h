#pragma once

#include "furiko/document/generators.h"
#include "furiko/rig/art.h"

namespace furiko {

/// Returns the role that a layer's name implies, in English, Japanese, Korean or Chinese, whatever its case,
/// width, side and number. Hair that is named as neither front nor back counts as front hair.
Role roleOfName(std::string_view name);

/// Returns each layer's role, taken from what it is clipped to, or from its name, or else from its folder.
std::vector<Role> rolesOf(const Art &art);

bool isHair(Role role);
bool isOfEye(Role role);
bool isOfMouth(Role role);

/// Returns whether the name is of something that is shown only now and then, such as tears or glasses.
bool namesVariant(std::string_view name);
/// Returns whether the name is of one coat of a thing, such as its line, its fill, its shine or its shadow.
bool namesFinish(std::string_view name);
/// Returns whether the name is of an artist's working material, such as a reference, a sketch or a note.
bool namesWorkingMaterial(std::string_view name);

/// Returns a name's words in lower case, without numbers and marks of a side or a copy. All text that is not
/// in Latin letters forms the first word.
std::vector<std::string> wordsOf(std::string_view name);

} // namespace furiko
