#include "furiko/document/folders.h"

#include "furiko/core/text.h"
#include "furiko/document/movers.h"

#include <map>

namespace furiko {
namespace {

constexpr Message nothingToSortBy{
    Severity::Error, "nothing-to-sort",
    FURIKO_TEXT("these groups move no named part, and their parameters are in no folder")};
constexpr Message noChains{Severity::Error, "nothing-to-sort",
                           FURIKO_TEXT("none of these groups feeds another")};

std::map<GroupKey, std::string> partNamesOf(const Document &document)
{
    constexpr int fewest = 3; // A folder for each lock would be no help.
    const Rig &rig = *document.loadedModel()->rig;
    const Influence influence(rig);
    std::map<GroupKey, int> parts;
    std::vector<int> groupsWithin(rig.parts.size());
    for (const Shared<GroupEntry> &entry : document.groups) {
        const int own = parts[entry->key] =
            mainPartOf(rig, meshesDrivenBy(*entry->group, *document.parameters, influence));
        for (int part = own; part != noIndex; part = rig.parts[part]->parent)
            ++groupsWithin[part];
    }
    std::map<GroupKey, std::string> names;
    for (auto [key, part] : parts) {
        if (part == noIndex)
            continue;
        while (groupsWithin[part] < fewest && rig.parts[part]->parent != noIndex
               && groupsWithin[rig.parts[part]->parent] < document.groupCount())
            part = rig.parts[part]->parent;
        names[key] = rig.parts[part]->name.empty() ? rig.parts[part]->id : rig.parts[part]->name;
    }
    return names;
}

/// Returns the position of the earlier group that has the most influence on a group's inputs.
std::optional<int> mainFeederOf(const Document &document, const Status &status, int index)
{
    std::optional<int> feeder;
    float greatest = 0;
    for (const Input &input : document.groups[index]->group->inputs) {
        const std::span<const int> drivers = status.driversOf(input.parameter);
        if (!drivers.empty() && drivers.front() < index && std::abs(input.weight) > greatest)
            std::tie(feeder, greatest) = std::pair(drivers.front(), std::abs(input.weight));
    }
    return feeder;
}

Result<Document> sortedInto(Document document, GroupKeys keys, std::map<GroupKey, std::string> folders,
                            const Message &ifNone)
{
    if (std::ranges::all_of(keys, [&](GroupKey key) { return folders[key].empty(); }))
        return refuse(ifNone);
    return changeEntries(std::move(document), keys,
                         [&](GroupEntry &entry) { entry.folder = folders[entry.key]; });
}

} // namespace

std::vector<std::string> foldersOf(const Document &document)
{
    std::vector<std::string> folders;
    for (const Shared<GroupEntry> &entry : document.groups) {
        if (!entry->folder.empty() && std::ranges::count(folders, entry->folder) == 0)
            folders.push_back(entry->folder);
    }
    return folders;
}

Result<Document> setFolder(Document document, GroupKeys keys, const std::string &folder)
{
    return changeEntries(std::move(document), keys,
                         [&](GroupEntry &entry) { entry.folder = trimmed(folder); });
}

Result<Document> sortByPart(Document document, GroupKeys keys)
{
    std::map<GroupKey, std::string> folders;
    if (document.loadedModel())
        folders = partNamesOf(document);
    for (const Shared<GroupEntry> &entry : document.groups) {
        const std::vector<Output> &outputs = entry->group->outputs;
        if (const Parameter *first =
                outputs.empty() ? nullptr : document.parameters->find(outputs.front().parameter))
            folders.try_emplace(entry->key, first->folder);
    }
    return sortedInto(std::move(document), keys, std::move(folders), nothingToSortBy);
}

Result<Document> sortByChain(Document document, GroupKeys keys)
{
    const Status status(document);
    std::vector<int> tops(document.groups.size());
    std::map<GroupKey, std::string> folders;
    for (int i = 0; i < document.groupCount(); ++i) {
        const std::optional<int> feeder = mainFeederOf(document, status, i);
        tops[i] = feeder ? tops[*feeder] : i;
        if (const GroupEntry &top = *document.groups[tops[i]]; feeder)
            folders[top.key] = folders[document.groups[i]->key] =
                tellingName(*top.group, *document.parameters);
    }
    return sortedInto(std::move(document), keys, std::move(folders), noChains);
}

} // namespace furiko
