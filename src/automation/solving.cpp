#include "furiko/automation/solving.h"

#include "furiko/core/text.h"
#include "furiko/formats/group_json.h"

#include <nlohmann/json.hpp>

namespace furiko {

namespace {

constexpr Message noWish{Severity::Error, "usage",
                         FURIKO_TEXT("give at least one of period, settle, lag and peak")};
constexpr Message nothingSwings{Severity::Error, "never-moves",
                                FURIKO_TEXT("no output of “%1” moves, so there is nothing to tune")};

Json amountJson(std::optional<float> value)
{
    return value && std::isfinite(*value) ? toJson(rounded(*value, 3)) : Json();
}

} // namespace

TuningReport tuneGroup(const Document &document, GroupKey key, const Feel &wish)
{
    if (wish == Feel())
        throw Error({noWish});
    const Feel before = measureFeel(Excerpt(document, Status(document), key));
    if (before == Feel())
        throw Error({nothingSwings, {document.find(key)->group->label()}});
    return {tuneFeel(document, key, wish), before};
}

Json tuningJson(const TuningReport &report, GroupKey key)
{
    Json json{{"group", report.document.find(key)->group->id}, {"met", report.isMet}};
    for (const auto &[measure, name, most] : namedMeasures)
        json[name] = {{"before", amountJson(report.before[measure])},
                      {"asked", amountJson(report.wish[measure])},
                      {"reached", amountJson(report.reached[measure])}};
    return json;
}

Json retimingJson(const Retiming &retiming)
{
    Json groups = Json::array();
    for (const Retiming::Outcome &outcome : retiming.groups)
        groups.push_back({{"id", retiming.document.find(outcome.key)->group->id},
                          {"refitted", outcome.isRefitted},
                          {"error_unfitted", amountJson(outcome.unfitted)},
                          {"error", amountJson(outcome.error)}});
    return {{"fps", toJson(retiming.document.fps)}, {"groups", std::move(groups)}};
}

} // namespace furiko
