#include "furiko/document/kinds.h"

#include "furiko/core/standard_parameters.h"
#include "furiko/document/movers.h"
#include "furiko/document/words.h"

#include <algorithm>
#include <set>

namespace furiko {
namespace {

constexpr Message groupIsLocked{Severity::Error, "locked", FURIKO_TEXT("“%1” is locked")};

std::optional<GroupKind> kindNamedBy(const std::string &label)
{
    switch (realmOf(meaningOf(label))) {
    case Realm::Hanging:
        return GroupKind::Swing;
    case Realm::Face:
        return GroupKind::FaceEffect;
    case Realm::Trunk:
        return GroupKind::BodyFollow;
    default:
        return std::nullopt;
    }
}

std::optional<GroupKind> kindByNames(const Group &group, const ParameterTable &parameters)
{
    for (const Output &output : group.outputs) {
        const Parameter *parameter = parameters.find(output.parameter);
        if (isHeadOrBodyAngle(output.parameter))
            return GroupKind::BodyFollow;
        if (const auto kind = kindNamedBy(output.parameter + ' ' + (parameter ? parameter->name : "")))
            return kind;
    }
    return kindNamedBy(group.name);
}

bool readsOnlyTheFace(const Group &group)
{
    return !group.inputs.empty() && std::ranges::all_of(group.inputs, [](const Input &input) {
        return standardOf(input.parameter) >= Standard::EyeLOpen
               && standardOf(input.parameter) < Standard::Breath;
    });
}

/// A group that moves the eyes or the mouth either is for them, or carries the whole head. One that moves
/// nothing is there to lead other groups.
GroupKind kindByArt(const Group &group, const Document &document, const Influence &influence)
{
    const std::vector<int> meshes = meshesDrivenBy(group, *document.parameters, influence);
    const std::vector<int> face = meshesOfTheFace(*document.parameters, influence);
    std::vector<int> shared;
    std::ranges::set_intersection(meshes, face, std::back_inserter(shared));
    const bool feeds = std::ranges::any_of(document.groups, [&](const Shared<GroupEntry> &other) {
        return std::ranges::any_of(
            group.outputs, [&](const Output &output) { return other->group->reads(output.parameter); });
    });

    constexpr std::size_t fewestOfAFigure = 12;
    const std::size_t all = document.loadedModel()->rig->meshes.size();
    if (meshes.empty()
            ? feeds
            : (all >= fewestOfAFigure && 2 * meshes.size() > all)
                  || (!face.empty() && shared.size() == face.size() && meshes.size() > shared.size() + 2))
        return GroupKind::BodyFollow;
    return 2 * shared.size() > meshes.size() || readsOnlyTheFace(group) ? GroupKind::FaceEffect
                                                                        : GroupKind::Swing;
}

/// Returns the group without what no runtime plays.
Group movingPartOf(Group group)
{
    group.id.clear();
    group.name.clear();
    return group;
}

} // namespace

std::vector<GroupKind> kindsOf(const Document &document)
{
    std::optional<Influence> influence; // Names are usually enough.
    return mapped(document.groups, [&](const Shared<GroupEntry> &entry) {
        if (const auto kind = entry->kind ? entry->kind : kindByNames(*entry->group, *document.parameters))
            return *kind;
        if (!document.loadedModel())
            return readsOnlyTheFace(*entry->group) ? GroupKind::FaceEffect : GroupKind::Swing;
        if (!influence)
            influence.emplace(*document.loadedModel()->rig);
        return kindByArt(*entry->group, document, *influence);
    });
}

const char *kindLabel(GroupKind kind)
{
    constexpr std::array labels{FURIKO_TEXT("Swing"), FURIKO_TEXT("Body follow"), FURIKO_TEXT("Face effect")};
    return labels[static_cast<int>(kind)];
}

Result<Document> setKind(const Document &document, GroupKeys keys, GroupKind kind)
{
    const std::vector<GroupKind> kinds = kindsOf(document);
    return changeEntries(document, keys, [&](GroupEntry &entry) {
        if (kinds[*document.indexOf(entry.key)] != kind)
            entry.kind = kind;
    });
}

std::vector<GroupKey> unlockedSwings(const Document &document)
{
    std::vector<GroupKey> keys;
    for (int i = 0; const GroupKind kind : kindsOf(document)) {
        if (const GroupEntry &entry = *document.groups[i++]; kind == GroupKind::Swing && !entry.isLocked)
            keys.push_back(entry.key);
    }
    return keys;
}

bool breaksLock(const Document &edited, const Document &before, GroupKey key)
{
    const GroupEntry *was = before.find(key);
    if (!was || !was->isLocked)
        return false;
    const GroupEntry *is = edited.find(key);
    return !is || (is->isLocked && movingPartOf(*is->group) != movingPartOf(*was->group));
}

Diagnostic lockedNote(const Document &document, GroupKey key)
{
    return {groupIsLocked, {document.find(key)->group->label()}};
}

} // namespace furiko
