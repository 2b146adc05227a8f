#include "furiko/document/import.h"

#include "furiko/document/conversion.h"
#include "furiko/document/edits.h"
#include "furiko/document/pairing.h"
#include "named_parameters.h"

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

std::vector<std::string> absentFrom(const ParameterTable &table, std::span<const Group> groups)
{
    std::vector<std::string> ids;
    for (const Parameter &parameter : guessParameters(groups)) {
        if (!table.contains(parameter.id))
            ids.push_back(parameter.id);
    }
    return ids;
}

/// The enabled custom groups among `present` that drive something which one of `arriving` does.
std::vector<GroupKey> rivalsOf(std::span<const Group> arriving, std::span<const Shared<GroupEntry>> present)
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

Result<ImportResult> importGroups(Document document, const Document &source, const ImportOptions &options)
{
    Wanted wanted = wantedGroups(source, options.skipped);
    if (wanted.groups.empty())
        return ImportResult{.document = std::move(document)};
    for (Group &group : wanted.groups)
        renameParameters(group, options.renamedParameters);
    const std::vector<bool> free = needFreeWiring(wanted.groups);

    std::vector<Group> present;
    std::ranges::transform(document.groups, std::back_inserter(present),
                           [](const Shared<GroupEntry> &entry) { return *entry->group; });
    const std::vector<std::optional<int>> twins = pairGroups(
        wanted.groups, options.matchesOutputs && options.replaceSameIds ? present : std::vector<Group>());

    ImportResult result;
    int nextKey = static_cast<int>(document.nextKey());
    int kept = document.groupCount(); // The groups that were there before stay at the front.
    for (int i = 0; i < std::ssize(wanted.groups); ++i) {
        Group group = wanted.groups[i];
        if (twins[i]) {
            GroupEntry entry = *document.groups[*twins[i]];
            group.id = entry.group->id; // Streaming apps keep their settings by it.
            std::tie(entry.group, entry.enabled, entry.freeWiring) =
                std::tuple(Shared(std::move(group)), true, free[i]);
            result.imported.push_back({wanted.positions[i], entry.key, true});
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
        entry.freeWiring = free[i];
        result.imported.push_back({wanted.positions[i], entry.key, replaces});
        document.groups.emplace_back(std::move(entry));
    }
    if (document.groupCount() > limits::groups)
        return refuse(tooManyGroups, {std::to_string(document.groupCount()), std::to_string(limits::groups)});

    if (source.fps != unlimitedFps && (!options.matchesOutputs || present.empty()))
        document.fps = source.fps;
    adoptParameters(document, wanted.groups, *source.parameters);
    result.missingParameters = absentFrom(*document.parameters, wanted.groups);
    result.disabled = rivalsOf(wanted.groups, std::span(document.groups).first(kept));
    std::erase_if(result.disabled, [&](GroupKey key) {
        return std::ranges::count(result.imported, key, &ImportResult::Arrival::key) > 0;
    });
    result.document = setEnabled(document, result.disabled, false).value_or(document);
    return result;
}

} // namespace furiko
