#include "arguments/arguments.h"
#include "furiko/tuning/step_response.h"

namespace furiko {

namespace {

constexpr Message groupNotActive{Severity::Error, "not-active",
                                 FURIKO_TEXT("“%1” is not active, so it does not play")};
constexpr Message holdTooLong{Severity::Error, "bad-argument",
                              FURIKO_TEXT("duration includes hold, so it must be over %1")};
constexpr Message tooManySamples{
    Severity::Error, "too-many",
    FURIKO_TEXT("that would be over %1 samples in all; name fewer ids, or ask for fewer samples")};

constexpr float longestStep = 60;
constexpr int mostSamples = 1000;
constexpr std::size_t mostSamplesInAll = 100'000;

Json phaseJson(const StepPhase &phase)
{
    return {{"peak", measuredJson(phase.peak)},
            {"peak_time", measuredJson(phase.peakTime)},
            {"final", measuredJson(phase.last)},
            {"settle_time", measuredJson(phase.settleTime)},
            {"settled", phase.hasSettled}};
}

/// By their places in the list.
std::vector<int> groupsToWatch(const Document &document, const JsonNode &arguments)
{
    const Status status(document);
    std::vector<int> groups;
    for (const JsonNode &id : arguments.elementsOf("ids", limits::groups)) {
        const int index = groups.emplace_back(*document.indexOf(groupNamed(document, id.toText())));
        if (const GroupStatus &own = status[index]; !own.isActive())
            throw Error({groupNotActive,
                         {document.groups[index]->group->label()},
                         {},
                         own.issue ? Diagnostics{*own.issue} : Diagnostics()});
    }
    for (int i = 0; i < document.groupCount() && !arguments.find("ids"); ++i) {
        if (status[i].isActive())
            groups.push_back(i);
    }
    return groups;
}

Json stepResponseSchema()
{
    const Json phase = result({{"peak*", number("The value farthest from rest")},
                               {"peak_time*", number("From the start of the phase")},
                               {"final*", number()},
                               {"settle_time*", number()},
                               {"settled*", truth()}});
    return result({{"parameter*", text()},
                   {"group*", text()},
                   {"while_held*", phase},
                   {"after_release*", phase},
                   {"samples*", list({}, result({{"time*", number()}, {"value*", number()}}))}});
}

Result<Outcome> runPhysicsSimulate(const Call &call)
{
    const JsonNode &arguments = call.arguments;
    const Document &document = call.document;
    const float hold = arguments.floatOr("hold", 1);
    const float duration = arguments.floatOr("duration", std::max(3.0f, hold + 2));
    const auto samples = static_cast<std::size_t>(arguments.floatOr("samples", 12));
    if (duration <= hold)
        return refuse(holdTooLong, {formatNumber(hold)});

    Json outputs = Json::array();
    std::vector<int> watched;
    for (const int index : groupsToWatch(document, arguments)) {
        for (const Output &output : document.groups[index]->group->outputs) {
            watched.push_back(*document.parameters->indexOf(output.parameter));
            outputs.push_back(
                {{"parameter", output.parameter}, {"group", document.groups[index]->group->id}});
            if (watched.size() * std::max<std::size_t>(samples, 10) > mostSamplesInAll)
                return refuse(tooManySamples, {std::to_string(mostSamplesInAll)});
        }
    }

    auto output = outputs.begin();
    for (const StepResponse &response :
         measureStep(document, poseArgument(call, "inputs"), watched, hold, duration)) {
        Json points = Json::array();
        for (std::size_t i = 1; i <= samples; ++i) {
            const std::size_t frame = (response.values.size() - 1) * i / samples;
            points.push_back(
                {{"time", measuredJson(static_cast<float>(frame) / StepResponse::framesPerSecond)},
                 {"value", measuredJson(response.values[frame])}});
        }
        (output++)->update({{"while_held", phaseJson(response.held)},
                            {"after_release", phaseJson(response.released)},
                            {"samples", std::move(points)}});
    }
    return Outcome{{{"outputs", std::move(outputs)}}};
}

} // namespace

Command physicsSimulateCommand()
{
    return {.name = "physics_simulate",
            .label = FURIKO_TEXT("Simulate"),
            .description = "From rest, set the inputs at once, hold them, let go, and report what each "
                           "output does. It changes nothing.",
            .effect = Command::Reads,
            .pace = Command::Slow,
            .inputSchema = object(
                {{"inputs*", table("Values by parameter id", number())},
                 {"ids", list("The groups to report; by default all that are active", groupIdSchema())},
                 {"hold", number("Seconds; by default 1", 0.01f, longestStep - 2)},
                 {"duration", number("Seconds in all; by default 3", 0.02f, longestStep)},
                 {"samples", whole("For each output; by default 12", 0, mostSamples)}}),
            .outputSchema = result({{"outputs*", list({}, stepResponseSchema())}}),
            .run = runPhysicsSimulate};
}

} // namespace furiko
