#include "furiko/document/document.h"

#include "furiko/core/standard_parameters.h"

#include "furiko/model/motion.h"
#include <array>

namespace furiko {

namespace {

// The names are in the order of Origin.
constexpr std::array<std::string_view, 5> originNames{"custom", "preset", "skeleton", "swing", "simulation"};

} // namespace

std::string_view originName(Origin origin)
{
    return originNames[static_cast<int>(origin)];
}

std::optional<Origin> originFromName(std::string_view name)
{
    const std::optional<int> index = indexIn(originNames, name);
    return index ? std::optional(static_cast<Origin>(*index)) : std::nullopt;
}

std::vector<GroupKey> Document::keys() const
{
    return mapped(groups, [](const Shared<GroupEntry> &entry) { return entry->key; });
}

std::vector<Group> Document::plainGroups() const
{
    return mapped(groups, [](const Shared<GroupEntry> &entry) { return *entry->group; });
}

std::optional<int> Document::indexOf(GroupKey key) const
{
    return indexIn(groups, key, [](const Shared<GroupEntry> &entry) { return entry->key; });
}

const GroupEntry *Document::find(GroupKey key) const
{
    const std::optional<int> index = indexOf(key);
    return index ? &*groups[*index] : nullptr;
}

GroupKey Document::nextKey() const
{
    int highest = 0;
    for (const Shared<GroupEntry> &entry : groups)
        highest = std::max(highest, static_cast<int>(entry->key));
    return GroupKey{highest + 1};
}

std::optional<std::string> Document::usableId(const std::string &parameter) const
{
    if (parameters->contains(parameter))
        return parameter;
    const std::optional<Standard> standard = standardOf(parameter);
    if (const std::optional<int> index = standard ? furiko::indexOf(*parameters, *standard) : std::nullopt)
        return (*parameters)[*index].id;
    if (model)
        return std::nullopt;
    return standard ? standardId(*standard, spellingOf(*parameters)) : parameter;
}

bool Document::operator==(const Document &) const = default;

} // namespace furiko
