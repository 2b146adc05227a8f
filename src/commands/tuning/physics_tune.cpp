#include "arguments/arguments.h"
#include "furiko/tuning/measures.h"

namespace furiko {

namespace {

constexpr Message noWish{Severity::Error, "usage",
                         FURIKO_TEXT("give at least one of period, settle, lag and peak")};
constexpr Message nothingSwings{Severity::Error, "never-moves",
                                FURIKO_TEXT("no output of “%1” moves, so there is nothing to tune")};

Feel feelFrom(const std::optional<JsonNode> &node)
{
    Feel feel;
    for (const NamedMeasure &named : namedMeasures) {
        if (const std::optional<JsonNode> value = node ? node->find(named.name) : std::nullopt)
            feel[named.measure] = value->toFloat();
    }
    return feel;
}

/// For the first of the wishes.
Phrase tuningLabel(const Feel &wish, const Feel &before, const Feel &reached)
{
    for (const NamedMeasure &named : namedMeasures) {
        if (const Measure measure = named.measure; wish[measure] && before[measure] && reached[measure])
            return valueChange(named.label, rounded(*before[measure], 2), rounded(*reached[measure], 2));
    }
    return FURIKO_TEXT("Tune the Feel");
}

Json tuneSchema()
{
    Members wishes;
    for (const NamedMeasure &named : namedMeasures)
        wishes.emplace_back(named.name, number(named.about, leastWish, named.most));
    Members members{{"id*", groupIdSchema()}};
    members.insert(members.end(), wishes.begin(), wishes.end());
    members.insert(
        members.end(),
        {{"also", groupIdsSchema()},
         {"hold", object(wishes, "Earlier wishes to keep to as well, unless they stand in the way")},
         {"motion", testMotionSchema()},
         {"lead_output", whole("The output that period and lag are taken from, from 1", 1, limits::wires)}});
    return object(members);
}

Json tuningSchema()
{
    Members members{{"group*", text()}, {"met*", truth()}};
    for (const NamedMeasure &named : namedMeasures)
        members.emplace_back(named.name, result({{"before", orNull(number())},
                                                 {"asked", orNull(number())},
                                                 {"reached", orNull(number())}}));
    return editSchema(members);
}

Result<Outcome> runPhysicsTune(const Call &call)
{
    const Feel wish = feelFrom(call.arguments);
    if (wish == Feel())
        return refuse(noWish);
    const std::vector<GroupKey> keys = groupAndOthersArgument(call);
    const Group &group = *call.document.find(keys.front())->group;
    FeelTest test{testMotionArgument(call)};
    if (const std::optional<JsonNode> lead = call.arguments.find("lead_output"))
        test.leadOutput = static_cast<int>(lead->toFloat(1, static_cast<float>(group.outputs.size()))) - 1;
    const Feel before =
        measureFeel(GroupWithUpstream(call.document, Status(call.document), keys.front()), test);
    if (before == Feel())
        return refuse(nothingSwings, {group.label()});

    Tuning tuning = tuneGroups(call.document, keys, keys.front(), wish, feelFrom(call.arguments.find("hold")),
                               test, call.progress);
    Json report{{"group", group.id}, {"met", tuning.isMet}};
    for (const NamedMeasure &named : namedMeasures)
        report[named.name] = {{"before", amountJson(before[named.measure])},
                              {"asked", amountJson(tuning.wish[named.measure])},
                              {"reached", amountJson(tuning.reached[named.measure])}};
    return Outcome{std::move(report), std::move(tuning.document),
                   about(subjectOf(call.document, keys), tuningLabel(wish, before, tuning.reached))};
}

} // namespace

Command physicsTuneCommand()
{
    return {.name = "physics_tune",
            .label = FURIKO_TEXT("Tune the Feel"),
            .description =
                "Solve a group's pendulum for a feel, staying as near its present values as possible.",
            .pace = Command::Slow,
            .inputSchema = tuneSchema(),
            .outputSchema = tuningSchema(),
            .run = runPhysicsTune};
}

} // namespace furiko
