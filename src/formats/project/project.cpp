#include "furiko/formats/project/project.h"

#include "furiko/core/text.h"
#include "furiko/document/model_edits.h"
#include "furiko/document/takes.h"
#include "furiko/formats/cubism/moc3.h"
#include "furiko/formats/project/fields.h"
#include "furiko/formats/vts/vtube_json.h"
#include "project/project_groups.h"
#include "project/project_model.h"
#include "text/readable.h"

#include "furiko/model/take.h"
#include <nlohmann/json.hpp>

namespace furiko {

namespace {

constexpr Message notProject{Severity::Error, "wrong-kind", FURIKO_TEXT("this is not a Furiko project")};
constexpr Message newerProject{
    Severity::Error, "newer-version",
    FURIKO_TEXT("the project has format version %1, but this Furiko reads up to version %2; update Furiko")};

constexpr Message projectTooLarge{
    Severity::Error, "too-large",
    FURIKO_TEXT("the project is too large to be opened again; the limit is %1 MB")};

constexpr const char *mainEntry = "project.json";
constexpr const char *formatName = "furiko-project";
constexpr std::uintmax_t projectJsonLimit = 256 * megabyte;

Json deliveryToJson(const Delivery &delivery)
{
    Json json{{"intended", Json::array()}};
    if (delivery.target)
        json["target"] = deliveryTargetNames[static_cast<int>(*delivery.target)];
    if (delivery.coreVersion)
        json["core_version"] = toJson(*delivery.coreVersion);
    if (!delivery.files.empty())
        json["files"] = delivery.files;
    for (const Region &region : delivery.regions)
        json["keep_out"].push_back(
            {{"name", region.name}, {"centre", toJson(region.centre)}, {"radii", toJson(region.radii)}});
    for (const FindingKey &key : delivery.intended) {
        json["intended"].push_back({{"code", key.code}, {"subject", key.subject}});
        if (key.group)
            json["intended"].back()["group"] = static_cast<int>(*key.group);
    }
    return json;
}

Delivery deliveryFromJson(const JsonNode &node, const Document &document)
{
    Delivery delivery;
    if (const std::optional<JsonNode> target = node.find("target"))
        delivery.target = static_cast<DeliveryTarget>(target->toChoice(deliveryTargetNames));
    if (const std::optional<JsonNode> version = node.find("core_version"))
        delivery.coreVersion = version->toFloat(Delivery::oldestCore, Delivery::newestCore);
    if (const std::optional<JsonNode> files = node.find("files")) {
        for (const std::string &name : files->keys())
            delivery.files[name] = (*files)[name].toBool();
    }
    for (const JsonNode &region : node.elementsOf("keep_out", Region::most))
        delivery.regions.push_back({region["name"].toText(), storedValue<Vec2>(region["centre"]),
                                    storedValue<Vec2>(region["radii"])});
    for (const JsonNode &key : node.elementsOf("intended", Delivery::intendedLimit)) {
        const std::optional<JsonNode> group = key.find("group");
        if (group && !document.find(GroupKey{group->toInt()}))
            group->fail(badProjectValue, {std::to_string(group->toInt())});
        delivery.intended.insert({key["code"].toText(),
                                  group ? std::optional(GroupKey{group->toInt()}) : std::nullopt,
                                  key["subject"].toText()});
    }
    return delivery;
}

void checkVersion(const JsonNode &root)
{
    if (root.textOr("format") != formatName)
        root.fail(notProject);
    const int version = root["version"].toInt();
    if (version > projectVersion)
        root.fail(newerProject, {std::to_string(version), std::to_string(projectVersion)});
    if (version < 1)
        root["version"].fail(badProjectValue, {std::to_string(version)});
}

} // namespace

bool holdsProject(std::string_view bytes, const std::filesystem::path &file)
{
    // Other programs have a project.json too.
    const ArchiveReader archive(bytes, file);
    return archive.contains(mainEntry)
           && archive.read(mainEntry, projectJsonLimit).find(formatName) != std::string::npos;
}

Document readProject(std::string_view bytes, const std::filesystem::path &file, Pixels pixels)
{
    if (!looksLikeZip(bytes))
        throw Error({notProject, {}, {file}});
    const ArchiveReader archive(bytes, file);
    if (!archive.contains(mainEntry))
        throw Error({notProject, {}, {file}});
    JsonFile json(archive.read(mainEntry, projectJsonLimit), file);
    const JsonNode root = json.root();
    checkVersion(root);

    Document document{
        .fps = fpsFromJson(root["fps"]),
        .forces = {storedValue<Vec2>(root["forces"]["gravity"]), storedValue<Vec2>(root["forces"]["wind"])},
        .parameters = readParameters(root["parameters"])};

    ProjectEntries entries(archive, file, root["version"].toInt(), projectSizeLimit);
    if (const std::optional<JsonNode> model = root.find("model")) {
        const std::optional<JsonNode> own = model->find("own");
        document.model.emplace();
        if (!own || model->find("path"))
            document.model->manifest = pathFromUtf8((*model)["path"].toText());
        document.model->bareMoc3 = pathFromUtf8(model->textOr("moc3_path"));
        document.model->master = pathFromUtf8(model->textOr("cmo3_path"));
        document.model->masterExport = pathFromUtf8(model->textOr("export_path"));
        restoreFolderMemory(*model, entries, *document.model);
        if (own) {
            if (const std::optional<JsonNode> source = model->find("source"))
                document.model->source =
                    restoreSource(*source, document.model->entry().empty(), entries, pixels);
            document = withModel(
                document, restoreModel(*own, document.modelSource(), *document.parameters, entries, pixels));
            Generators generators = generatorsFromJson(root["recipes"], *document.loadedModel());
            if (const std::optional<JsonNode> automatic = root["recipes"].find("automatic"))
                generators.automatic = readMoc3(entries.read(*automatic, moc3SizeLimit), file);
            document.generators = std::move(generators);
        }
    }
    document.groups = entriesFromJson(root["groups"]);
    if (const std::optional<JsonNode> revisions = root.find("revisions"))
        document.revisions = revisionsFromJson(*revisions);
    if (const std::optional<JsonNode> vts = root.find("vts"))
        document.vtsEdit = VtsEdit{readVtube((*vts)["base"]), readVtube((*vts)["edited"])};

    if (const std::optional<JsonNode> delivery = root.find("delivery"))
        document.delivery = deliveryFromJson(*delivery, document);

    for (const Shared<Take> &take : restoreMotions(root.elementsOf("takes", limits::takes), nullptr, entries))
        document = orThrow(addTake(std::move(document), *take));
    return document;
}

std::string writeProject(const Document &document, const std::filesystem::path &file)
{
    Json root{{"format", formatName}, {"version", projectVersion}, {"fps", toJson(document.fps)}};
    root["forces"] = {{"gravity", toJson(document.forces.gravity)}, {"wind", toJson(document.forces.wind)}};
    if (document.model && !document.model->entry().empty())
        root["model"] = {
            {document.model->manifest.empty() ? "moc3_path" : "path", toUtf8(document.model->entry())}};
    if (document.model && !document.model->master.empty())
        root["model"]["cmo3_path"] = toUtf8(document.model->master);
    if (document.model && !document.model->masterExport.empty())
        root["model"]["export_path"] = toUtf8(document.model->masterExport);
    root["parameters"] = toJson(document.parameters->list());
    root["groups"] = entriesToJson(document.groups);
    if (!document.revisions.empty())
        root["revisions"] = revisionsToJson(document.revisions);
    if (const std::optional<Shared<VtsEdit>> &vts = document.vtsEdit)
        root["vts"] = {{"base", vtubeJson((*vts)->base)}, {"edited", vtubeJson((*vts)->edited)}};

    std::vector<NamedBytes> entries{{mainEntry}};
    if (!document.takes.empty())
        root["takes"] = storeMotions(document.takes, nullptr, entries);
    if (document.model && document.model->isOwned) {
        root["model"]["own"] = storeModel(*document.loadedModel(), document.modelSource(), entries);
        root["recipes"] = generatorsToJson(*document.generators);
        if (const std::optional<Shared<Rig>> &automatic = document.generators->automatic)
            root["recipes"]["automatic"] =
                entries.emplace_back(NamedBytes{"model/automatic.moc3", writeMoc3(**automatic)}).name;
    }
    if (root.contains("model"))
        storeFolderMemory(*document.model, root["model"], entries);
    if (document.modelSource() && document.model->isOwned)
        root["model"]["source"] = storeSource(*document.modelSource(), entries);
    if (*document.delivery != Delivery())
        root["delivery"] = deliveryToJson(*document.delivery);
    entries.front().bytes = requireReadable(jsonText(root), projectJsonLimit, JsonFile::valueLimit);

    std::uintmax_t size = 0;
    for (const NamedBytes &entry : entries)
        size += entry.bytes.size();
    if (size > projectSizeLimit)
        throw Error({projectTooLarge, {std::to_string(projectSizeLimit / megabyte)}, {file}});
    return writeArchive(entries, file);
}

} // namespace furiko
