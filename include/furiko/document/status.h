#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/document/document.h"

#include <span>
#include <unordered_map>

namespace furiko {

/// Only active groups can be measured and tuned.
enum class GroupState { Active, Off, Invalid, Replaced };

struct GroupStatus {
    GroupState state = GroupState::Active;
    /// This says why the group is not active, or else which rule free wiring lets it break.
    std::optional<Diagnostic> issue;
    std::optional<GroupKey> replacedBy;

    /// The group names a parameter that the model lacks, as it did in its file. Runtimes play it without
    /// those inputs and outputs, so it is exported as it is and previewed without them.
    bool isDangling = false;

    bool isActive() const { return state == GroupState::Active; }
    bool isExported() const { return isActive() || isDangling; }
};

/// Says which groups of a document are active, and why the others are not.
///
/// Each group is tested in this order: whether it is switched off; whether it has faults of its own (a
/// missing parameter, no input, no output, reading its own output); whether it is generated and replaced by a
/// custom group that drives one of its outputs; and whether an earlier group drives the same parameter. Free
/// wiring excuses all but being off and a missing parameter, though the latter group is still exported.
class Status
{
public:
    Status() = default;
    explicit Status(const Document &document);

    /// Returns the status of the group at that position in the document's list.
    const GroupStatus &operator[](int index) const { return m_groups[index]; }
    int activeCount() const;

    /// Returns the positions of the active groups that drive a parameter, in order.
    std::span<const int> driversOf(const std::string &parameter) const;

private:
    void markReplaced(const Document &document);
    void assignDrivers(const Document &document);

    std::vector<GroupStatus> m_groups;
    std::unordered_map<std::string, std::vector<int>> m_drivers;
};

/// Returns the rules of wiring that a group breaks regardless of other groups.
Diagnostics wiringFaults(const Group &group);

/// Returns, for each group, whether it needs free wiring to play as a runtime would play the list.
std::vector<bool> needFreeWiring(std::span<const Group> groups);

} // namespace furiko
