#include "session/selection.h"

#include <unordered_set>

namespace furiko {

namespace {

std::unordered_set<GroupKey> keysOf(const Document &document)
{
    std::unordered_set<GroupKey> keys;
    for (const Shared<GroupEntry> &entry : document.groups)
        keys.insert(entry->key);
    return keys;
}

} // namespace

Selection Selection::within(const Document &document) const
{
    Selection selection = *this;
    const std::unordered_set<GroupKey> known = keysOf(document);
    const auto isGone = [&](GroupKey key) { return !known.contains(key); };
    std::erase_if(selection.groups, isGone);
    std::erase_if(selection.solo, isGone);
    if (!selection.current || !selection.contains(*selection.current))
        selection.current = selection.groups.empty() ? std::nullopt : std::optional(selection.groups.front());

    const GroupEntry *entry = selection.current ? document.find(*selection.current) : nullptr;
    if (!entry || !entry->group->hasSegment(selection.segment.value_or(0)))
        selection.segment.reset();
    if (!entry || selection.output >= std::ssize(entry->group->outputs))
        selection.output.reset();
    return selection;
}

Selection Selection::following(const Document &before, const Document &now) const
{
    const std::unordered_set<GroupKey> known = keysOf(before);
    const auto arrival =
        std::ranges::find_if(now.groups, [&](const auto &entry) { return !known.contains(entry->key); });
    std::optional<GroupKey> next;
    if (arrival != now.groups.end())
        next = (*arrival)->key;
    else if (current && !now.find(*current) && !now.groups.empty())
        next = now.groups[std::min(before.indexOf(*current).value_or(0), now.groupCount() - 1)]->key;
    return (next ? Selection{.groups = {*next}, .current = next, .solo = solo} : *this).within(now);
}

} // namespace furiko
