#include "arguments/arguments.h"
#include "furiko/tuning/measures.h"
#include "furiko/tuning/retime.h"

namespace furiko {

namespace {

Json retimingJson(const Retiming &retiming)
{
    Json groups = Json::array();
    for (const Retiming::Outcome &outcome : retiming.groups)
        groups.push_back({{"id", retiming.document.find(outcome.key)->group->id},
                          {"name", retiming.document.find(outcome.key)->group->label()},
                          {"refitted", outcome.isRefitted},
                          {"rewired", outcome.isRewired},
                          {"error_unfitted", amountJson(outcome.unfitted)},
                          {"error", amountJson(outcome.error)}});
    return {{"fps", toJson(retiming.document.fps)}, {"groups", std::move(groups)}};
}

Result<Outcome> runPhysicsRetime(const Call &call)
{
    const float fps = call.arguments["fps"].toFloat();
    const Retiming retiming =
        retime(call.document, fps, call.progress, call.arguments.floatOr("from", assumedFps),
               call.arguments.boolOr("rewire", false) ? RefitScope::Wiring : RefitScope::Pendulum);
    return asFinal(Outcome{retimingJson(retiming), retiming.document,
                           Phrase(FURIKO_TEXT("Refit the groups for %1 fps"), {formatNumber(fps)})});
}

} // namespace

Command physicsRetimeCommand()
{
    return {.name = "physics_retime",
            .label = FURIKO_TEXT("Change Frame Rate and Refit"),
            .description = "Change the frame rate, and refit every group so that it moves as before.",
            .pace = Command::Slow,
            .inputSchema = object(
                {{"fps*", number({}, leastRetimedFps, mostRetimedFps)},
                 {"from", number("What a document with no rate was tuned at; by default 60", leastRetimedFps,
                                 mostRetimedFps)},
                 {"rewire", truth("Let a group gain inputs, outputs and a segment, for a closer fit")}}),
            .outputSchema = editSchema({{"fps*", number()}, {"groups*", list({}, result())}}),
            .run = runPhysicsRetime};
}

} // namespace furiko
