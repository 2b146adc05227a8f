#include "project/project_groups.h"

#include "furiko/core/text.h"
#include "furiko/document/families.h"
#include "furiko/document/revisions.h"
#include "furiko/formats/project/fields.h"
#include "project/project_model.h"

#include <nlohmann/json.hpp>

#include <map>

namespace furiko {
namespace {

constexpr int largestKey = 1'000'000'000;

Json vertexToJson(const Segment &vertex)
{
    Json json = toJson(vertex);
    json["position"] = toJson(vertex.position);
    return json;
}

Segment vertexFromJson(const JsonNode &node)
{
    auto vertex = storedValue<Segment>(node);
    vertex.position = storedValue<Vec2>(node["position"]);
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
    const InputPreset inputs = readInputPreset(node);
    Group group{.id = node["id"].toText(),
                .name = node["name"].toText(),
                .inputs = inputs.inputs,
                .outputs = storedValue<std::vector<Output>>(node["outputs"], nullptr, limits::wires),
                .root = vertexFromJson(node["root"]),
                .position = inputs.position,
                .angle = inputs.angle};
    for (const JsonNode &segment : node["segments"].elements(limits::segments))
        group.segments.push_back(vertexFromJson(segment));
    return group;
}

Json familyToJson(const FamilyLink &link)
{
    Json json{{"master", static_cast<int>(link.master)}, {"spread", toJson(link.spread)}};
    for (std::size_t i = 0; i < segmentFieldNames.size(); ++i)
        json[segmentFieldNames[i]] = {{"ratio", toJson(link.ratios[i])}, {"override", link.overrides[i]}};
    return json;
}

FamilyLink familyFromJson(const JsonNode &node)
{
    FamilyLink link{GroupKey{node["master"].toInt()}, node["spread"].toFloat(0, widestSpread)};
    for (std::size_t i = 0; i < segmentFieldNames.size(); ++i) {
        link.ratios[i] = node[segmentFieldNames[i]]["ratio"].toFloat();
        link.overrides[i] = node[segmentFieldNames[i]]["override"].toBool();
    }
    return link;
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
    if (!entry.folder.empty())
        json["folder"] = entry.folder;
    if (entry.family)
        json["family"] = familyToJson(*entry.family);
    if (entry.kind)
        json["kind"] = groupKindNames[static_cast<int>(*entry.kind)];
    if (entry.isLocked)
        json["locked"] = true;
    if (const auto &[amount, speed, bounce] = entry.adjusted; entry.adjusted != Adjustment())
        json["adjusted"] = {{"amount", toJson(amount)}, {"speed", toJson(speed)}, {"bounce", toJson(bounce)}};
    return json;
}

GroupEntry entryFromJson(const JsonNode &node)
{
    const int key = node["key"].toInt();
    if (key < 1 || key > largestKey)
        node["key"].fail(badProjectValue, {std::to_string(key)});
    const std::optional<Origin> origin = originFromName(node["origin"].toText());
    if (!origin)
        node["origin"].fail(badProjectValue, {node["origin"].toText()});

    GroupEntry entry{.key = GroupKey{key},
                     .origin = *origin,
                     .group = groupFromJson(node["group"]),
                     .enabled = node["enabled"].toBool(),
                     .freeWiring = node["free_wiring"].toBool(),
                     .folder = node.textOr("folder")};
    if (entry.origin != Origin::Custom) {
        const std::optional<JsonNode> generated = node.find("generated");
        entry.generated = generated ? groupFromJson(*generated) : entry.group;
    }
    if (const std::optional<JsonNode> family = node.find("family"))
        entry.family = familyFromJson(*family);
    if (const std::optional<JsonNode> kind = node.find("kind"))
        entry.kind = static_cast<GroupKind>(kind->toChoice(groupKindNames));
    if (const std::optional<JsonNode> locked = node.find("locked"))
        entry.isLocked = locked->toBool();
    if (const std::optional<JsonNode> total = node.find("adjusted")) {
        const auto factor = [&](const char *name) {
            return (*total)[name].toFloat(Adjustment::leastTotal, 1 / Adjustment::leastTotal);
        };
        entry.adjusted = {factor("amount"), factor("speed"), factor("bounce")};
    }
    return entry;
}

/// An element may be the key of one of `earlier`, in place of a group.
std::vector<Shared<GroupEntry>> readEntries(const JsonNode &list, const Document &earlier)
{
    const std::vector<JsonNode> nodes = list.elements(limits::groups);
    std::vector<Shared<GroupEntry>> entries;
    std::map<GroupKey, bool> followsMaster;
    for (const JsonNode &node : nodes) {
        const std::optional<int> same =
            node.isObject() ? std::nullopt : earlier.indexOf(GroupKey{node.toInt()});
        const GroupEntry &entry = *entries.emplace_back(same ? earlier.groups[*same] : entryFromJson(node));
        if (!followsMaster.emplace(entry.key, entry.family.has_value()).second)
            (same ? node : node["key"]).fail(badProjectValue, {std::to_string(static_cast<int>(entry.key))});
    }
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        const std::optional<FamilyLink> &link = entries[i]->family;
        if (link && (!followsMaster.contains(link->master) || followsMaster[link->master]))
            nodes[i].fail(badProjectValue, {std::to_string(static_cast<int>(link->master))});
    }
    return entries;
}

Json writeEntries(std::span<const Shared<GroupEntry>> entries, const Document &earlier)
{
    Json list = Json::array();
    for (const Shared<GroupEntry> &entry : entries) {
        const GroupEntry *same = earlier.find(entry->key);
        list.push_back(same && *same == *entry ? Json(static_cast<int>(entry->key)) : entryToJson(*entry));
    }
    return list;
}

} // namespace

Json entriesToJson(std::span<const Shared<GroupEntry>> entries)
{
    return writeEntries(entries, {});
}

std::vector<Shared<GroupEntry>> entriesFromJson(const JsonNode &list)
{
    return readEntries(list, {});
}

Json revisionsToJson(std::span<const Shared<Revision>> revisions)
{
    Json list = Json::array();
    Document earlier;
    for (const Shared<Revision> &revision : revisions) {
        list.push_back({{"name", revision->name},
                        {"fps", toJson(revision->fps)},
                        {"groups", writeEntries(revision->groups, earlier)}});
        earlier.groups = revision->groups;
    }
    return list;
}

std::vector<Shared<Revision>> revisionsFromJson(const JsonNode &list)
{
    Document document;
    for (const JsonNode &node : list.elements(limits::revisions)) {
        document.fps = fpsFromJson(node["fps"]);
        document.groups = readEntries(node["groups"], document);
        Result<Document> next = addRevision(std::move(document), node["name"].toText());
        if (!next)
            node["name"].fail(badProjectValue, {node["name"].toText()});
        document = std::move(*next);
    }
    return document.revisions;
}

float fpsFromJson(const JsonNode &node)
{
    const float fps = node.toFloat();
    if (fps < 0 || fps > limits::fps)
        node.fail(badProjectValue, {formatNumber(fps)});
    return fps;
}

} // namespace furiko
