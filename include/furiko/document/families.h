#pragma once

#include "furiko/document/edits.h"
#include "furiko/document/group_edits.h"

namespace furiko {

// A family is a master and the groups that follow it. Each member holds all of its own values, so it plays
// and exports as any group does. A master follows nobody.

inline constexpr float usualSpread = 0.1f;
inline constexpr float widestSpread = 0.5f;

/// Returns the groups that follow `master`, in list order.
std::vector<GroupKey> membersOf(const Document &document, GroupKey master);
/// Returns the groups, followed by those who follow any of them.
std::vector<GroupKey> withMembers(const Document &document, std::vector<GroupKey> keys);

/// Adds the groups, and any that follow them, to the family of `master`. Members take the master's pendulum
/// but keep their lengths, and their reaction speeds vary by up to the share `spread` either way. The longer
/// of two members is made the slower, so that the spread never brings them into step.
[[nodiscard]] Result<Document> linkFamily(Document document, GroupKey master, GroupKeys keys, float spread,
                                          unsigned seed);
/// Unlinks the groups, which keep their values. If a master leaves, its first member becomes the master.
[[nodiscard]] Result<Document> leaveFamily(Document document, GroupKeys keys);
/// Lets members keep their own value of `field`, or resets it to follow the master's.
[[nodiscard]] Result<Document> setOverride(Document document, GroupKeys keys, SegmentField field,
                                           bool overrides);

/// Carries an edit of masters over to their members: the pendulum, the size of the swing, and the inputs and
/// normalizations that they have in common. A value that the edit changed in a member alone becomes an
/// override, or for a length a new ratio. A member that the edit changed or `addressed` along with its master
/// stays as the edit left it.
[[nodiscard]] Document withFamiliesFollowing(Document edited, const Document &before, GroupKeys addressed);
/// Makes the first member the master of each family whose master is gone.
[[nodiscard]] Document withoutLostMasters(Document document);

/// Returns sets of three or more groups that are nearly alike and in no family. Each set starts with its
/// group of middle length, which suits as the master.
std::vector<std::vector<GroupKey>> suggestFamilies(const Document &document);

} // namespace furiko
