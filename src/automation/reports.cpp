#include "furiko/automation/reports.h"

#include "furiko/core/text.h"
#include "furiko/formats/group_json.h"
#include "furiko/tuning/delivery.h"

#include <nlohmann/json.hpp>

namespace furiko {

namespace {

constexpr Message unknownGroup{
    Severity::Error, "unknown-group",
    FURIKO_TEXT("no group has the id %1; give an id that inspect lists, or #1 to #%2")};
constexpr Message ambiguousGroup{
    Severity::Error, "ambiguous-group",
    FURIKO_TEXT("the id %1 is ambiguous; give the group's number, such as #%2 or #%3")};

Json inspectGroup(const Document &document, const GroupEntry &entry, const GroupStatus &status)
{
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
    json["inputs"] = toJson(group.inputs);
    json["outputs"] = toJson(group.outputs);
    json["segments"] = toJson(group.segments);
    json["normalization"] = toJson(group.position, group.angle);
    return json;
}

} // namespace

GroupKey groupNamed(const Document &document, const std::string &id)
{
    std::vector<GroupKey> found;
    for (int i = 0; i < document.groupCount(); ++i) {
        if (id == "#" + std::to_string(i + 1))
            return document.groups[i]->key;
        if (document.groups[i]->group->id == id)
            found.push_back(document.groups[i]->key);
    }
    if (found.size() == 1)
        return found.front();
    if (found.empty())
        throw Error({unknownGroup, {id, std::to_string(document.groupCount())}});
    throw Error({ambiguousGroup,
                 {id, std::to_string(*document.indexOf(found[0]) + 1),
                  std::to_string(*document.indexOf(found[1]) + 1)}});
}

Json inspectJson(const Document &document)
{
    const Status status(document);
    Json groups = Json::array();
    for (int i = 0; i < document.groupCount(); ++i)
        groups.push_back(inspectGroup(document, *document.groups[i], status[i]));
    Json takes = Json::array();
    for (const Shared<Take> &take : document.takes)
        takes.push_back({{"name", take->name}, {"duration", toJson(take->duration)}});
    return {{"fps", toJson(document.fps)},
            {"parameters", toJson(*document.parameters)},
            {"groups", std::move(groups)},
            {"takes", std::move(takes)}};
}

std::vector<Finding> findingsOf(const Opened &opened)
{
    std::vector<Finding> findings;
    for (const Diagnostic &note : opened.notes)
        findings.push_back({note});
    Progress unwatched;
    for (Finding &finding : checkDelivery(opened.document, unwatched))
        findings.push_back(std::move(finding));
    std::ranges::stable_sort(findings, std::greater(),
                             [](const Finding &f) { return f.diagnostic.message.severity; });
    return findings;
}

Json findingsJson(const Document &document, const std::vector<Finding> &findings)
{
    Json list = Json::array();
    for (const Finding &finding : findings) {
        const Message &message = finding.diagnostic.message;
        Json json{{"severity", severityName(message.severity)}, {"code", message.code}};
        if (finding.group)
            json["group"] = document.find(*finding.group)->group->id;
        json["message"] = describe(withGroupName(finding, document));
        if (finding.moment) {
            json["take"] = finding.moment->take->name;
            json["time"] = toJson(rounded(finding.moment->time, 2));
        }
        list.push_back(std::move(json));
    }
    return {{"findings", std::move(list)}};
}

} // namespace furiko
