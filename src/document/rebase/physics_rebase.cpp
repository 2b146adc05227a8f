#include "furiko/document/rebase.h"

#include "furiko/document/edits.h"
#include "furiko/document/families.h"
#include "furiko/document/pairing.h"
#include "furiko/document/status.h"

#include <algorithm>

namespace furiko {

namespace {

Phrase fieldOf(const char *field, const Phrase &owner)
{
    return {FURIKO_TEXT("%1 of %2"), {field, owner}};
}

std::vector<Input> mergeInputLists(FieldMerger &merger, const Group &base, const Group &mine,
                                   const Group &theirs)
{
    std::vector<Input> inputs;
    for (const Versions<Input> &row : lineUp(base.inputs, mine.inputs, theirs.inputs, &Input::parameter)) {
        const Phrase name{FURIKO_TEXT("input %1"), {row.any().parameter}};
        const auto input =
            merger.item(name, row, [&](const Input &old, const Input &own, const Input &other) {
                Input merged = other;
                const auto merge = merger.membersInto(merged, old, own, other);
                merge(fieldOf(FURIKO_TEXT("influence"), name), &Input::weight);
                merge(fieldOf(FURIKO_TEXT("type"), name), &Input::type);
                merge({FURIKO_TEXT("invert %1"), {name}}, &Input::reflect);
                return merged;
            });
        if (input)
            inputs.push_back(*input);
    }
    return theirs.inputs == base.inputs && merger.clashes().empty() ? mine.inputs : inputs;
}

std::vector<Output> mergeOutputLists(FieldMerger &merger, const Group &base, const Group &mine,
                                     const Group &theirs)
{
    std::vector<Output> outputs;
    for (const Versions<Output> &row :
         lineUp(base.outputs, mine.outputs, theirs.outputs, &Output::parameter)) {
        const Phrase name{FURIKO_TEXT("output %1"), {row.any().parameter}};
        const auto output =
            merger.item(name, row, [&](const Output &old, const Output &own, const Output &other) {
                Output merged = other;
                const auto merge = merger.membersInto(merged, old, own, other);
                merge(fieldOf(FURIKO_TEXT("pendulum no."), name), &Output::vertex);
                merge(fieldOf(FURIKO_TEXT("scale"), name), &Output::scale);
                merge(fieldOf(FURIKO_TEXT("influence"), name), &Output::weight);
                merge(fieldOf(FURIKO_TEXT("type"), name), &Output::type);
                merge({FURIKO_TEXT("invert %1"), {name}}, &Output::reflect);
                return merged;
            });
        if (output)
            outputs.push_back(*output);
    }
    return theirs.outputs == base.outputs && merger.clashes().empty() ? mine.outputs : outputs;
}

/// Segments are matched from the root down.
std::vector<Segment> mergeSegmentLists(FieldMerger &merger, const Group &base, const Group &mine,
                                       const Group &theirs)
{
    std::vector<Segment> segments;
    const auto alike = [](const Segment &) { return 0; };
    for (int number = 1;
         const Versions<Segment> &row : lineUp(base.segments, mine.segments, theirs.segments, alike)) {
        const Phrase name{FURIKO_TEXT("segment %1"), {std::to_string(number++)}};
        const auto segment =
            merger.item(name, row, [&](const Segment &old, const Segment &own, const Segment &other) {
                Segment merged = own.position == old.position ? other : own; // No runtime reads the position.
                const auto merge = merger.membersInto(merged, old, own, other);
                merge(fieldOf(FURIKO_TEXT("length"), name), &Segment::length);
                merge(fieldOf(FURIKO_TEXT("mobility"), name), &Segment::mobility);
                merge(fieldOf(FURIKO_TEXT("reaction speed"), name), &Segment::delay);
                merge(fieldOf(FURIKO_TEXT("convergence speed"), name), &Segment::acceleration);
                return merged;
            });
        if (segment)
            segments.push_back(*segment);
    }
    return segments;
}

Group mergeGroupValues(FieldMerger &merger, const Group &base, const Group &mine, const Group &theirs)
{
    // Cubism Editor numbers its groups anew in each export, which is no change by anyone.
    Group merged{.id = mine.id == base.id ? theirs.id : mine.id,
                 .name = merger.value(FURIKO_TEXT("name"), base.name, mine.name, theirs.name),
                 .inputs = mergeInputLists(merger, base, mine, theirs),
                 .outputs = mergeOutputLists(merger, base, mine, theirs),
                 .root = mine.root == base.root ? theirs.root : mine.root,
                 .segments = mergeSegmentLists(merger, base, mine, theirs)};
    for (const auto &[name, range] :
         {std::pair(FURIKO_TEXT("the position's normalization"), &Group::position),
          {FURIKO_TEXT("the angle's normalization"), &Group::angle}}) {
        const auto merge = merger.membersInto(merged.*range, base.*range, mine.*range, theirs.*range);
        merge(fieldOf(FURIKO_TEXT("minimum"), name), &Normalization::minimum);
        merge(fieldOf(FURIKO_TEXT("centre"), name), &Normalization::centre);
        merge(fieldOf(FURIKO_TEXT("maximum"), name), &Normalization::maximum);
    }
    // An output of one side may be on a segment that the other removed.
    for (Output &output : merged.outputs) {
        if (output.vertex <= std::max(mine.segmentCount(), theirs.segmentCount()))
            output.vertex = std::min(output.vertex, merged.segmentCount());
    }
    return merged;
}

/// Pairs groups by what they drive, and then those that are left over if `areOne` says so.
std::vector<std::optional<int>> counterpartsOf(const std::vector<Group> &groups,
                                               const std::vector<Group> &others,
                                               bool (*areOne)(const Group &, const Group &))
{
    std::vector<std::optional<int>> twins = pairGroups(groups, others);
    for (std::size_t i = 0; i < groups.size(); ++i) {
        for (int j = 0; j < std::ssize(others) && !twins[i]; ++j) {
            if (areOne(groups[i], others[j]) && std::ranges::count(twins, j) == 0)
                twins[i] = j;
        }
    }
    return twins;
}

/// Holds the indices of one group in the three lists.
struct GroupRow {
    std::optional<int> base, mine, theirs;
};

std::vector<GroupRow> lineUpGroups(const std::vector<Group> &base, const std::vector<Group> &mine,
                                   const std::vector<Group> &theirs)
{
    // Furiko keeps a group's id when it is rewired. Another program keeps its pendulum when a parameter is
    // renamed.
    const auto inMine =
        counterpartsOf(base, mine, [](const Group &a, const Group &b) { return a.id == b.id; });
    const auto inTheirs = counterpartsOf(base, theirs, [](const Group &a, const Group &b) {
        return a.name == b.name && a.segments == b.segments;
    });
    std::vector<GroupRow> rows;
    rows.reserve(base.size());
    for (int i = 0; i < std::ssize(base); ++i)
        rows.push_back({i, inMine[i], inTheirs[i]});

    const auto addedTo = [](const std::vector<Group> &groups, const std::vector<std::optional<int>> &twins) {
        std::pair<std::vector<int>, std::vector<Group>> added;
        for (int i = 0; i < std::ssize(groups); ++i) {
            if (std::ranges::count(twins, i) == 0) {
                added.first.push_back(i);
                added.second.push_back(groups[i]);
            }
        }
        return added;
    };
    const auto [myPlaces, myGroups] = addedTo(mine, inMine);
    const auto [theirPlaces, theirGroups] = addedTo(theirs, inTheirs);
    const std::vector<std::optional<int>> addedByBoth = pairGroups(myGroups, theirGroups);
    for (std::size_t i = 0; i < myPlaces.size(); ++i)
        rows.push_back(
            {{}, myPlaces[i], addedByBoth[i] ? std::optional(theirPlaces[*addedByBoth[i]]) : std::nullopt});
    for (int j = 0; j < std::ssize(theirPlaces); ++j) {
        if (std::ranges::count(addedByBoth, j) == 0)
            rows.push_back({.theirs = theirPlaces[j]});
    }
    return rows;
}

/// Puts the rows in their order, unless the user has changed the order. A group that only the other side has
/// goes after the group that it follows there.
std::vector<GroupRow> inMergedOrder(std::vector<GroupRow> rows)
{
    std::vector<int> myPlaces;
    for (const GroupRow &row : rows) {
        if (row.base && row.mine)
            myPlaces.push_back(*row.mine);
    }
    const bool isReordered = !std::ranges::is_sorted(myPlaces);
    const auto leading = isReordered ? &GroupRow::mine : &GroupRow::theirs;
    const auto following = isReordered ? &GroupRow::theirs : &GroupRow::mine;
    std::vector<GroupRow> ordered;
    std::ranges::copy_if(rows, std::back_inserter(ordered),
                         [&](const GroupRow &row) { return !!(row.*leading); });
    std::ranges::sort(ordered, {}, leading);
    std::ranges::sort(rows, {}, following);
    for (const GroupRow &row : rows) {
        if (row.*leading || !(row.*following))
            continue;
        const auto before = std::ranges::find(ordered, std::optional(*(row.*following) - 1), following);
        ordered.insert(before == ordered.end() ? ordered.begin() : before + 1, row);
    }
    return ordered;
}

const Group *groupAt(const std::vector<Group> &groups, std::optional<int> place)
{
    return place ? &groups[*place] : nullptr;
}

std::optional<Group> mergeGroupRow(FieldMerger &merger, const Versions<Group> &versions)
{
    // A group that was only numbered anew has not changed.
    Group theirs = versions.theirs ? *versions.theirs : Group();
    if (versions.base && !versions.mine)
        theirs.id = versions.base->id;
    return merger.item<Group>({}, {versions.base, versions.mine, versions.theirs ? &theirs : nullptr},
                              std::bind_front(mergeGroupValues, std::ref(merger)));
}

/// Groups that the merge has brought together must play as they would in a file, whatever rule of wiring they
/// break.
void allowMergedWiring(Document &document, const std::set<GroupKey> &exported)
{
    std::vector<Group> groups;
    for (const Shared<GroupEntry> &entry : document.groups) {
        if (exported.contains(entry->key))
            groups.push_back(*entry->group);
    }
    const std::vector<bool> needs = needFreeWiring(groups);
    for (std::size_t i = 0; Shared<GroupEntry> & entry : document.groups) {
        if (exported.contains(entry->key) && needs[i++])
            change(entry, [](GroupEntry &own) { own.freeWiring = true; });
    }
}

} // namespace

Document withPhysicsMerged(Document document, const PhysicsSet &base, const PhysicsSet &theirs,
                           Arbiter &arbiter)
{
    const Document before = document;
    const std::vector<Group> mine = before.plainGroups();
    const Status status(before);
    const auto theyHaveId = [&](const std::string &id) {
        return std::ranges::count(theirs.groups, id, &Group::id) > 0;
    };
    std::set<GroupKey> exported;
    document.groups.clear();
    auto newKey = static_cast<int>(before.nextKey());
    for (const GroupRow &row : inMergedOrder(lineUpGroups(base.groups, mine, theirs.groups))) {
        const Versions<Group> versions{groupAt(base.groups, row.base), groupAt(mine, row.mine),
                                       groupAt(theirs.groups, row.theirs)};
        const std::string id = row.mine ? "group:" + std::to_string(*row.mine + 1)
                                        : "deleted-group:" + std::to_string(*row.theirs + 1);
        std::optional<Group> group =
            arbiter.merged(id, {FURIKO_TEXT("The group “%1”"), {versions.any().label()}},
                           [&](FieldMerger &merger) { return mergeGroupRow(merger, versions); });
        if (!group)
            continue;
        if (!row.theirs && theyHaveId(group->id) && theirs.groups != base.groups)
            group->id = freeCustomId(before, document.plainGroups());
        else if (!row.mine)
            group->id = versions.theirs->id;
        Shared<GroupEntry> entry = row.mine ? before.groups[*row.mine] : GroupEntry{GroupKey{newKey++}};
        change(entry, [&](GroupEntry &own) { own.group = *own.group == *group ? own.group : *group; });
        if (!row.mine || status[*row.mine].isExported())
            exported.insert(entry->key);
        document.groups.push_back(std::move(entry));
    }
    allowMergedWiring(document, exported);

    const auto rateName = [](float fps) {
        return fps == unlimitedFps ? FURIKO_TEXT("Unlimited") : Phrase(formatNumber(fps));
    };
    const bool areBothNew = base.groups.empty() && !mine.empty() && !theirs.groups.empty();
    if (before.fps == theirs.fps || mine.empty() || (!areBothNew && before.fps == base.fps))
        document.fps = theirs.groups.empty() ? before.fps : theirs.fps;
    else if ((areBothNew || theirs.fps != base.fps)
             && arbiter.settle({"fps",
                                FURIKO_TEXT("The frame rate"),
                                {{{}, rateName(before.fps), rateName(theirs.fps)}}})
                    == Keep::Theirs)
        document.fps = theirs.fps;
    document.forces = before.forces == base.forces ? theirs.forces : before.forces;
    return withoutLostMasters(std::move(document));
}

int differencesBetween(const PhysicsSet &first, const PhysicsSet &second)
{
    int count = first.fps == second.fps ? 0 : 1;
    for (const GroupRow &row : lineUpGroups({}, first.groups, second.groups)) {
        FieldMerger merger(Keep::Mine);
        mergeGroupRow(merger, {nullptr, groupAt(first.groups, row.mine), groupAt(second.groups, row.theirs)});
        count += row.mine && row.theirs ? static_cast<int>(merger.clashes().size()) : 1;
    }
    return count;
}

} // namespace furiko
