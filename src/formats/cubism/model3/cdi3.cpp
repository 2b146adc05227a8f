#include "furiko/formats/cubism/cdi3.h"

#include "furiko/formats/cubism/cubism_json.h"

#include <algorithm>
#include <unordered_map>

#include <nlohmann/json.hpp>

namespace furiko {

namespace {

constexpr int displayEntryLimit = 100'000;

using NodesById = std::unordered_map<std::string, JsonNode>;

NodesById entriesById(const JsonNode &root, std::string_view key)
{
    NodesById entries;
    for (const JsonNode &entry : root.elementsOf(key, displayEntryLimit))
        entries.emplace(entry["Id"].toText(), entry);
    return entries;
}

std::string textIn(const NodesById &entries, const std::string &id, std::string_view key)
{
    const auto entry = entries.find(id);
    return entry == entries.end() ? std::string() : entry->second.textOr(key);
}

/// Returns the entry whose `key` has that value, and adds one if the list has none.
Json &entryWith(Json &list, const char *key, const std::string &value)
{
    const auto found = std::find_if(list.begin(), list.end(), [&](const Json &entry) {
        return entry.contains(key) && entry[key] == value;
    });
    return found != list.end() ? *found : list.emplace_back(Json{{key, value}});
}

std::string folderIdIn(Json &file, const std::string &name)
{
    if (name.empty())
        return "";
    Json &folders = file["ParameterGroups"];
    Json &folder = entryWith(folders, "Name", name);
    for (std::size_t number = folders.size(); !folder.contains("Id"); ++number) {
        const std::string id = "ParamGroup" + std::to_string(number);
        if (std::none_of(folders.begin(), folders.end(),
                         [&](const Json &other) { return other.contains("Id") && other["Id"] == id; }))
            folder = {{"Id", id}, {"GroupId", ""}, {"Name", name}};
    }
    return folder["Id"];
}

} // namespace

void updateCdi3(Json &file, const Rig &rig, const Rig &before)
{
    const ParameterTable earlier = before.parameterTable();
    for (const Parameter &parameter : rig.parameters) {
        const Parameter *old = earlier.find(parameter.id);
        const bool isMoved = !old || old->folder != parameter.folder;
        if (!isMoved && old->name == parameter.name)
            continue;
        const std::string folder = isMoved ? folderIdIn(file, parameter.folder) : "";
        Json &entry = entryWith(file["Parameters"], "Id", parameter.id);
        if (isMoved || !entry.contains("GroupId"))
            entry["GroupId"] = folder;
        entry["Name"] = parameter.label();
    }
    for (const Shared<Part> &part : rig.parts) {
        if (const std::optional<int> old = before.partIndex(part->id);
            !old || before.parts[*old]->name != part->name)
            entryWith(file["Parts"], "Id", part->id)["Name"] = part->name.empty() ? part->id : part->name;
    }
}

Rig withDisplayNames(Rig rig, std::string_view bytes, const std::filesystem::path &file)
{
    JsonFile json(bytes, file);
    const JsonNode root = json.root();
    const NodesById parameters = entriesById(root, "Parameters");
    const NodesById folders = entriesById(root, "ParameterGroups");
    for (RigParameter &parameter : rig.parameters) {
        parameter.name = textIn(parameters, parameter.id, "Name");
        parameter.folder = textIn(folders, textIn(parameters, parameter.id, "GroupId"), "Name");
    }
    const NodesById parts = entriesById(root, "Parts");
    for (Shared<Part> &shared : rig.parts) {
        Part part = *shared;
        part.name = textIn(parts, part.id, "Name");
        shared = std::move(part);
    }
    return rig;
}

std::string writeCdi3(const Rig &rig)
{
    std::vector<std::string> folders;
    for (const Parameter &parameter : rig.parameters) {
        if (!parameter.folder.empty() && std::ranges::count(folders, parameter.folder) == 0)
            folders.push_back(parameter.folder);
    }
    const auto idOf = [&](const std::string &folder) {
        return folder.empty()
                   ? ""
                   : "ParamGroup" + std::to_string(std::ranges::find(folders, folder) - folders.begin() + 1);
    };

    CubismJson json;
    json.object({}, [&] {
        json.integer("Version", 3);
        json.objects("Parameters", rig.parameters, [&](const Parameter &parameter) {
            json.text("Id", parameter.id);
            json.text("GroupId", idOf(parameter.folder));
            json.text("Name", parameter.label());
        });
        json.objects("ParameterGroups", folders, [&](const std::string &folder) {
            json.text("Id", idOf(folder));
            json.text("GroupId", "");
            json.text("Name", folder);
        });
        json.objects("Parts", rig.parts, [&](const Shared<Part> &part) {
            json.text("Id", part->id);
            json.text("Name", part->name.empty() ? part->id : part->name);
        });
    });
    return json.take();
}

} // namespace furiko
