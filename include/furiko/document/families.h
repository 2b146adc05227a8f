#pragma once

#include "furiko/document/edits.h"
#include "furiko/document/group_edits.h"

namespace furiko {

// A family is a master and the groups that follow it. Each member holds all of its own values, so it plays
// and exports as any group does. A master follows nobody.

inline constexpr float usualSpread = 0.1f;
inline constexpr float widestSpread = 0.5f;

/// In list order.
std::vector<GroupKey> membersOf(const Document &document, GroupKey master);

/// Adds the groups to the family of `master`, with any that follow them. All members take the master's
/// pendulum, but keep their lengths, and their reaction speeds are spread by that share either way. The
/// longer of two is made the slower, so that the spread never brings them into step.
[[nodiscard]] Result<Document> linkFamily(Document document, GroupKey master, GroupKeys keys, float spread,
                                          unsigned seed);
/// The groups keep their values. A master that leaves hands over to its first member.
[[nodiscard]] Result<Document> leaveFamily(Document document, GroupKeys keys);
/// Lets members keep a value for themselves, or takes it back to the master's.
[[nodiscard]] Result<Document> setOverride(Document document, GroupKeys keys, SegmentField field,
                                           bool overrides);

/// Carries what an edit did to masters over to their members: the pendulum, the size of the swing, and the
/// inputs and normalizations that they have in common. A value that it changed in a member alone becomes an
/// override, or for a length a new ratio. A member that it changed or `addressed` along with its master stays
/// as the edit left it.
[[nodiscard]] Document withFamiliesFollowing(Document edited, const Document &before, GroupKeys addressed);
/// The first member of a family whose master is gone becomes its master.
[[nodiscard]] Document withoutLostMasters(Document document);

/// Sets of three or more groups that are nearly alike and in no family. The first of each is the one of
/// middling length, which suits as its master.
std::vector<std::vector<GroupKey>> suggestFamilies(const Document &document);

} // namespace furiko
