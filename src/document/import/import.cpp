#include "furiko/document/import.h"

#include "furiko/core/text.h"
#include "furiko/document/conversion.h"
#include "furiko/document/edits.h"
#include "furiko/document/pairing.h"
#include "furiko/document/parameter_matching.h"
#include "groups/named_parameters.h"

#include <unordered_set>

namespace furiko {

namespace {

constexpr Message tooManyGroups{Severity::Error, "too-many-groups",
                                FURIKO_TEXT("the import would make %1 groups; the limit is %2")};

struct Wanted {
    std::vector<int> positions;
    std::vector<Group> groups;
};

Wanted wantedGroups(const Document &source, const std::set<int> &skipped)
{
    Wanted wanted;
    for (int i = 0; i < source.groupCount(); ++i) {
        if (!skipped.contains(i)) {
            wanted.positions.push_back(i);
            wanted.groups.push_back(*source.groups[i]->group);
        }
    }
    return wanted;
}

void renameParameters(Group &group, const std::map<std::string, std::string> &names)
{
    const auto rename = [&](std::string &parameter) {
        if (const auto it = names.find(parameter); it != names.end())
            parameter = it->second;
    };
    for (Input &input : group.inputs)
        rename(input.parameter);
    for (Output &output : group.outputs)
        rename(output.parameter);
}

/// Returns the scale that takes `to` as far toward its end as `scale` takes `from`, if both are known.
float scaleBetween(float scale, const Parameter *from, const Parameter *to)
{
    if (!from || !to || from->guessed || to->guessed || from->halfRange() == 0
        || from->halfRange() == to->halfRange())
        return scale;
    return narrowed(widened(scale) * to->halfRange() / from->halfRange()).value_or(scale);
}

/// Returns how many inputs and outputs were dropped.
int dropMissingWires(Group &group, const ParameterTable &table)
{
    Group kept = group;
    const auto isMissing = [&](const auto &wire) { return !table.contains(wire.parameter); };
    const std::size_t dropped =
        std::erase_if(kept.inputs, isMissing) + std::erase_if(kept.outputs, isMissing);
    if (kept.inputs.empty() || kept.outputs.empty())
        return 0;
    group = std::move(kept);
    return static_cast<int>(dropped);
}

std::vector<std::string> absentFrom(const ParameterTable &table, std::span<const Group> groups)
{
    std::vector<std::string> ids;
    for (const Parameter &parameter : guessParameters(groups)) {
        if (!table.contains(parameter.id))
            ids.push_back(parameter.id);
    }
    return ids;
}

/// Returns the enabled custom groups among `present` that share an output parameter with one of `arriving`.
std::vector<GroupKey> conflictingGroups(std::span<const Group> arriving,
                                        std::span<const Shared<GroupEntry>> present)
{
    std::unordered_set<std::string_view> driven;
    for (const Group &group : arriving) {
        for (const Output &output : group.outputs)
            driven.insert(output.parameter);
    }
    const auto isDriven = [&](const Output &output) { return driven.contains(output.parameter); };
    std::vector<GroupKey> rivals;
    for (const Shared<GroupEntry> &entry : present) {
        if (entry->enabled && entry->origin == Origin::Custom
            && std::ranges::any_of(entry->group->outputs, isDriven))
            rivals.push_back(entry->key);
    }
    return rivals;
}

} // namespace

std::vector<std::string> foreignParameters(const Document &document, const Document &source,
                                           const ImportOptions &options)
{
    return absentFrom(*document.parameters, wantedGroups(source, options.skipped).groups);
}

std::map<std::string, std::string> suggestMapping(const Document &document, const Document &source)
{
    std::vector<Parameter> named = guessParameters(source.plainGroups()).list();
    for (Parameter &parameter : named) {
        if (const Parameter *known = source.parameters->find(parameter.id))
            parameter = *known;
    }
    return matchParameters(named, *document.parameters);
}

std::set<int> unusableGroups(const Document &document, const Document &source, const ImportOptions &options)
{
    const ImportResult trial = importGroups(document, source, options).value_or(ImportResult());
    const Status status(trial.document);
    std::set<int> unusable;
    for (const ImportResult::Arrival &arrival : trial.imported) {
        if (status[*trial.document.indexOf(arrival.key)].state == GroupState::Invalid)
            unusable.insert(arrival.source);
    }
    return unusable;
}

Result<ImportResult> importGroups(Document document, const Document &source, const ImportOptions &options)
{
    Wanted wanted = wantedGroups(source, options.skipped);
    if (wanted.groups.empty())
        return ImportResult{.document = std::move(document)};
    for (Group &group : wanted.groups) {
        const std::vector<Output> outputs = group.outputs;
        renameParameters(group, options.renamedParameters);
        for (std::size_t i = 0; options.matchesOutputs && i < outputs.size(); ++i)
            group.outputs[i].scale =
                scaleBetween(outputs[i].scale, source.parameters->find(outputs[i].parameter),
                             document.parameters->find(group.outputs[i].parameter));
    }
    const std::vector<bool> free = needFreeWiring(wanted.groups);

    const std::vector<Group> present = document.plainGroups();
    const std::vector<std::optional<int>> twins = pairGroups(
        wanted.groups, options.matchesOutputs && options.replaceSameIds ? present : std::vector<Group>());

    ImportResult result;
    int nextKey = static_cast<int>(document.nextKey());
    int kept = document.groupCount(); // The groups that were there before stay at the front.
    for (int i = 0; i < std::ssize(wanted.groups); ++i) {
        Group group = wanted.groups[i];
        const int dropped =
            options.matchesOutputs && document.model ? dropMissingWires(group, *document.parameters) : 0;
        if (twins[i]) {
            GroupEntry entry = *document.groups[*twins[i]];
            group.id = entry.group->id; // Streaming apps store their settings under this id.
            std::tie(entry.group, entry.enabled, entry.freeWiring) =
                std::tuple(Shared(std::move(group)), true, free[i]);
            entry.adjusted = {};
            result.imported.push_back({wanted.positions[i], entry.key, true, dropped});
            document.groups[*twins[i]] = std::move(entry);
            continue;
        }
        const auto keptEnd = document.groups.begin() + kept;
        const auto namesake =
            std::find_if(document.groups.begin(), keptEnd,
                         [&](const Shared<GroupEntry> &e) { return e->group->id == group.id; });
        const bool replaces = namesake != keptEnd && options.replaceSameIds && !options.matchesOutputs;

        GroupEntry entry = replaces ? **namesake : GroupEntry{.key = GroupKey{nextKey++}};
        if (replaces) {
            document.groups.erase(namesake);
            --kept;
        } else if (namesake != keptEnd) {
            group.id = freeCustomId(document, wanted.groups);
        }
        entry.group = std::move(group);
        entry.enabled = true;
        entry.adjusted = {};
        entry.freeWiring = free[i];
        result.imported.push_back({wanted.positions[i], entry.key, replaces, dropped});
        document.groups.emplace_back(std::move(entry));
    }
    if (document.groupCount() > limits::groups)
        return refuse(tooManyGroups, {std::to_string(document.groupCount()), std::to_string(limits::groups)});

    if (source.fps != unlimitedFps && (!options.matchesOutputs || present.empty()))
        document.fps = source.fps;
    adoptParameters(document, wanted.groups, *source.parameters);
    result.missingParameters = absentFrom(*document.parameters, wanted.groups);
    result.disabled = conflictingGroups(wanted.groups, std::span(document.groups).first(kept));
    std::erase_if(result.disabled, [&](GroupKey key) {
        return std::ranges::count(result.imported, key, &ImportResult::Arrival::key) > 0;
    });
    result.document = setEnabled(document, result.disabled, false).value_or(document);
    if (options.matchesOutputs) {
        std::vector<GroupKey> arrived;
        for (std::size_t i = 0; i < wanted.groups.size(); ++i) {
            // A group that came after its reader in the source file stays after it.
            const auto isFed = [&](const Group &reader) {
                return std::ranges::any_of(reader.inputs, [&](const Input &input) {
                    return wanted.groups[i].drives(input.parameter);
                });
            };
            if (std::ranges::none_of(std::span(wanted.groups).first(i), isFed))
                arrived.push_back(result.imported[i].key);
        }
        result.document = withFeedersFirst(std::move(result.document), arrived);
    }
    return result;
}

} // namespace furiko
