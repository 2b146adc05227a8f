#include "furiko/document/families.h"

#include "furiko/core/math.h"
#include "furiko/core/random.h"
#include "furiko/rig/objects.h"
#include "groups/family_values.h"

#include <cmath>
#include <map>
#include <set>

namespace furiko {
namespace {

constexpr Message familyOfOne{Severity::Error, "no-members",
                              FURIKO_TEXT("a family needs another group besides its master")};
constexpr Message notInFamily{Severity::Error, "no-family",
                              FURIKO_TEXT("none of these groups is in a family")};
constexpr Message notAMember{Severity::Error, "no-family",
                             FURIKO_TEXT("none of these groups follows a master")};

constexpr auto slotOf(SegmentField field)
{
    return static_cast<std::size_t>(field);
}

float lengthOf(const Group &group)
{
    return segmentValue(group, {}, SegmentField::Length);
}

/// Returns a factor on the reaction speed of each member. The master's is 1.
std::map<GroupKey, float> spreadOver(const Document &document, GroupKey master, GroupKeys members,
                                     float spread, unsigned seed)
{
    // This is a share of a step. Even steps would bring all members together now and then.
    constexpr float unevenness = 0.25f;
    Random random(seed);
    std::map<std::tuple<float, std::uint32_t, GroupKey>, GroupKey> ranked;
    const auto rank = [&](GroupKey key) {
        return ranked.emplace(std::tuple(lengthOf(*document.find(key)->group), random.bits(), key), key)
            .first;
    };
    std::ranges::for_each(members, rank);
    const auto middle = rank(master);
    auto steps = static_cast<float>(std::distance(ranked.begin(), middle));
    const float step = 2 * spread / static_cast<float>(ranked.size());
    std::map<GroupKey, float> factors;
    for (const auto &[order, key] : ranked)
        factors[key] = math::exp(step * (steps-- + random.between(-unevenness, unevenness)));
    return factors;
}

void measureRatios(GroupEntry &member, const Group &master)
{
    for (const SegmentField field : segmentFields) {
        if (!member.family->overrides[slotOf(field)])
            member.family->ratios[slotOf(field)] = ratioBetween(*member.group, master, field);
    }
}

/// Makes the first that follows `old` the master of the others.
Document withNewMaster(Document document, GroupKey old)
{
    std::optional<GroupEntry> heir;
    for (Shared<GroupEntry> &entry : document.groups) {
        if (!entry->family || entry->family->master != old)
            continue;
        change(entry, [&](GroupEntry &member) {
            if (heir) {
                member.family->master = heir->key;
                measureRatios(member, *heir->group);
            } else {
                member.family.reset();
                heir = member;
            }
        });
    }
    return document;
}

bool differIn(const Group &first, const Group &second, SegmentField field)
{
    const auto valueOf = [&](const Segment &segment) { return fieldOf(segment, field); };
    return !std::ranges::equal(first.segments, second.segments, {}, valueOf, valueOf);
}

Group withChangesOfMaster(const GroupEntry &member, const Group &before, const Group &after)
{
    Group group = withInputsAndScalesOfMaster(*member.group, before, after);
    for (const SegmentField field : segmentFields) {
        if (!member.family->overrides[slotOf(field)] && differIn(before, after, field))
            group = withValueOfMaster(std::move(group), after, field, member.family->ratios[slotOf(field)]);
    }
    return group;
}

/// Records a direct edit of a member as an override or a new ratio.
void noteOwnEdit(GroupEntry &member, const Group &earlier, const Group &masterBefore, const Group &master)
{
    const bool isAlone = masterBefore == master && earlier.segmentCount() == member.group->segmentCount();
    for (const SegmentField field : segmentFields) {
        bool &overrides = member.family->overrides[slotOf(field)];
        if (overrides || !(differIn(earlier, *member.group, field) || differIn(masterBefore, master, field)))
            continue;
        overrides = isAlone && field != SegmentField::Length;
        if (!overrides)
            member.family->ratios[slotOf(field)] = ratioBetween(*member.group, master, field);
    }
}

bool areNearlyAlike(const Group &first, const Group &second)
{
    // These factors are in the order of SegmentField. Locks of one head differ most in their lengths.
    constexpr std::array<double, 4> allowed{2, 1.4, 1.2, 1.3};
    const auto isNear = [&](SegmentField field) {
        return std::abs(math::log(ratioBetween(first, second, field))) <= math::log(allowed[slotOf(field)]);
    };
    const auto inputsOf = [](const Group &group) {
        std::set<std::pair<std::string_view, Channel>> inputs;
        for (const Input &input : group.inputs)
            inputs.emplace(input.parameter, input.type);
        return inputs;
    };
    return (first.segmentCount() == 1) == (second.segmentCount() == 1) && inputsOf(first) == inputsOf(second)
           && std::ranges::all_of(segmentFields, isNear);
}

} // namespace

std::vector<GroupKey> withMembers(const Document &document, std::vector<GroupKey> keys)
{
    const std::set<GroupKey> chosen(keys.begin(), keys.end());
    for (const Shared<GroupEntry> &entry : document.groups) {
        if (entry->family && chosen.contains(entry->family->master) && !chosen.contains(entry->key))
            keys.push_back(entry->key);
    }
    return keys;
}

std::vector<GroupKey> membersOf(const Document &document, GroupKey master)
{
    std::vector<GroupKey> members;
    for (const Shared<GroupEntry> &entry : document.groups) {
        if (entry->family && entry->family->master == master)
            members.push_back(entry->key);
    }
    return members;
}

Result<Document> linkFamily(Document document, GroupKey master, GroupKeys keys, float spread, unsigned seed)
{
    std::set<GroupKey> heads(keys.begin(), keys.end());
    heads.insert(master);
    std::vector<GroupKey> members;
    for (const Shared<GroupEntry> &entry : document.groups) {
        if (entry->key != master
            && (heads.contains(entry->key) || (entry->family && heads.contains(entry->family->master))))
            members.push_back(entry->key);
    }
    if (members.empty())
        return refuse(familyOfOne);
    Result<Document> next =
        changeEntries(std::move(document), {&master, 1}, [](GroupEntry &entry) { entry.family.reset(); });
    if (!next)
        return next;

    const Shared<Group> model = next->find(master)->group;
    const std::map<GroupKey, float> speeds = spreadOver(*next, master, members, spread, seed);
    for (const GroupKey key : members) {
        const GroupEntry entry = *next->find(key);
        FamilyLink link = entry.family && entry.family->master == master ? *entry.family : FamilyLink{master};
        link.spread = spread;
        link.ratios[slotOf(SegmentField::Length)] = ratioBetween(*entry.group, *model, SegmentField::Length);
        link.ratios[slotOf(SegmentField::Delay)] = speeds.at(key);
        next = editGroup(std::move(*next), key, [&](Group group) {
                   for (const SegmentField field : segmentFields) {
                       if (!link.overrides[slotOf(field)])
                           group =
                               withValueOfMaster(std::move(group), *model, field, link.ratios[slotOf(field)]);
                   }
                   return group;
               }).and_then([&](Document linked) {
            return changeEntries(std::move(linked), {&key, 1}, [&](GroupEntry &own) { own.family = link; });
        });
        if (!next)
            break;
    }
    return next;
}

Result<Document> leaveFamily(Document document, GroupKeys keys)
{
    Result<Document> next = changeEntries(document, keys, [](GroupEntry &entry) { entry.family.reset(); });
    for (const GroupKey key : next ? keys : GroupKeys())
        next = withNewMaster(std::move(*next), key);
    return next == document ? refuse(notInFamily) : next;
}

Result<Document> setOverride(Document document, GroupKeys keys, SegmentField field, bool overrides)
{
    Result<Document> next = refuse(notAMember);
    for (const GroupKey key : keys) {
        const GroupEntry *member = document.find(key);
        if (!member || !member->family)
            continue;
        const FamilyLink link = *member->family;
        next = document;
        if (link.overrides[slotOf(field)] == overrides)
            continue;
        const Shared<Group> master = document.find(link.master)->group;
        next = editGroup(document, key, [&](const Group &group) {
                   return overrides ? group
                                    : withValueOfMaster(group, *master, field, link.ratios[slotOf(field)]);
               }).and_then([&](Document edited) {
            return changeEntries(std::move(edited), {&key, 1}, [&](GroupEntry &entry) {
                entry.family->overrides[slotOf(field)] = overrides;
            });
        });
        if (!next)
            break;
        document = *next;
    }
    return next;
}

Document withFamiliesFollowing(Document edited, const Document &before, GroupKeys addressed)
{
    for (int i = 0; i < edited.groupCount(); ++i) {
        const Shared<GroupEntry> member = edited.groups[i];
        const GroupEntry *earlier = member->family ? before.find(member->key) : nullptr;
        if (!earlier || earlier->family != member->family)
            continue;
        const Shared<Group> masterBefore = before.find(member->family->master)->group;
        const Shared<Group> master = edited.find(member->family->master)->group;
        if (member->group != earlier->group || std::ranges::count(addressed, member->key) > 0) {
            change(edited.groups[i],
                   [&](GroupEntry &own) { noteOwnEdit(own, *earlier->group, *masterBefore, *master); });
        } else if (master != masterBefore && !member->isLocked) {
            // A member whose values would be too large stays as it is.
            if (Result<Document> next = editGroup(edited, member->key, [&](const Group &) {
                    return withChangesOfMaster(*member, *masterBefore, *master);
                }))
                edited = std::move(*next);
        }
    }
    return edited;
}

Document withoutLostMasters(Document document)
{
    for (int i = 0; i < document.groupCount(); ++i) {
        const std::optional<FamilyLink> link = document.groups[i]->family;
        if (const GroupEntry *master = link ? document.find(link->master) : nullptr;
            link && (!master || master->family))
            document = withNewMaster(std::move(document), link->master);
    }
    return document;
}

std::vector<std::vector<GroupKey>> suggestFamilies(const Document &document)
{
    constexpr std::size_t fewest = 3;
    std::vector<const GroupEntry *> free;
    for (const Shared<GroupEntry> &entry : document.groups) {
        if (entry->enabled && !entry->family && !entry->group->segments.empty()
            && membersOf(document, entry->key).empty())
            free.push_back(&*entry);
    }
    std::vector<std::vector<GroupKey>> families;
    for (auto first = free.begin(); first != free.end();) {
        const auto last = std::stable_partition(first + 1, free.end(), [&](const GroupEntry *other) {
            return areNearlyAlike(*other->group, *(*first)->group);
        });
        std::vector alike(first, last);
        first = last;
        if (alike.size() < fewest)
            continue;
        std::ranges::stable_sort(alike, {}, [](const GroupEntry *entry) { return lengthOf(*entry->group); });
        std::swap(alike.front(), alike[alike.size() / 2]);
        std::ranges::transform(alike, std::back_inserter(families.emplace_back()), &GroupEntry::key);
    }
    std::ranges::stable_sort(families, std::greater(),
                             [](const std::vector<GroupKey> &family) { return family.size(); });
    return families;
}

} // namespace furiko
