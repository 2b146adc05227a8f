// Tools that play physics: to tell or show what it does, or to solve for what it should do.

#include "furiko/automation/picture.h"
#include "furiko/automation/reports.h"
#include "furiko/automation/solving.h"
#include "furiko/core/text.h"
#include "furiko/formats/group_json.h"
#include "furiko/formats/png.h"
#include "furiko/tuning/fit.h"
#include "furiko/tuning/step_response.h"
#include "tool_table.h"

#include <iomanip>
#include <sstream>

namespace furiko {

namespace {

using namespace schema;

constexpr Message groupNotActive{Severity::Error, "not-active",
                                 FURIKO_TEXT("“%1” is not active, so it does not play")};
constexpr Message holdTooLong{Severity::Error, "bad-argument",
                              FURIKO_TEXT("duration includes hold, so it must be over %1")};
constexpr Message tooManySamples{
    Severity::Error, "too-many",
    FURIKO_TEXT("that would be over %1 samples in all; name fewer ids, or ask for fewer samples")};
constexpr Message nothingToFit{
    Severity::Error, "never-moves",
    FURIKO_TEXT("no output of “%1” moves; it needs an input, a segment and an output")};

constexpr float longestStep = 60;
constexpr int mostSamples = 1000;
constexpr std::size_t mostSamplesInAll = 100'000;
constexpr int largestPicture = 2048;

Json tidy(float value)
{
    return toJson(std::isfinite(value) ? rounded(value, 4) + 0.0f : 0);
}

Json phaseJson(const StepPhase &phase)
{
    return {{"peak", tidy(phase.peak)},
            {"peak_time", tidy(phase.peakTime)},
            {"final", tidy(phase.last)},
            {"settle_time", tidy(phase.settleTime)},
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

ToolOutcome simulate(const ToolScene &scene, const JsonNode &arguments, Progress &)
{
    const Document &document = scene.document;
    const float hold = arguments.floatOr("hold", 1);
    const float duration = arguments.floatOr("duration", std::max(3.0f, hold + 2));
    const auto samples = static_cast<std::size_t>(arguments.floatOr("samples", 12));
    if (duration <= hold)
        throw Error({holdTooLong, {formatNumber(hold)}});

    Json outputs = Json::array();
    std::vector<int> watched;
    for (const int index : groupsToWatch(document, arguments)) {
        for (const Output &output : document.groups[index]->group->outputs) {
            watched.push_back(*document.parameters->indexOf(output.parameter));
            outputs.push_back(
                {{"parameter", output.parameter}, {"group", document.groups[index]->group->id}});
            if (watched.size() * std::max<std::size_t>(samples, 10) > mostSamplesInAll)
                throw Error({tooManySamples, {std::to_string(mostSamplesInAll)}});
        }
    }

    auto output = outputs.begin();
    for (const StepResponse &response : measureStep(
             document, poseArgument(*document.parameters, arguments["inputs"]), watched, hold, duration)) {
        Json points = Json::array();
        for (std::size_t i = 1; i <= samples; ++i) {
            const std::size_t frame = (response.values.size() - 1) * i / samples;
            points.push_back({{"time", tidy(static_cast<float>(frame) / StepResponse::framesPerSecond)},
                              {"value", tidy(response.values[frame])}});
        }
        (output++)->update({{"while_held", phaseJson(response.held)},
                            {"after_release", phaseJson(response.released)},
                            {"samples", std::move(points)}});
    }
    return {{{"outputs", std::move(outputs)}}};
}

ToolOutcome fit(const ToolScene &scene, const JsonNode &arguments, Progress &)
{
    const GroupKey key = groupArgument(scene, arguments);
    const Document fitted = fitToTestMotion(scene.document, key, {arguments.floatOr("target", 100)});
    const Response response = measureResponse(fitted, Status(fitted), key);
    if (std::ranges::none_of(response.outputs,
                             [](const OutputResponse &output) { return output.peakPercent > 0; }))
        throw Error({nothingToFit, {fitted.find(key)->group->label()}});
    ToolOutcome outcome = groupOutcome(fitted, key);
    for (std::size_t i = 0; i < response.outputs.size(); ++i)
        outcome.result["outputs"].push_back({{"parameter", response.outputs[i].parameter.id},
                                             {"scale", toJson(fitted.find(key)->group->outputs[i].scale)},
                                             {"peak_percent", tidy(response.outputs[i].peakPercent)}});
    return outcome;
}

ToolOutcome tune(const ToolScene &scene, const JsonNode &arguments, Progress &)
{
    Feel wish;
    for (const NamedMeasure &named : namedMeasures) {
        if (const std::optional<JsonNode> value = arguments.find(named.name))
            wish[named.measure] = value->toFloat();
    }
    const GroupKey key = groupArgument(scene, arguments);
    const TuningReport report = tuneGroup(scene.document, key, wish);
    return {tuningJson(report, key), report.document};
}

ToolOutcome changeRate(const ToolScene &scene, const JsonNode &arguments, Progress &progress)
{
    const Retiming retiming =
        retime(scene.document, arguments["fps"].toFloat(), progress, arguments.floatOr("from", assumedFps));
    return {retimingJson(retiming), retiming.document};
}

ToolOutcome render(const ToolScene &scene, const JsonNode &arguments, Progress &)
{
    const Document &document = scene.document;
    const auto sizeOr = [&](PictureSize usual) {
        return PictureSize{static_cast<int>(arguments.floatOr("width", static_cast<float>(usual.width))),
                           static_cast<int>(arguments.floatOr("height", static_cast<float>(usual.height)))};
    };
    ToolOutcome outcome;
    Image image;
    if (arguments.find("id")) {
        const Response response =
            measureResponse(document, Status(document), groupArgument(scene, arguments));
        image = plotResponse(response, sizeOr({720, 360}));
        outcome.result = {{"seconds", toJson(Response::duration)}, {"curves", Json::array()}};
        for (std::size_t i = 0; i < response.outputs.size(); ++i) {
            std::ostringstream color;
            color << '#' << std::hex << std::setw(6) << std::setfill('0')
                  << plotColors[i % plotColors.size()];
            outcome.result["curves"].push_back({{"parameter", response.outputs[i].parameter.id},
                                                {"color", color.str()},
                                                {"peak_percent", tidy(response.outputs[i].peakPercent)}});
        }
    } else {
        const Model &model = modelOf(document, {});
        const std::optional<JsonNode> values = arguments.find("set");
        image = renderPicture(
            model, values ? poseArgument(*document.parameters, *values) : document.parameters->defaultPose(),
            sizeOr(PictureSize::from({}, model.rig->canvas, 768)));
    }
    outcome.result.update({{"width", image.width}, {"height", image.height}});
    outcome.png = writePng(image);
    return outcome;
}

} // namespace

std::vector<Tool> measuringTools()
{
    const Json phase = result({{"peak*", number("The value farthest from rest")},
                               {"peak_time*", number("From the start of the phase")},
                               {"final*", number()},
                               {"settle_time*", number()},
                               {"settled*", truth()}});
    const Json stepResult =
        result({{"parameter*", text()},
                {"group*", text()},
                {"while_held*", phase},
                {"after_release*", phase},
                {"samples*", list({}, result({{"time*", number()}, {"value*", number()}}))}});
    const std::array wishes{"Seconds of one free swing", "Seconds from the release until it is still",
                            "Seconds to the first peak",
                            "How far it goes, in percent of the parameter's end"};
    Members wish{{"id*", groupIdSchema()}};
    Members reached{{"group*", text()}, {"met*", truth()}};
    for (std::size_t i = 0; i < wishes.size(); ++i) {
        wish.emplace_back(namedMeasures[i].name, number(wishes[i], leastWish, namedMeasures[i].most));
        reached.emplace_back(namedMeasures[i].name, result({{"before", orNull(number())},
                                                            {"asked", orNull(number())},
                                                            {"reached", orNull(number())}}));
    }
    return {
        {"physics_simulate",
         "From rest, set the inputs at once, hold them, let go, and report what each output does. It changes "
         "nothing.",
         Tool::Reads,
         object({{"inputs*", table("Values by parameter id", number())},
                 {"ids", list("The groups to report; by default all that are active", groupIdSchema())},
                 {"hold", number("Seconds; by default 1", 0.01f, longestStep - 2)},
                 {"duration", number("Seconds in all; by default 3", 0.02f, longestStep)},
                 {"samples", whole("For each output; by default 12", 0, mostSamples)}}),
         result({{"outputs*", list({}, stepResult)}}), simulate},
        {"physics_fit",
         "Scale each output of a group so that it reaches a share of its range under the standard pull, or "
         "the test motion that moves its inputs.",
         Tool::Edits,
         object({{"id*", groupIdSchema()}, {"target", number("Percent; by default 100", 1, 1000)}}),
         result({{"group*", result()},
                 {"outputs*", list({}, result({{"parameter*", text()},
                                               {"scale*", number()},
                                               {"peak_percent*", number()}}))}}),
         fit},
        {"physics_tune",
         "Solve a group's pendulum for a feel, staying as near its present values as possible.", Tool::Edits,
         object(wish), result(reached), tune},
        {"physics_retime", "Change the frame rate, and refit every group so that it moves as before.",
         Tool::Edits,
         object({{"fps*", number({}, 1, 240)},
                 {"from", number("What a document with no rate was tuned at; by default 60", 1, 240)}}),
         result({{"fps*", number()}, {"groups*", list({}, result())}}), changeRate},
        {"render",
         "A picture of the model in a pose, without physics; or, given a group, of its response to its test "
         "motion, with a line at each second.",
         Tool::Reads,
         object({{"id", groupIdSchema()},
                 {"set", table("For the model: values by parameter id", number())},
                 {"width", whole("Pixels", 32, largestPicture)},
                 {"height", whole("Pixels", 32, largestPicture)}}),
         result({{"width*", whole()}, {"height*", whole()}, {"curves", list({}, result())}}), render},
    };
}

} // namespace furiko
