#pragma once

#include "furiko/core/result.h"
#include "furiko/document/document.h"

#include <functional>
#include <span>

// These functions edit a document's groups. Each returns the next document, or refuses an unknown key or a
// result that could not be saved and opened again (see `limits`).

namespace furiko {

using GroupKeys = std::span<const GroupKey>;
using GroupEdit = std::function<Result<Group>(Group)>;

/// Applies `edit` to each of the groups, which marks a generated group as modified. Groups that refuse the
/// edit are skipped, with their reasons in `passedOver`. If all refuse, so does this function.
[[nodiscard]] Result<Document> editGroups(Document document, GroupKeys keys, const GroupEdit &edit,
                                          Diagnostics *passedOver = nullptr);
[[nodiscard]] Result<Document> editGroup(Document document, GroupKey key, const GroupEdit &edit);

/// Changes what a project stores beside the groups' values. Entries that do not change stay shared.
[[nodiscard]] Result<Document> changeEntries(Document document, GroupKeys keys,
                                             const std::function<void(GroupEntry &)> &change);
[[nodiscard]] Result<Document> setEnabled(Document document, GroupKeys keys, bool enabled);
[[nodiscard]] Result<Document> setFreeWiring(Document document, GroupKeys keys, bool free);

/// Returns the lowest PhysicsCustom<N> that no group in the document or in `others` has.
std::string freeCustomId(const Document &document, std::span<const Group> others = {});

/// Adds a custom group below `after`, or at the end. Its key is `document.nextKey()`.
[[nodiscard]] Result<Document> addGroup(Document document, Group group, std::optional<GroupKey> after = {});

/// Adds a pendulum with head and body inputs, one segment and no output.
[[nodiscard]] Result<Document> addBlankGroup(Document document, std::string name);

/// Adds a copy with no outputs below the group, since a parameter has one driver.
[[nodiscard]] Result<Document> addCopy(Document document, GroupKey key, std::string name);

/// Adds a copy below the group, wired to the left or right twins of its parameters. An output with no twin is
/// dropped. The copy has the group's name with the side swapped, or else `fallbackName`.
[[nodiscard]] Result<Document> addMirroredCopy(Document document, GroupKey key,
                                               const std::string &fallbackName);

/// Removes the custom groups among `keys`. A generated group goes when its source does.
[[nodiscard]] Result<Document> removeGroups(Document document, GroupKeys keys);

/// Moves the groups, in their present order, to just before the group now at `position`.
[[nodiscard]] Result<Document> moveGroups(Document document, GroupKeys keys, int position);

/// Moves each group one place up (-1) or down (+1), as far as there is room.
[[nodiscard]] Result<Document> shiftGroups(Document document, GroupKeys keys, int direction);

/// Moves each of the groups up until it comes before the groups that read its outputs.
[[nodiscard]] Document withFeedersFirst(Document document, GroupKeys keys);

/// Stores what a generator made, matched by origin and id. A modified group keeps the user's values; a
/// simulation's is merged with the new ones.
[[nodiscard]] Result<Document> putGenerated(Document document, Origin origin, Group group);

using IdFilter = std::function<bool(const std::string &id)>;
/// Removes the generated groups of that origin whose ids match, for use when their source is gone.
[[nodiscard]] Document removeGenerated(Document document, Origin origin, const IdFilter &matches);
/// Turns the generated groups of that origin whose ids match into custom groups.
[[nodiscard]] Document disownGenerated(Document document, Origin origin, const IdFilter &matches);

/// Takes modified groups back to what their generator last made.
[[nodiscard]] Result<Document> restoreGenerated(Document document, GroupKeys keys);

/// Copies the frame rate and each group's values from `other`, and brings back the groups that were deleted
/// since. No group is removed. A group whose version in `other` names a parameter that has since gone takes
/// only the segments.
[[nodiscard]] Document withSettingsOf(Document document, const Document &other);

[[nodiscard]] Result<Document> setFps(Document document, float fps);

} // namespace furiko
