#include "furiko/document/edits.h"

#include "furiko/core/standard_parameters.h"
#include "furiko/document/merge.h"
#include "furiko/document/presets.h"
#include "named_parameters.h"

#include <cmath>
#include <unordered_set>

namespace furiko {

namespace {

bool allFinite(std::initializer_list<float> values)
{
    return std::ranges::all_of(values, [](float value) { return std::isfinite(value); });
}

bool isStorable(const Group &group)
{
    const auto finiteSegment = [](const Segment &s) {
        return allFinite({s.length, s.mobility, s.delay, s.acceleration, s.position.x, s.position.y});
    };
    const auto finiteRange = [](const Normalization &n) {
        return allFinite({n.minimum, n.centre, n.maximum});
    };
    return group.segmentCount() <= limits::segments && std::ssize(group.inputs) <= limits::wires
           && std::ssize(group.outputs) <= limits::wires && std::ranges::all_of(group.segments, finiteSegment)
           && finiteSegment(group.root) && finiteRange(group.position) && finiteRange(group.angle)
           && std::ranges::all_of(group.inputs, [](const Input &i) { return allFinite({i.weight}); })
           && std::ranges::all_of(group.outputs,
                                  [](const Output &o) { return allFinite({o.scale, o.weight}); });
}

/// Tells whether an entry is one of some keys.
class Chosen
{
public:
    explicit Chosen(GroupKeys keys)
        : m_keys(keys.begin(), keys.end())
    {}

    bool operator()(const Shared<GroupEntry> &entry) const { return m_keys.contains(entry->key); }

private:
    std::unordered_set<GroupKey> m_keys;
};

/// Entries that `change` leaves as they were stay shared.
Document changeEntries(Document document, GroupKeys keys, const std::function<void(GroupEntry &)> &change)
{
    const Chosen isChosen(keys);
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

Document insertEntry(Document document, GroupEntry entry, int position)
{
    if (document.groupCount() >= limits::groups || !isStorable(*entry.group))
        return document;
    entry.key = document.nextKey();
    adoptParameters(document, {&*entry.group, 1});
    document.groups.emplace(document.groups.begin() + position, std::move(entry));
    return document;
}

/// The parameter for the other side of the body, found by id or else by name.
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

Document editGroups(Document document, GroupKeys keys, const GroupEdit &edit)
{
    std::vector<Group> edited;
    document = changeEntries(std::move(document), keys, [&](GroupEntry &entry) {
        Group group = edit(*entry.group);
        if (group == *entry.group || !isStorable(group))
            return;
        entry.group = group;
        edited.push_back(std::move(group));
    });
    adoptParameters(document, edited);
    return document;
}

Document editGroup(Document document, GroupKey key, const GroupEdit &edit)
{
    return editGroups(std::move(document), {&key, 1}, edit);
}

Document setEnabled(Document document, GroupKeys keys, bool enabled)
{
    return changeEntries(std::move(document), keys, [&](GroupEntry &entry) { entry.enabled = enabled; });
}

Document setFreeWiring(Document document, GroupKeys keys, bool free)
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

Document addGroup(Document document, Group group, std::optional<GroupKey> after)
{
    const std::optional<int> above = after ? document.indexOf(*after) : std::nullopt;
    const int position = above ? *above + 1 : document.groupCount();
    return insertEntry(std::move(document), {.group = std::move(group)}, position);
}

Document addBlankGroup(Document document, std::string name)
{
    Group group = blankGroup(document);
    group.id = freeCustomId(document);
    group.name = std::move(name);
    return addGroup(std::move(document), std::move(group));
}

Document addCopy(Document document, GroupKey key, std::string name)
{
    const GroupEntry *original = document.find(key);
    if (!original)
        return document;
    Group copy = *original->group;
    copy.id = freeCustomId(document);
    copy.name = std::move(name);
    copy.outputs.clear();
    return addGroup(std::move(document), std::move(copy), key);
}

Document addMirroredCopy(Document document, GroupKey key, const std::string &fallbackName)
{
    const GroupEntry *entry = document.find(key);
    if (!entry)
        return document;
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

    // Below a twin that is there already, which must not lose its outputs to the copy.
    for (const Shared<GroupEntry> &later : std::span(document.groups).subspan(*document.indexOf(key))) {
        if (std::ranges::any_of(copy.outputs,
                                [&](const Output &output) { return later->group->drives(output.parameter); }))
            key = later->key;
    }
    return addGroup(std::move(document), std::move(copy), key);
}

Document removeGroups(Document document, GroupKeys keys)
{
    const Chosen isChosen(keys);
    std::erase_if(document.groups, [&](const Shared<GroupEntry> &entry) {
        return entry->origin == Origin::Custom && isChosen(entry);
    });
    return document;
}

Document moveGroups(Document document, GroupKeys keys, int position)
{
    const Chosen isChosen(keys);
    const auto gap = document.groups.begin() + std::clamp(position, 0, document.groupCount());
    std::ranges::stable_partition(document.groups.begin(), gap,
                                  [&](const auto &entry) { return !isChosen(entry); });
    std::ranges::stable_partition(gap, document.groups.end(), std::cref(isChosen));
    return document;
}

Document shiftGroups(Document document, GroupKeys keys, int direction)
{
    const Chosen isChosen(keys);
    const auto shiftToFront = [&](const auto &first, const auto &last) {
        for (auto it = first; it != last && it + 1 != last; ++it) {
            if (!isChosen(*it) && isChosen(*(it + 1)))
                std::iter_swap(it, it + 1);
        }
    };
    if (direction < 0)
        shiftToFront(document.groups.begin(), document.groups.end());
    else
        shiftToFront(document.groups.rbegin(), document.groups.rend());
    return document;
}

Document putGenerated(Document document, Origin origin, Group group)
{
    if (origin == Origin::Custom || !isStorable(group))
        return document;
    const Shared<Group> made = std::move(group);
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
        if (Group merged = mergeGroups(**entry.generated, *entry.group, *made); isStorable(merged))
            entry.group = std::move(merged);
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
        if (entry->origin == origin && matches((*entry->generated)->id))
            entry = GroupEntry{entry->key,   Origin::Custom, entry->group,
                               std::nullopt, entry->enabled, entry->freeWiring};
    }
    return document;
}

Document restoreGenerated(Document document, GroupKeys keys)
{
    return changeEntries(std::move(document), keys,
                         [](GroupEntry &entry) { entry.group = entry.generated.value_or(entry.group); });
}

Document withSettingsOf(Document document, const Document &other)
{
    std::unordered_map<GroupKey, const GroupEntry *> others;
    for (const Shared<GroupEntry> &entry : other.groups)
        others.emplace(entry->key, &*entry);

    std::vector<Group> taken;
    for (Shared<GroupEntry> &entry : document.groups) {
        const auto found = others.find(entry->key);
        if (found == others.end() || found->second == &*entry)
            continue;
        GroupEntry changed = *entry;
        changed.group = found->second->group;
        changed.enabled = found->second->enabled;
        changed.freeWiring = found->second->freeWiring;
        taken.push_back(*changed.group);
        entry = std::move(changed);
    }
    adoptParameters(document, taken);
    document.fps = other.fps;
    return document;
}

Document setFps(Document document, float fps)
{
    if (fps >= 0 && fps <= limits::fps)
        document.fps = fps;
    return document;
}

Document setParameterRange(Document document, const std::string &id, float minimum, float maximum,
                           float defaultValue)
{
    const std::optional<int> index = document.parameters->indexOf(id);
    if (!index || document.model || !allFinite({minimum, maximum, defaultValue}) || minimum >= maximum)
        return document;
    std::vector<Parameter> parameters = document.parameters->list();
    Parameter &parameter = parameters[*index];
    parameter.minimum = minimum;
    parameter.maximum = maximum;
    parameter.defaultValue = parameter.clamped(defaultValue);
    parameter.guessed = false;
    document.parameters = ParameterTable(std::move(parameters));
    return document;
}

} // namespace furiko
