#include "furiko/automation/reports.h"

#include "furiko/formats/group_json.h"

#include <nlohmann/json.hpp>

namespace furiko {

namespace {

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

Json inspectJson(const Document &document)
{
    const Status status(document);
    Json groups = Json::array();
    for (int i = 0; i < document.groupCount(); ++i)
        groups.push_back(inspectGroup(document, *document.groups[i], status[i]));
    return {{"fps", toJson(document.fps)},
            {"parameters", toJson(*document.parameters)},
            {"groups", std::move(groups)}};
}

std::vector<Finding> findingsOf(const Opened &opened)
{
    std::vector<Finding> findings;
    for (const Diagnostic &note : opened.notes)
        findings.push_back({note});
    for (Finding &finding : checkDocument(opened.document))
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
        list.push_back(std::move(json));
    }
    return {{"findings", std::move(list)}};
}

} // namespace furiko
