#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/document/document.h"

namespace furiko {

// What an undo step is called: "Back hair: mobility 0.90 → 0.95".

/// Says which values changed, if they are few and of one group, one piece or the like. Otherwise it names
/// what changed and `action`.
Phrase labelOfChange(const Document &before, const Document &after, const char *action);

/// "subject: what"
Phrase about(Phrase subject, Phrase what);
/// "name from → to", with as many decimals in both.
Phrase valueChange(Phrase name, float from, float to);
Phrase rateChange(float from, float to);
/// The label of one group, or else how many there are.
Phrase subjectOf(const Document &document, std::span<const GroupKey> keys);
/// The first few, for a message.
std::string labelsOf(const Document &document, std::span<const GroupKey> keys);
Phrase subjectOf(const Rig &rig, ObjectRefs objects);

/// Each way in which the values of a group differ.
std::vector<Phrase> changesBetween(const GroupEntry &before, const GroupEntry &after);

} // namespace furiko
