#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/document/document.h"

namespace furiko {

// These functions word the label of an undo step, such as "Back hair: mobility 0.90 → 0.95".

/// Returns a label that lists the changed values, if they are few and belong to one group, one piece or the
/// like. Otherwise the label names what changed and `action`.
Phrase labelOfChange(const Document &before, const Document &after, const char *action);

/// Returns "subject: what".
Phrase about(Phrase subject, Phrase what);
/// Returns "name from → to", with equally many decimals in both numbers.
Phrase valueChange(Phrase name, float from, float to);
Phrase rateChange(float from, float to);
/// Returns the label of a single group, or else the number of groups.
Phrase subjectOf(const Document &document, std::span<const GroupKey> keys);
/// Lists the labels of the first few groups, for a message.
std::string labelsOf(const Document &document, std::span<const GroupKey> keys);
Phrase subjectOf(const Rig &rig, ObjectRefs objects);

/// Returns a phrase for each difference between two versions of a group.
std::vector<Phrase> changesBetween(const GroupEntry &before, const GroupEntry &after);

} // namespace furiko
