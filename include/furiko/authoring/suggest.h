#pragma once

#include "furiko/core/progress.h"
#include "furiko/document/document.h"

namespace furiko {

/// Describes a group that the model's keyforms call for.
struct Suggestion {
    Group group;       ///< It has its name, but no id yet.
    std::string entry; ///< This is the English name of the Library's entry that it comes from.
    std::string folder;
    GroupKind kind = GroupKind::Swing;
    int family = 0; ///< Twins and other groups that should be tuned as one have the same number.
};

/// Reads the rig, and proposes groups for the parameters that look like swings and that no group drives. The
/// document must have a model. `translate` gives the language of the names.
std::vector<Suggestion> suggestPhysics(const Document &document, const Translator &translate,
                                       Progress &progress);

/// Adds the groups in their families. `added` receives the key of each. Throws Error.
[[nodiscard]] Document withSuggestions(Document document, std::span<const Suggestion> suggestions,
                                       std::vector<GroupKey> &added);

} // namespace furiko
