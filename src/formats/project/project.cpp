#include "furiko/formats/project/project.h"

#include "furiko/core/text.h"
#include "furiko/document/model_edits.h"
#include "furiko/document/takes.h"
#include "furiko/formats/cubism/motion3.h"
#include "furiko/formats/project/group_json.h"
#include "furiko/formats/project/recipe_json.h"
#include "project/project_model.h"
#include "text/readable.h"

#include <nlohmann/json.hpp>
#include <unordered_set>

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
constexpr int largestKey = 1'000'000'000;

Json vertexToJson(const Segment &vertex)
{
    Json json = toJson(vertex);
    json["position"] = pointToJson(vertex.position);
    return json;
}

Segment vertexFromJson(const JsonNode &node)
{
    Segment vertex = readSegment(node);
    vertex.position = pointFromJson(node["position"]);
    return vertex;
}

Json groupToJson(const Group &group)
{
    Json segments = Json::array();
    for (const Segment &segment : group.segments)
        segments.push_back(vertexToJson(segment));
    return {{"id", group.id},
            {"name", group.name},
            {"inputs", toJson(group.inputs)},
            {"outputs", toJson(group.outputs)},
            {"root", vertexToJson(group.root)},
            {"segments", std::move(segments)},
            {"normalization", toJson(group.position, group.angle)}};
}

Group groupFromJson(const JsonNode &node)
{
    Group group{.id = node["id"].toText(),
                .name = node["name"].toText(),
                .inputs = readInputs(node["inputs"]),
                .outputs = readOutputs(node["outputs"]),
                .root = vertexFromJson(node["root"]),
                .position = readNormalization(node["normalization"]["position"]),
                .angle = readNormalization(node["normalization"]["angle"])};
    for (const JsonNode &segment : node["segments"].elements(limits::segments))
        group.segments.push_back(vertexFromJson(segment));
    return group;
}

Json entryToJson(const GroupEntry &entry)
{
    Json json{{"key", static_cast<int>(entry.key)},
              {"origin", originName(entry.origin)},
              {"enabled", entry.enabled},
              {"free_wiring", entry.freeWiring},
              {"group", groupToJson(*entry.group)}};
    if (entry.isModified())
        json["generated"] = groupToJson(**entry.generated);
    return json;
}

GroupEntry entryFromJson(const JsonNode &node, std::unordered_set<int> &keys)
{
    const int key = node["key"].toInt();
    if (key < 1 || key > largestKey || !keys.insert(key).second)
        node["key"].fail(badProjectValue, {std::to_string(key)});
    const std::optional<Origin> origin = originFromName(node["origin"].toText());
    if (!origin)
        node["origin"].fail(badProjectValue, {node["origin"].toText()});

    GroupEntry entry{.key = GroupKey{key},
                     .origin = *origin,
                     .group = groupFromJson(node["group"]),
                     .enabled = node["enabled"].toBool(),
                     .freeWiring = node["free_wiring"].toBool()};
    if (entry.origin != Origin::Custom) {
        const std::optional<JsonNode> generated = node.find("generated");
        entry.generated = generated ? groupFromJson(*generated) : entry.group;
    }
    return entry;
}

Json deliveryToJson(const Delivery &delivery)
{
    Json json{{"intended", Json::array()}};
    if (delivery.target)
        json["target"] = deliveryTargetNames[static_cast<int>(*delivery.target)];
    if (delivery.coreVersion)
        json["core_version"] = toJson(*delivery.coreVersion);
    for (const FindingKey &key : delivery.intended) {
        json["intended"].push_back({{"code", key.code}, {"subject", key.subject}});
        if (key.group)
            json["intended"].back()["group"] = static_cast<int>(*key.group);
    }
    return json;
}

Delivery deliveryFromJson(const JsonNode &node, const std::unordered_set<int> &keys)
{
    Delivery delivery;
    if (const std::optional<JsonNode> target = node.find("target"))
        delivery.target = static_cast<DeliveryTarget>(target->toChoice(deliveryTargetNames));
    if (const std::optional<JsonNode> version = node.find("core_version"))
        delivery.coreVersion = version->toFloat(Delivery::oldestCore, Delivery::newestCore);
    for (const JsonNode &key : node.elementsOf("intended", Delivery::intendedLimit)) {
        const std::optional<JsonNode> group = key.find("group");
        if (group && !keys.contains(group->toInt()))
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
        .fps = root["fps"].toFloat(),
        .forces = {pointFromJson(root["forces"]["gravity"]), pointFromJson(root["forces"]["wind"])},
        .parameters = readParameters(root["parameters"])};
    if (document.fps < 0 || document.fps > limits::fps)
        root["fps"].fail(badProjectValue, {formatNumber(document.fps)});
    ProjectEntries entries(archive, file, projectSizeLimit);
    if (const std::optional<JsonNode> model = root.find("model")) {
        const std::optional<JsonNode> own = model->find("own");
        document.model.emplace();
        if (!own || model->find("path"))
            document.model->manifest = pathFromUtf8((*model)["path"].toText());
        if (own) {
            if (const std::optional<JsonNode> source = model->find("source"))
                document.model->source = restoreSource(*source, entries, pixels);
            document = withModel(
                document, restoreModel(*own, document.modelSource(), *document.parameters, entries, pixels));
            document.recipes = recipesFromJson(root["recipes"], *document.loadedModel());
        }
    }
    std::unordered_set<int> keys;
    for (const JsonNode &entry : root["groups"].elements(limits::groups))
        document.groups.emplace_back(entryFromJson(entry, keys));

    if (const std::optional<JsonNode> delivery = root.find("delivery"))
        document.delivery = deliveryFromJson(*delivery, keys);

    for (const JsonNode &node : root.elementsOf("takes", limits::takes)) {
        Motion take = readMotion3(entries.read(node["file"], motion3SizeLimit), file);
        take.name = node["name"].toText();
        document = orThrow(addTake(std::move(document), std::move(take)));
    }
    return document;
}

std::string writeProject(const Document &document, const std::filesystem::path &file)
{
    const bool holdsSource = document.modelSource() && document.model->isOwned;
    const bool hasDelivery = *document.delivery != Delivery();
    Json root{{"format", formatName},
              {"version", holdsSource || hasDelivery ? 2 : 1},
              {"fps", toJson(document.fps)}};
    root["forces"] = {{"gravity", pointToJson(document.forces.gravity)},
                      {"wind", pointToJson(document.forces.wind)}};
    if (document.model && !document.model->manifest.empty())
        root["model"] = {{"path", toUtf8(document.model->manifest)}};
    root["parameters"] = toJson(*document.parameters);
    Json &groups = root["groups"] = Json::array();
    for (const Shared<GroupEntry> &entry : document.groups)
        groups.push_back(entryToJson(*entry));

    std::vector<NamedBytes> entries{{mainEntry}};
    for (const Shared<Take> &take : document.takes) {
        entries.push_back({"takes/" + std::to_string(entries.size()) + ".motion3.json", writeMotion3(*take)});
        root["takes"].push_back({{"name", take->name}, {"file", entries.back().name}});
    }
    if (document.model && document.model->isOwned) {
        root["model"]["own"] = storeModel(*document.loadedModel(), document.modelSource(), entries);
        root["recipes"] = recipesToJson(*document.recipes);
    }
    if (holdsSource)
        root["model"]["source"] = storeSource(*document.modelSource(), entries);
    if (hasDelivery)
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
