#include "furiko/document/edits.h"

#include "furiko/core/standard_parameters.h"
#include "furiko/core/text.h"
#include "furiko/document/families.h"
#include "furiko/document/group_edits.h"
#include "furiko/document/merge.h"
#include "furiko/document/presets.h"
#include "groups/named_parameters.h"

#include <cmath>
#include <ranges>
#include <unordered_set>

namespace furiko {

namespace {

constexpr Message noSuchGroup{Severity::Error, "unknown-group",
                              FURIKO_TEXT("that group is not in the document")};
constexpr Message noRoomForGroup{Severity::Error, "too-many",
                                 FURIKO_TEXT("a document holds at most %1 groups")};
constexpr Message groupTooLarge{Severity::Error, "too-many",
                                FURIKO_TEXT("“%1” can have at most %2 segments, and %3 inputs or outputs")};
constexpr Message notANumber{Severity::Error, "number-range",
                             FURIKO_TEXT("a value of “%1” would be too large, or no number at all")};
constexpr Message generatedGroupsStay{
    Severity::Error, "generated-group",
    FURIKO_TEXT("a generated group goes only with its source; switch it off instead")};
constexpr Message nothingToRestore{
    Severity::Error, "not-modified",
    FURIKO_TEXT("only a generated group that has been edited can be restored")};
constexpr Message endOfList{Severity::Error, "end-of-list",
                            FURIKO_TEXT("that is already the end of the list")};
constexpr Message notGenerated{Severity::Error, "bad-value", FURIKO_TEXT("a custom group has no generator")};
constexpr Message badFps{Severity::Error, "bad-value", FURIKO_TEXT("the frame rate must be from 0 to %1")};

bool allFinite(std::initializer_list<float> values)
{
    return std::ranges::all_of(values, [](float value) { return std::isfinite(value); });
}

/// Returns the group, or refuses it if a reader would reject it.
Result<Group> storable(Group group)
{
    const auto finiteSegment = [](const Segment &s) {
        return allFinite({s.length, s.mobility, s.delay, s.acceleration, s.position.x, s.position.y});
    };
    const auto finiteRange = [](const Normalization &n) {
        return allFinite({n.minimum, n.centre, n.maximum});
    };
    if (group.segmentCount() > limits::segments || std::ssize(group.inputs) > limits::wires
        || std::ssize(group.outputs) > limits::wires)
        return refuse(groupTooLarge,
                      {group.label(), std::to_string(limits::segments), std::to_string(limits::wires)});
    const bool isFinite =
        std::ranges::all_of(group.segments, finiteSegment) && finiteSegment(group.root)
        && finiteRange(group.position) && finiteRange(group.angle)
        && std::ranges::all_of(group.inputs, [](const Input &i) { return allFinite({i.weight}); })
        && std::ranges::all_of(group.outputs, [](const Output &o) { return allFinite({o.scale, o.weight}); });
    if (!isFinite)
        return refuse(notANumber, {group.label()});
    return group;
}

/// Tells whether an entry is one of some keys.
class ChosenGroups
{
public:
    explicit ChosenGroups(GroupKeys keys)
        : m_keys(keys.begin(), keys.end())
    {}

    bool operator()(const Shared<GroupEntry> &entry) const { return m_keys.contains(entry->key); }

    /// Returns whether there are any keys, and the document has them all.
    bool areIn(const Document &document) const
    {
        return !m_keys.empty()
               && std::ranges::count_if(document.groups, std::cref(*this)) == std::ssize(m_keys);
    }

private:
    std::unordered_set<GroupKey> m_keys;
};

Result<Document> insertEntry(Document document, GroupEntry entry, int position)
{
    if (document.groupCount() >= limits::groups)
        return refuse(noRoomForGroup, {std::to_string(limits::groups)});
    if (const Result<Group> group = storable(*entry.group); !group)
        return refuse(group.error());
    entry.key = document.nextKey();
    adoptParameters(document, {&*entry.group, 1});
    document.groups.emplace(document.groups.begin() + position, std::move(entry));
    return document;
}

/// Returns the parameter for the other side of the body, found by id or else by name.
std::optional<std::string> twinOf(const Document &document, const std::string &id)
{
    const ParameterTable &table = *document.parameters;
    const std::vector<std::string> ids = withSideSwapped(id);
    for (const std::string &twin : ids) {
        if (table.contains(twin))
            return twin;
    }
    if (const Parameter *parameter = table.find(id)) {
        for (const std::string &name : withSideSwapped(parameter->name)) {
            if (std::ranges::count(table, name, &Parameter::name) == 1)
                return std::ranges::find(table, name, &Parameter::name)->id;
        }
    }
    return document.model || ids.empty() ? std::nullopt : std::optional(ids.front());
}

} // namespace

Result<Document> changeEntries(Document document, GroupKeys keys,
                               const std::function<void(GroupEntry &)> &change)
{
    const ChosenGroups isChosen(keys);
    if (!isChosen.areIn(document))
        return refuse(noSuchGroup);
    for (Shared<GroupEntry> &entry : document.groups) {
        if (!isChosen(entry))
            continue;
        GroupEntry changed = *entry;
        change(changed);
        if (changed != *entry)
            entry = std::move(changed);
    }
    return document;
}

Result<Document> editGroups(Document document, GroupKeys keys, const GroupEdit &edit, Diagnostics *passedOver)
{
    std::vector<Group> edited;
    Diagnostics refusals;
    bool isTaken = false;
    Result<Document> next = changeEntries(std::move(document), keys, [&](GroupEntry &entry) {
        Result<Group> group = edit(*entry.group).and_then(storable);
        isTaken |= group.has_value();
        if (!group)
            refusals.push_back(std::move(group.error()));
        else if (*group != *entry.group)
            entry.group = edited.emplace_back(std::move(*group));
    });
    if (!next)
        return next;
    if (!isTaken)
        return refuse(refusals.front());
    if (passedOver)
        passedOver->insert(passedOver->end(), refusals.begin(), refusals.end());
    adoptParameters(*next, edited);
    return next;
}

Result<Document> editGroup(Document document, GroupKey key, const GroupEdit &edit)
{
    return editGroups(std::move(document), {&key, 1}, edit);
}

Result<Document> setEnabled(Document document, GroupKeys keys, bool enabled)
{
    return changeEntries(std::move(document), keys, [&](GroupEntry &entry) { entry.enabled = enabled; });
}

Result<Document> setFreeWiring(Document document, GroupKeys keys, bool free)
{
    return changeEntries(std::move(document), keys, [&](GroupEntry &entry) { entry.freeWiring = free; });
}

std::string freeCustomId(const Document &document, std::span<const Group> others)
{
    std::unordered_set<std::string_view> taken;
    for (const Group &group : others)
        taken.insert(group.id);
    for (const Shared<GroupEntry> &entry : document.groups)
        taken.insert(entry->group->id);
    for (int number = 1;; ++number) {
        if (std::string id = "PhysicsCustom" + std::to_string(number); !taken.contains(id))
            return id;
    }
}

Result<Document> addGroup(Document document, Group group, std::optional<GroupKey> after)
{
    const std::optional<int> above = after ? document.indexOf(*after) : std::nullopt;
    const int position = above ? *above + 1 : document.groupCount();
    return insertEntry(std::move(document), {.group = std::move(group)}, position);
}

Result<Document> addBlankGroup(Document document, std::string name)
{
    Group group = blankGroup(document);
    group.id = freeCustomId(document);
    group.name = std::move(name);
    return addGroup(std::move(document), std::move(group));
}

Result<Document> addCopy(Document document, GroupKey key, std::string name)
{
    const GroupEntry *original = document.find(key);
    if (!original)
        return refuse(noSuchGroup);
    Group copy = *original->group;
    copy.id = freeCustomId(document);
    copy.name = std::move(name);
    copy.outputs.clear();
    return addGroup(std::move(document), std::move(copy), key);
}

Result<Document> addMirroredCopy(Document document, GroupKey key, const std::string &fallbackName)
{
    const GroupEntry *entry = document.find(key);
    if (!entry)
        return refuse(noSuchGroup);
    const Group &original = *entry->group;
    const std::vector<std::string> names = withSideSwapped(original.name);

    Group copy = original;
    copy.id = freeCustomId(document);
    copy.name = names.empty() ? fallbackName : names.front();
    for (Input &input : copy.inputs)
        input.parameter = twinOf(document, input.parameter).value_or(input.parameter);
    copy.outputs.clear();
    for (Output output : original.outputs) {
        if (std::optional<std::string> twin = twinOf(document, output.parameter)) {
            output.parameter = std::move(*twin);
            copy.outputs.push_back(std::move(output));
        }
    }

    // The copy goes below an existing twin, which must not lose its outputs to the copy.
    for (const Shared<GroupEntry> &later : std::span(document.groups).subspan(*document.indexOf(key))) {
        if (std::ranges::any_of(copy.outputs,
                                [&](const Output &output) { return later->group->drives(output.parameter); }))
            key = later->key;
    }
    return addGroup(std::move(document), std::move(copy), key);
}

Result<Document> removeGroups(Document document, GroupKeys keys)
{
    const ChosenGroups isChosen(keys);
    if (!isChosen.areIn(document))
        return refuse(noSuchGroup);
    const auto isRemoved = [&](const Shared<GroupEntry> &entry) {
        return entry->origin == Origin::Custom && isChosen(entry);
    };
    if (std::erase_if(document.groups, isRemoved) == 0)
        return refuse(generatedGroupsStay);
    return document;
}

Result<Document> moveGroups(Document document, GroupKeys keys, int position)
{
    const ChosenGroups isChosen(keys);
    if (!isChosen.areIn(document))
        return refuse(noSuchGroup);
    const auto gap = document.groups.begin() + std::clamp(position, 0, document.groupCount());
    std::ranges::stable_partition(document.groups.begin(), gap,
                                  [&](const auto &entry) { return !isChosen(entry); });
    std::ranges::stable_partition(gap, document.groups.end(), std::cref(isChosen));
    return document;
}

Result<Document> shiftGroups(Document document, GroupKeys keys, int direction)
{
    const ChosenGroups isChosen(keys);
    if (!isChosen.areIn(document))
        return refuse(noSuchGroup);
    bool hasMoved = false;
    const auto shiftToFront = [&](const auto &first, const auto &last) {
        for (auto it = first; it != last && it + 1 != last; ++it) {
            if (!isChosen(*it) && isChosen(*(it + 1))) {
                std::iter_swap(it, it + 1);
                hasMoved = true;
            }
        }
    };
    if (direction < 0)
        shiftToFront(document.groups.begin(), document.groups.end());
    else
        shiftToFront(document.groups.rbegin(), document.groups.rend());
    if (!hasMoved)
        return refuse(endOfList);
    return document;
}

Document withFeedersFirst(Document document, GroupKeys keys)
{
    // The loop runs backwards, so that a group which moves takes its feeders along.
    for (const GroupKey key : keys | std::views::reverse) {
        const auto feeder = document.groups.begin() + *document.indexOf(key);
        const auto isFed = [&](const Input &input) { return (*feeder)->group->drives(input.parameter); };
        const auto reader =
            std::find_if(document.groups.begin(), feeder, [&](const Shared<GroupEntry> &entry) {
                return std::ranges::any_of(entry->group->inputs, isFed);
            });
        std::rotate(reader, feeder, feeder + 1);
    }
    return document;
}

Result<Document> putGenerated(Document document, Origin origin, Group group)
{
    if (origin == Origin::Custom)
        return refuse(notGenerated);
    Result<Group> checked = storable(std::move(group));
    if (!checked)
        return refuse(checked.error());
    const Shared<Group> made = std::move(*checked);
    const auto present = std::ranges::find_if(document.groups, [&](const Shared<GroupEntry> &entry) {
        return entry->origin == origin && (*entry->generated)->id == made->id;
    });
    if (present == document.groups.end()) {
        const int end = document.groupCount();
        return insertEntry(std::move(document), {.origin = origin, .group = made, .generated = made}, end);
    }

    GroupEntry entry = **present;
    if (!entry.isModified()) {
        entry.group = made;
    } else if (origin == Origin::Simulation) {
        entry.group = storable(mergeGroups(**entry.generated, *entry.group, *made)).value_or(*entry.group);
    }
    entry.generated = made;
    *present = std::move(entry);
    adoptParameters(document, {&*made, 1});
    return document;
}

Document removeGenerated(Document document, Origin origin, const IdFilter &matches)
{
    std::erase_if(document.groups, [&](const Shared<GroupEntry> &entry) {
        return entry->origin == origin && matches((*entry->generated)->id);
    });
    return document;
}

Document disownGenerated(Document document, Origin origin, const IdFilter &matches)
{
    for (Shared<GroupEntry> &entry : document.groups) {
        if (entry->origin != origin || !matches((*entry->generated)->id))
            continue;
        GroupEntry custom = *entry;
        custom.origin = Origin::Custom;
        custom.generated.reset();
        entry = custom;
    }
    return document;
}

Result<Document> restoreGenerated(Document document, GroupKeys keys)
{
    const auto isModified = [&](GroupKey key) {
        return document.find(key) && document.find(key)->isModified();
    };
    if (std::ranges::none_of(keys, isModified))
        return refuse(nothingToRestore);
    return changeEntries(std::move(document), keys,
                         [](GroupEntry &entry) { entry.group = entry.generated.value_or(entry.group); });
}

Document withSettingsOf(Document document, const Document &other)
{
    std::unordered_map<GroupKey, const GroupEntry *> others;
    for (const Shared<GroupEntry> &entry : other.groups)
        others.emplace(entry->key, &*entry);

    const auto isLost = [&](const std::string &id) {
        return document.model && other.parameters->contains(id) && !document.parameters->contains(id);
    };

    std::vector<Group> taken;
    for (Shared<GroupEntry> &entry : document.groups) {
        const auto found = others.find(entry->key);
        if (found == others.end() || found->second == &*entry)
            continue;
        GroupEntry changed = *entry;
        changed.group = found->second->group;
        if (std::ranges::any_of(changed.group->parameters(), isLost))
            changed.group = replaceSegments(*entry->group, changed.group->segments);
        changed.enabled = found->second->enabled;
        changed.freeWiring = found->second->freeWiring;
        changed.family = found->second->family;
        changed.adjusted = found->second->adjusted;
        taken.push_back(*changed.group);
        entry = std::move(changed);
    }
    std::set<GroupKey> returned;
    for (int place = 0; const Shared<GroupEntry> &entry : other.groups) {
        if (const std::optional<int> index = document.indexOf(entry->key);
            index && !returned.contains(entry->key)) {
            place = *index + 1;
        } else if (entry->enabled && document.groupCount() < limits::groups) {
            Group group = *entry->group;
            std::erase_if(group.inputs, [&](const Input &input) { return isLost(input.parameter); });
            std::erase_if(group.outputs, [&](const Output &output) { return isLost(output.parameter); });
            const auto idOf = [](const Shared<GroupEntry> &own) { return own->group->id; };
            if (findIn(document.groups, group.id, idOf))
                group.id = freeCustomId(document);
            taken.push_back(group);
            const GroupKey key = *returned.insert(document.nextKey()).first;
            document.groups.emplace(document.groups.begin() + place++,
                                    GroupEntry{.key = key,
                                               .group = std::move(group),
                                               .freeWiring = entry->freeWiring,
                                               .folder = entry->folder});
        }
    }
    adoptParameters(document, taken);
    document.fps = other.fps;
    return withoutLostMasters(std::move(document));
}

Result<Document> setFps(Document document, float fps)
{
    if (!(fps >= 0 && fps <= limits::fps))
        return refuse(badFps, {formatNumber(limits::fps)});
    document.fps = fps;
    return document;
}

} // namespace furiko
