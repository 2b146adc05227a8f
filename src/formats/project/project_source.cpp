#include "project/project_model.h"

#include "furiko/core/text.h"
#include "furiko/formats/archive/packed_folder.h"
#include "furiko/formats/cubism/model_files.h"
#include "furiko/formats/cubism/physics3.h"

#include <charconv>
#include <nlohmann/json.hpp>
#include <ranges>

namespace furiko {

namespace {

constexpr int sourceFileLimit = 2 * PackedFolder::fileLimit;
constexpr int identityLimit = 400'000;
constexpr std::array<std::string_view, 4> identityKindNames{"part", "deformer", "mesh", "parameter"};

Json storeFiles(const ModelSource::Files &files, std::vector<NamedBytes> &entries)
{
    Json list = Json::array();
    for (const auto &[name, bytes] : files) {
        const char *ending = nameEndsWith(pathFromUtf8(name), ".png") ? ".png" : "";
        entries.push_back({"source/" + std::to_string(entries.size()) + ending, *bytes});
        list.push_back({{"name", name}, {"file", entries.back().name}});
    }
    return list;
}

ModelSource::Files restoreFiles(const JsonNode &node, std::string_view key, ProjectEntries &entries)
{
    ModelSource::Files files;
    for (const JsonNode &file : node.elementsOf(key, sourceFileLimit))
        files[plainName(file["name"].toText())] = entries.read(file["file"], modelSizeLimit);
    return files;
}

/// A project before version 5 does not say whether its model came from a zip. One that has no folder did,
/// unless Furiko made up its model3.json for a bare moc3.
bool hasGuessedManifest(const ModelSource &source)
{
    const auto names = std::views::keys(source.files);
    return *source.files.at(source.manifest)
           == guessedManifest(ModelFiles(source).manifest().moc, std::vector(names.begin(), names.end()));
}

} // namespace

Json storeSource(const ModelSource &source, std::vector<NamedBytes> &entries)
{
    Json json{{"model3", source.manifest},
              {"files", storeFiles(source.files, entries)},
              {"bundled", storeFiles(source.bundled, entries)},
              {"unrepaired", storeFiles(source.unrepaired, entries)},
              {"folder_in_zip", source.folderInZip ? Json(*source.folderInZip) : Json()},
              {"renamed_parameters", source.renamedParameters}};
    for (const Identity &own : source.identities)
        json["identities"].push_back({{"kind", identityKindNames[own.kind]},
                                      {"id", own.id},
                                      {"uuid", own.uuid},
                                      {"name", own.name},
                                      {"locked", own.isLocked}});
    return json;
}

ModelSource restoreSource(const JsonNode &node, bool hasNoFolder, ProjectEntries &entries, Pixels pixels)
{
    ModelSource source{.manifest = node["model3"].toText(),
                       .files = restoreFiles(node, "files", entries),
                       .bundled = restoreFiles(node, "bundled", entries),
                       .unrepaired = restoreFiles(node, "unrepaired", entries),
                       .folder = entries.file};
    if (!source.files.contains(source.manifest))
        node["model3"].fail(badProjectValue, {source.manifest});
    if (const std::optional<JsonNode> folder = node.find("folder_in_zip")) {
        source.folderInZip = folder->toText();
        if (leadsOutside(plainName(folder->toText())))
            folder->fail(badProjectValue, {folder->toText()});
    } else if (!node.find("bundled") && hasNoFolder && !hasGuessedManifest(source)) {
        source.folderInZip = "";
    }
    for (const std::string &id : node["renamed_parameters"].keys())
        source.renamedParameters[id] = node["renamed_parameters"][id].toText();
    for (const JsonNode &own : node.elementsOf("identities", identityLimit))
        source.identities.push_back({static_cast<Identity::Kind>(own["kind"].toChoice(identityKindNames)),
                                     own["id"].toText(), own["uuid"].toText(), own["name"].toText(),
                                     own["locked"].toBool()});
    // Before version 5 a repaired file was only named, so it stands in for what it was.
    for (const JsonNode &name : node.elementsOf("repaired", sourceFileLimit)) {
        if (source.files.contains(name.toText()))
            source.unrepaired.emplace(name.toText(), source.files.at(name.toText()));
    }
    std::erase_if(source.unrepaired, [&](const auto &file) { return !source.files.contains(file.first); });
    Diagnostics toldBefore;
    return readModelFiles(std::move(source), pixels, toldBefore);
}

void storeFolderMemory(const ModelLink &link, Json &model, std::vector<NamedBytes> &entries)
{
    const auto store = [&](const char *key, const std::optional<Shared<PhysicsSet>> &physics) {
        if (physics)
            model[key] =
                entries.emplace_back(NamedBytes{std::string("folder/") + key, writePhysics3(**physics)}).name;
    };
    if (link.physicsAsRead || !link.source)
        store("read_physics", link.physicsAsRead);
    else if (!link.isOwned) // Otherwise the project holds that file.
        store("read_physics", (*link.source)->physics.value_or(PhysicsSet()));
    store("written_physics", link.memory->writtenPhysics);
    store("untuned_physics", link.memory->untunedPhysics);
    for (const auto &[name, hash] : link.memory->written)
        model["written"][name] = std::to_string(hash);
}

void restoreFolderMemory(const JsonNode &model, ProjectEntries &entries, ModelLink &link)
{
    const auto restore = [&](const char *key) -> std::optional<Shared<PhysicsSet>> {
        Diagnostics toldBefore;
        if (const std::optional<JsonNode> name = model.find(key))
            return readPhysics3(entries.read(*name, physics3SizeLimit), entries.file, toldBefore);
        return std::nullopt;
    };
    link.physicsAsRead = restore("read_physics");
    FolderMemory memory{.writtenPhysics = restore("written_physics"),
                        .untunedPhysics = restore("untuned_physics")};
    if (const std::optional<JsonNode> written = model.find("written")) {
        for (const std::string &name : written->keys()) {
            const std::string &hash = (*written)[name].toText();
            std::from_chars(hash.data(), hash.data() + hash.size(), memory.written[name]);
        }
    }
    link.memory = std::move(memory);
}

} // namespace furiko
