#include "compare/sides.h"
#include "furiko/tuning/measures.h"

namespace furiko {
namespace {

/// docs/command-line.md promises the shape.
Json changeJson(const Comparison::Entry &entry)
{
    constexpr std::array changeNames{"added", "removed", "changed"};
    Json json{{"id", entry.id},
              {"name", entry.name},
              {"change", changeNames[static_cast<int>(entry.change)]},
              {"summary", describe(entry.summary)}};
    if (entry.change != Comparison::Change::Changed)
        return json;
    json["was"] = entry.earlierId;
    json["values"] = Json::array();
    for (const Phrase &value : entry.values)
        json["values"].push_back(describe(value));
    for (const NamedMeasure &named : namedMeasures) {
        if (named.measure != Measure::FirstPeak)
            json["feel"][named.name] = {{"before", amountJson(entry.before[named.measure])},
                                        {"after", amountJson(entry.after[named.measure])}};
    }
    return json;
}

Result<Outcome> runDiff(const Call &call)
{
    const auto [before, after] = sidesArgument(call);
    Outcome outcome{.result = {{"groups", Json::array()}},
                    .comparison = compare(before, after, call.progress)};
    for (const Comparison::Entry &entry : outcome.comparison->groups)
        outcome.result["groups"].push_back(changeJson(entry));
    if (outcome.comparison->rateChange)
        outcome.result["fps"] = {{"before", toJson(before.fps)}, {"after", toJson(after.fps)}};
    return outcome;
}

} // namespace

Command diffCommand()
{
    return {.name = "diff",
            .label = FURIKO_TEXT("Compare"),
            .description = "Tell what changed in the physics from A to B, in the numbers and in the feel. "
                           "Groups are paired by what they drive; unchanged ones are left out.",
            .effect = Command::Reads,
            .pace = Command::Slow,
            .inputSchema =
                object({{"a", sideSchema("By default as opened")}, {"b", sideSchema("By default as now")}}),
            .outputSchema = result(
                {{"groups*", list({}, result({{"id*", text()}, {"name*", text()}, {"change*", text()}}))}}),
            .run = runDiff};
}

} // namespace furiko
