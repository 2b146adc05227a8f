#pragma once

#include "furiko/document/edits.h"

namespace furiko {

// These functions say which groups a change should reach, by their kinds and their locks.

/// Returns the kind of each of the document's groups: the one that the user chose, or else a guess from what
/// the group is called and from what it moves.
std::vector<GroupKind> kindsOf(const Document &document);

/// Returns "Swing", "Body follow" or "Face effect", as a FURIKO_TEXT.
const char *kindLabel(GroupKind kind);

[[nodiscard]] Result<Document> setKind(const Document &document, GroupKeys keys, GroupKind kind);

/// Returns the groups that a change to the whole rig reaches.
std::vector<GroupKey> unlockedSwings(const Document &document);

/// Returns whether a group is locked both before and after an edit, and yet is gone or would move otherwise.
bool breaksLock(const Document &edited, const Document &before, GroupKey key);

/// Returns the refusal or the note that says so.
Diagnostic lockedNote(const Document &document, GroupKey key);

} // namespace furiko
