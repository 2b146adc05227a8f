#include "arguments/arguments.h"
#include "furiko/tuning/fit.h"
#include "furiko/tuning/response.h"

namespace furiko {

namespace {

constexpr Message nothingToFit{
    Severity::Warning, "never-moves",
    FURIKO_TEXT("no output of “%1” moves; it needs an input, a segment and an output")};

/// What the group was seen to reach, if that is given and is more than a stir.
std::optional<Reach> reachArgument(const Call &call, GroupKey key)
{
    std::vector<Reach::Extremes> bends;
    for (const JsonNode &node : call.arguments.elementsOf("reach", limits::segments))
        bends.push_back({node["lowest"].toFloat(), node["highest"].toFloat()});
    const Reach reach(std::move(bends));
    const bool isUsed = call.arguments.find("reach")
                        && (call.arguments.boolOr("even_if_faint", false)
                            || !isFaint(call.document, key, reach, testMotionArgument(call)));
    return isUsed ? std::optional(reach) : std::nullopt;
}

Json fittedOutputsJson(const Group &group, const Response &response)
{
    Json outputs = Json::array();
    for (std::size_t i = 0; i < response.outputs.size(); ++i)
        outputs.push_back({{"parameter", response.outputs[i].parameter.id},
                           {"scale", toJson(group.outputs[i].scale)},
                           {"peak_percent", measuredJson(response.outputs[i].peakPercent)}});
    return outputs;
}

Result<Outcome> runPhysicsFit(const Call &call)
{
    const std::vector<GroupKey> keys = groupAndOthersArgument(call);
    const GroupKey key = keys.front();
    const FitOptions options{call.arguments.floatOr("target", 100),
                             call.arguments.boolOr("keep_ratios", false)};
    const std::optional<TestMotion> motion = testMotionArgument(call);
    const std::optional<Reach> reach = keys.size() == 1 ? reachArgument(call, key) : std::nullopt;

    // In list order, since a group's swing depends on the scales of those upstream.
    Document fitted = call.document;
    for (const Shared<GroupEntry> &entry : call.document.groups) {
        call.progress.stopIfCancelled();
        if (std::ranges::count(keys, entry->key) > 0)
            fitted = orThrow(reach ? fitToReach(std::move(fitted), key, *reach, options)
                                   : fitToTestMotion(std::move(fitted), entry->key, options, motion));
    }

    const Response response = measureResponse(fitted, Status(fitted), key, motion);
    Result<Outcome> outcome = groupOutcome(fitted, key);
    if (fitted == call.document && !reach
        && std::ranges::none_of(response.outputs,
                                [](const OutputResponse &output) { return output.peakPercent > 0; }))
        outcome->notes.push_back({nothingToFit, {fitted.find(key)->group->label()}});
    outcome->result.update({{"used_reach", reach.has_value()},
                            {"outputs", fittedOutputsJson(*fitted.find(key)->group, response)}});
    return outcome;
}

} // namespace

Command physicsFitCommand()
{
    return {.name = "physics_fit",
            .label = FURIKO_TEXT("Fit Scale"),
            .description = "Scale each output of a group so that it reaches a share of its range under the "
                           "standard pull, or the test motion that moves its inputs.",
            .pace = Command::Slow,
            .inputSchema =
                object({{"id*", groupIdSchema()},
                        {"also", groupIdsSchema()},
                        {"target", number("Percent; by default 100", 1, 1000)},
                        {"keep_ratios", truth("Scale all outputs alike")},
                        {"motion", testMotionSchema()},
                        {"reach", list("For one group: how far each segment was seen to bend, in radians. It "
                                       "is used in place of the test motion, unless it is far less",
                                       object({{"lowest*", number()}, {"highest*", number()}}))},
                        {"even_if_faint", truth("Use reach however little it is")}}),
            .outputSchema = editSchema({{"group*", result()},
                                        {"used_reach*", truth()},
                                        {"outputs*", list({}, result({{"parameter*", text()},
                                                                      {"scale*", number()},
                                                                      {"peak_percent*", number()}}))}}),
            .run = runPhysicsFit};
}

} // namespace furiko
