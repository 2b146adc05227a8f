#pragma once

#include "furiko/document/document.h"

#include <functional>
#include <span>

// Edits of a document. An unknown key changes nothing, and neither does an edit whose result could not be
// saved and opened again (see `limits`), so history gains no step.

namespace furiko {

using GroupKeys = std::span<const GroupKey>;
using GroupEdit = std::function<Group(Group)>;

/// Applies `edit` to each of the groups. A generated group becomes modified by it.
[[nodiscard]] Document editGroups(Document document, GroupKeys keys, const GroupEdit &edit);
[[nodiscard]] Document editGroup(Document document, GroupKey key, const GroupEdit &edit);

[[nodiscard]] Document setEnabled(Document document, GroupKeys keys, bool enabled);
[[nodiscard]] Document setFreeWiring(Document document, GroupKeys keys, bool free);

/// The lowest PhysicsCustom<N> that no group of the document has, and none of `others`.
std::string freeCustomId(const Document &document, std::span<const Group> others = {});

/// Adds a custom group below `after`, or at the end. Its key is `document.nextKey()`.
[[nodiscard]] Document addGroup(Document document, Group group, std::optional<GroupKey> after = {});

/// Adds a pendulum with head and body inputs, one segment and no output.
[[nodiscard]] Document addBlankGroup(Document document, std::string name);

/// Adds a copy with no outputs below the group, since a parameter has one driver.
[[nodiscard]] Document addCopy(Document document, GroupKey key, std::string name);

/// Adds a copy below the group, wired to the left or right twins of its parameters. An output with no twin is
/// dropped. The copy has the group's name with the side swapped, or else `fallbackName`.
[[nodiscard]] Document addMirroredCopy(Document document, GroupKey key, const std::string &fallbackName);

/// Removes the custom groups among `keys`. A generated group goes when its source does.
[[nodiscard]] Document removeGroups(Document document, GroupKeys keys);

/// Moves the groups, in their present order, to just before the group now at `position`.
[[nodiscard]] Document moveGroups(Document document, GroupKeys keys, int position);

/// Moves each group one place up (-1) or down (+1), as far as there is room.
[[nodiscard]] Document shiftGroups(Document document, GroupKeys keys, int direction);

/// Stores what a generator made, matched by origin and id. A modified group keeps the user's values; a
/// simulation's is merged with the new ones.
[[nodiscard]] Document putGenerated(Document document, Origin origin, Group group);

using IdFilter = std::function<bool(const std::string &id)>;
/// Removes the groups that a generator made with such ids, as their source is gone.
[[nodiscard]] Document removeGenerated(Document document, Origin origin, const IdFilter &matches);
/// Keeps them as custom ones instead.
[[nodiscard]] Document disownGenerated(Document document, Origin origin, const IdFilter &matches);

/// Takes modified groups back to what their generator last made.
[[nodiscard]] Document restoreGenerated(Document document, GroupKeys keys);

/// Gives each group the values that it has in `other`, if it is there, and takes its frame rate. Groups are
/// neither added nor removed.
[[nodiscard]] Document withSettingsOf(Document document, const Document &other);

[[nodiscard]] Document setFps(Document document, float fps);

/// Sets a range where there is no model to give it. The default is brought into the range.
[[nodiscard]] Document setParameterRange(Document document, const std::string &id, float minimum,
                                         float maximum, float defaultValue);

} // namespace furiko
