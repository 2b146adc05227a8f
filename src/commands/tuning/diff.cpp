#include "furiko/commands/diff.h"

#include "arguments/arguments.h"
#include "furiko/commands/measures.h"
#include "furiko/document/pairing.h"

namespace furiko {

namespace {

std::vector<Group> groupsOf(const Document &document)
{
    std::vector<Group> groups;
    std::ranges::transform(document.groups, std::back_inserter(groups),
                           [](const Shared<GroupEntry> &entry) { return *entry->group; });
    return groups;
}

/// Without what makes no difference to anyone: its number, a name that is only that, and what runtimes do not
/// read.
GroupEntry comparable(const GroupEntry &entry)
{
    Group group = *entry.group;
    if (group.name == group.id || group.name.find_first_not_of("0123456789 ") == std::string::npos)
        group.name.clear();
    group.id.clear();
    group.root = {};
    for (Segment &segment : group.segments)
        segment.position = {};
    return {.group = std::move(group), .enabled = entry.enabled};
}

void tellFeel(Json &entry, const Feel &before, const Feel &after)
{
    constexpr std::array sentences{"swings once in %1 s, was %2 s", "settles in %1 s, was %2 s",
                                   "peaks after %1 s, was %2 s", "reaches %1%, was %2%"};
    std::string summary;
    for (std::size_t i = 0; i < sentences.size(); ++i) {
        const NamedMeasure &named = namedMeasures[i];
        const std::optional<float> &old = before[named.measure];
        const std::optional<float> &now = after[named.measure];
        entry["feel"][named.name] = {{"before", amountJson(old)}, {"after", amountJson(now)}};
        const auto figure = [&](std::optional<float> value) {
            return value ? formatFixed(*value, named.measure == Measure::Peak ? 0 : 2) : "∞";
        };
        if (old != now && !(old && meets(now, *old)))
            summary +=
                (summary.empty() ? "" : "; ") + describe(Phrase(sentences[i], {figure(now), figure(old)}));
    }
    entry["summary"] =
        entry["name"].get<std::string>() + ' ' + (summary.empty() ? "feels the same" : summary);
}

} // namespace

Json diffJson(const Document &before, const Document &after, Progress &progress)
{
    const Status statusBefore(before);
    const Status statusAfter(after);
    const std::vector<std::optional<int>> earlier = pairGroups(groupsOf(after), groupsOf(before));
    Json json{{"groups", Json::array()}};
    const auto add = [&](const Group &group, const char *change) -> Json & {
        return json["groups"].emplace_back(
            Json{{"id", group.id}, {"name", group.label()}, {"change", change}});
    };
    for (int i = 0; i < after.groupCount(); ++i) {
        progress.report(static_cast<double>(i) / after.groupCount());
        const GroupEntry &now = *after.groups[i];
        if (!earlier[i]) {
            add(*now.group, "added");
            continue;
        }
        const GroupEntry &old = *before.groups[*earlier[i]];
        if (comparable(old) == comparable(now))
            continue;
        Json &entry = add(*now.group, "changed");
        entry["was"] = old.group->id;
        entry["values"] = Json::array();
        for (const Phrase &change : changesBetween(comparable(old), comparable(now)))
            entry["values"].push_back(describe(change));
        tellFeel(entry, measureFeel(GroupWithUpstream(before, statusBefore, old.key)),
                 measureFeel(GroupWithUpstream(after, statusAfter, now.key)));
    }
    for (int i = 0; i < before.groupCount(); ++i) {
        if (std::ranges::count(earlier, i) == 0)
            add(*before.groups[i]->group, "removed");
    }
    if (before.fps != after.fps)
        json["fps"] = {{"before", toJson(before.fps)}, {"after", toJson(after.fps)}};
    return json;
}

Command diffCommand()
{
    return {.name = "diff",
            .label = FURIKO_TEXT("Compare"),
            .description = "Tell what changed in the physics since another file, in the numbers and in the "
                           "feel. Groups are paired by what they drive; unchanged ones are left out.",
            .effect = Command::Reads,
            .pace = Command::Slow,
            .inputSchema = object({{"path*", text("The earlier file")}}),
            .outputSchema = result(
                {{"groups*", list({}, result({{"id*", text()}, {"name*", text()}, {"change*", text()}}))}}),
            .run = [](const Call &call) -> Result<Outcome> {
                return Outcome{diffJson(refusingDamage(openFile(pathArgument(call), Pixels::Skip)).document,
                                        call.document, call.progress)};
            }};
}

} // namespace furiko
