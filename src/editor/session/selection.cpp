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

GroupSelection GroupSelection::within(const Document &document) const
{
    GroupSelection selection = *this;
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

GroupSelection GroupSelection::following(const Document &before, const Document &now) const
{
    const std::unordered_set<GroupKey> known = keysOf(before);
    const auto arrival =
        std::ranges::find_if(now.groups, [&](const auto &entry) { return !known.contains(entry->key); });
    std::optional<GroupKey> next;
    if (arrival != now.groups.end())
        next = (*arrival)->key;
    else if (current && !now.find(*current) && !now.groups.empty())
        next = now.groups[std::min(before.indexOf(*current).value_or(0), now.groupCount() - 1)]->key;
    return (next ? GroupSelection{.groups = {*next}, .current = next, .solo = solo} : *this).within(now);
}

StageSelection StageSelection::within(const Document &document) const
{
    if (!document.loadedModel())
        return {.parameter = parameter};
    const Rig &rig = *document.loadedModel()->rig;
    const Setup &setup = document.generators->simulation;
    StageSelection kept = *this;
    std::erase_if(kept.objects, [&](const ObjectRef &object) { return !indexOf(rig, object); });
    std::erase_if(kept.points, [&](const auto &chosen) {
        return chosen.second.empty() || std::ranges::count(kept.objects, chosen.first) == 0;
    });
    if (!setup.piece(piece) && !setup.pieces.empty())
        kept.piece = setup.pieces.back().id;
    if (!setup.collider(collider) && !setup.colliders.empty())
        kept.collider = setup.colliders.back().id;
    if (!pickedMesh.empty() && !indexOf(rig, {ObjectRef::MeshKind, pickedMesh}))
        kept.pickedMesh.clear();
    return kept;
}

} // namespace furiko
