#include "furiko/commands/reports.h"

#include "furiko/core/text.h"
#include "furiko/document/group_edits.h"
#include "furiko/formats/project/group_json.h"

#include "furiko/model/motion.h"
#include <nlohmann/json.hpp>

namespace furiko {

namespace {

constexpr Message unknownGroup{
    Severity::Error, "unknown-group",
    FURIKO_TEXT("no group has the id %1; give an id that inspect lists, or #1 to #%2")};
constexpr Message ambiguousGroup{
    Severity::Error, "ambiguous-group",
    FURIKO_TEXT("the id %1 is ambiguous; give the group's number, such as #%2 or #%3")};

} // namespace

GroupKey groupNamed(const Document &document, const std::string &id)
{
    const double number = id.starts_with('#') ? parseNumber(id.substr(1)).value_or(0) : 0;
    if (number >= 1 && number <= document.groupCount() && id == '#' + formatFixed(number, 0))
        return document.groups[static_cast<int>(number) - 1]->key;
    std::vector<GroupKey> found;
    for (const Shared<GroupEntry> &entry : document.groups) {
        if (entry->group->id == id)
            found.push_back(entry->key);
    }
    if (found.size() == 1)
        return found.front();
    if (found.empty())
        throw Error({unknownGroup, {id, std::to_string(document.groupCount())}});
    throw Error({ambiguousGroup,
                 {id, std::to_string(*document.indexOf(found[0]) + 1),
                  std::to_string(*document.indexOf(found[1]) + 1)}});
}

Json groupJson(const Document &document, const Status &statuses, int index)
{
    const GroupEntry &entry = *document.groups[index];
    const GroupStatus &status = statuses[index];
    const Group &group = *entry.group;
    Json json{{"id", group.id},
              {"name", group.name},
              {"origin", originName(entry.origin)},
              {"enabled", entry.enabled},
              {"active", status.isActive()}};
    if (status.state == GroupState::Invalid)
        json["issue"] = describe(*status.issue);
    else if (status.isActive() && status.issue)
        json["warning"] = describe(*status.issue);
    if (status.replacedBy)
        json["replaced_by"] = document.find(*status.replacedBy)->group->id;
    json["modified"] = entry.isModified();
    json["free_wiring"] = entry.freeWiring;
    if (!entry.folder.empty())
        json["folder"] = entry.folder;
    if (entry.family) {
        json["family"] = {{"master", document.find(entry.family->master)->group->id},
                          {"overrides", Json::array()}};
        for (std::size_t i = 0; i < segmentFieldNames.size(); ++i) {
            if (entry.family->overrides[i])
                json["family"]["overrides"].push_back(segmentFieldNames[i]);
        }
    }
    json["inputs"] = toJson(group.inputs);
    json["outputs"] = toJson(group.outputs);
    json["segments"] = toJson(group.segments);
    json["normalization"] = toJson(group.position, group.angle);
    return json;
}

std::string groupNumber(const Document &document, GroupKey key)
{
    return '#' + std::to_string(*document.indexOf(key) + 1);
}

Json poseArguments(const ParameterTable &table, std::span<const float> pose)
{
    Json values = Json::object();
    for (int i = 0; i < table.size(); ++i) {
        if (pose[i] != table[i].defaultValue)
            values[table[i].id] = toJson(pose[i]);
    }
    return values;
}

Json inspectJson(const Document &document)
{
    const Status status(document);
    Json groups = Json::array();
    for (int i = 0; i < document.groupCount(); ++i)
        groups.push_back(groupJson(document, status, i));
    Json takes = Json::array();
    for (const Shared<Take> &take : document.takes)
        takes.push_back({{"name", take->name}, {"duration", toJson(take->duration)}});
    Json revisions = Json::array();
    for (const Shared<Revision> &revision : document.revisions)
        revisions.push_back({{"name", revision->name}});
    return {{"fps", toJson(document.fps)},
            {"parameters", toJson(*document.parameters)},
            {"groups", std::move(groups)},
            {"takes", std::move(takes)},
            {"revisions", std::move(revisions)}};
}

} // namespace furiko
