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
    /// Why the group is not active; or, if it is, a rule that free wiring lets it break.
    std::optional<Diagnostic> issue;
    std::optional<GroupKey> replacedBy;

    /// It names a parameter that the model lacks, as it did in its file. Runtimes play it without those
    /// inputs and outputs, so it is exported as it is and previewed without them.
    bool isDangling = false;

    bool isActive() const { return state == GroupState::Active; }
    bool isExported() const { return isActive() || isDangling; }
};

/// Which groups of a document take part, and why the others do not.
///
/// Each group is judged in this order: switched off; its own faults (a missing parameter, no input, no
/// output, reading its own output); replaced, if it is generated and a custom group drives one of its
/// outputs; and last, of two that drive one parameter the earlier wins. Free wiring excuses all but the first
/// two of these: being off, and a missing parameter, with which it only has the group exported all the same.
class Status
{
public:
    Status() = default;
    explicit Status(const Document &document);

    /// By position in the document's list.
    const GroupStatus &operator[](int index) const { return m_groups[index]; }
    int activeCount() const;

    /// The positions of the active groups that drive a parameter, in order.
    std::span<const int> driversOf(const std::string &parameter) const;

private:
    void markReplaced(const Document &document);
    void assignDrivers(const Document &document);

    std::vector<GroupStatus> m_groups;
    std::unordered_map<std::string, std::vector<int>> m_drivers;
};

/// The rules of wiring that a group breaks all by itself.
Diagnostics wiringFaults(const Group &group);

/// For each group, whether it needs free wiring to play as a runtime would play the list.
std::vector<bool> needFreeWiring(std::span<const Group> groups);

} // namespace furiko
