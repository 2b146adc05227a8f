#pragma once

#include "furiko/document/document.h"

namespace furiko {

/// Says what a group moves in a rigger's words, whatever the group and its parameters are called.
struct Subject {
    Phrase thing;   ///< An example is "Front hair". It is empty if the group has no output.
    Phrase section; ///< An example is "Hair". A thing of no known kind is its own section.
    Phrase name;    ///< This adds a side and a place if others move the same thing: "Front hair, left 2".
    std::vector<std::string> labels; ///< These are the names of the parts and the meshes that it moves.
};

/// Returns a subject for each of the document's groups. Left is the character's own left, and places count
/// from the middle outwards.
std::vector<Subject> subjectsOf(const Document &document);

/// Returns whether a group is found by a search, which may be for its name, its folder, a parameter, or what
/// it moves. `translate` gives the language in which the user sees the subject.
bool matchesSearch(const GroupEntry &entry, const Subject &subject, const ParameterTable &parameters,
                   const std::string &search, const Translator &translate = {});

} // namespace furiko
