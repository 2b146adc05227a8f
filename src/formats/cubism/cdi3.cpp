#include "furiko/formats/cubism/cdi3.h"

#include "cubism/cubism_json.h"
#include "furiko/formats/text/json.h"

#include <algorithm>
#include <unordered_map>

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

} // namespace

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
