#include "furiko/authoring/group_recipes.h"

#include "furiko/core/math.h"
#include "furiko/core/standard_parameters.h"
#include "furiko/core/text.h"
#include "furiko/document/edits.h"
#include "furiko/document/group_edits.h"
#include "furiko/document/presets.h"
#include "furiko/tuning/fit.h"
#include "furiko/tuning/group_with_upstream.h"
#include "furiko/tuning/reshape.h"
#include "furiko/tuning/resting.h"

#include <cmath>
#include <set>

namespace furiko {
namespace {

constexpr Message recipeNeedsOutput{Severity::Error, "no-output",
                                    FURIKO_TEXT("choose at least one parameter for it to move")};
constexpr Message recipeNeedsInput{Severity::Error, "no-input",
                                   FURIKO_TEXT("choose the parameter that it reads")};
constexpr Message recipeLacksInputs{Severity::Error, "no-input",
                                    FURIKO_TEXT("this recipe reads %1, which the model does not have")};
constexpr Message usedTwice{Severity::Error, "bad-value", FURIKO_TEXT("%1 can be used only once here")};
constexpr Message drivenAlready{Severity::Error, "output-taken", FURIKO_TEXT("“%1” drives %2 already")};

/// Outputs use this much of their range. The rest is room for a head that turns and tilts at once.
constexpr float fittedPercent = 85;

Input standardInput(Standard standard, float weight, Channel type = Channel::X)
{
    return {standardId(standard), weight, type};
}

InputPreset builtInInputs(std::string_view name)
{
    return std::get<InputPreset>(builtInPreset(name).values);
}

/// Returns segments that change from `top` to `tip` in even steps.
std::vector<Segment> tapered(std::size_t count, const Segment &top, const Segment &tip)
{
    std::vector<Segment> segments(count);
    for (std::size_t i = 0; i < count; ++i) {
        const float share = count == 1 ? 0 : static_cast<float>(i) / static_cast<float>(count - 1);
        for (const SegmentField field : segmentFields)
            fieldOf(segments[i], field) =
                rounded(std::lerp(fieldOf(top, field), fieldOf(tip, field), share), 3);
    }
    return segments;
}

/// Describes a group before its inputs are fitted to the document.
struct Plan {
    InputPreset inputs;
    std::vector<Segment> segments;
    std::vector<Output> outputs;
};

/// Returns an output for each parameter, each on the next segment.
std::vector<Output> outputPerSegment(const std::vector<std::string> &parameters, int first = 1)
{
    return mapped(parameters, [&](const std::string &id) { return Output{id, first++}; });
}

std::vector<Output> outputsOnSegment(int segment, const std::vector<std::string> &parameters,
                                     std::vector<Output> outputs = {})
{
    std::ranges::transform(parameters, std::back_inserter(outputs),
                           [&](const std::string &id) { return Output{id, segment}; });
    return outputs;
}

/// Runtimes turn the pull of the inputs by the angle of gravity, in such a way that a quarter turn leaves
/// none of it. The toggle makes that turn. The top segment then hangs sideways, so no output reads it.
Plan toggledPlan(const RecipeOrder &order, const Parameter &toggle)
{
    const bool restsLow = toggle.defaultValue <= toggle.middle();
    const InputPreset inputs{{standardInput(Standard::AngleX, 60),
                              standardInput(Standard::BodyAngleX, 40),
                              {toggle.id, 100, Channel::Angle}},
                             {-40, 0, 40},
                             restsLow ? Normalization{0, 45, 90} : Normalization{-90, -45, 0}};
    std::vector<Segment> segments =
        tapered(order.outputs.size() + 1, {8, 0.9f, 0.9f, 1.5f}, {8, 0.88f, 0.9f, 1.3f});
    return {inputs, std::move(segments), outputPerSegment(order.outputs, 2)};
}

std::vector<Plan> plansFor(const RecipeOrder &order, const Document &document)
{
    const std::size_t count = order.outputs.size();
    const float link = std::clamp(40.0f / static_cast<float>(count), 4.0f, 12.0f);
    switch (order.recipe) {
    case GroupRecipe::Chain:
        return {{builtInInputs("Head and body"),
                 tapered(count, {link, 0.93f, 0.9f, 1.5f}, {link, 0.88f, 0.9f, 1.2f}),
                 outputPerSegment(order.outputs)}};
    case GroupRecipe::JellyEyes:
        return {{builtInInputs("Eyes opening"),
                 {{2, 0.9f, 0.7f, 2}, {2, 0.88f, 0.7f, 1.6f}},
                 outputsOnSegment(2, order.secondOutputs, outputsOnSegment(1, order.outputs))}};
    case GroupRecipe::Bounce:
        return {{{{standardInput(Standard::AngleY, 40), standardInput(Standard::BodyAngleY, 60)}, {-5, 0, 5}},
                 {{8, 0.9f, 1.2f, 2}},
                 outputsOnSegment(1, order.outputs)}};
    case GroupRecipe::Follow:
        return {{{{{order.input, 100, Channel::Angle}}}, {blankSegment}, outputsOnSegment(1, order.outputs)}};
    case GroupRecipe::EarTwitch:
        return {{builtInInputs("Eyes opening"), {{3, 0.82f, 1.2f, 2}}, outputsOnSegment(1, order.outputs)}};
    case GroupRecipe::Skirt:
        return {{{{standardInput(Standard::BodyAngleX, 80), standardInput(Standard::AngleX, 20),
                   standardInput(Standard::BodyAngleZ, 100, Channel::Angle)}},
                 tapered(count, {12, 0.9f, 0.8f, 1.5f}, {8, 0.86f, 0.8f, 1.5f}),
                 outputPerSegment(order.outputs)},
                {{{standardInput(Standard::BodyAngleY, 80), standardInput(Standard::AngleY, 20)}, {-5, 0, 5}},
                 tapered(order.secondOutputs.size(), {10, 0.87f, 1, 1.6f}, {8, 0.85f, 1, 1.6f}),
                 outputPerSegment(order.secondOutputs)}};
    case GroupRecipe::Pendant:
        return {{builtInInputs("Head and body, wide"),
                 tapered(count, {8, 0.96f, 1, 1.6f}, {4, 0.92f, 1, 1.6f}), outputPerSegment(order.outputs)}};
    case GroupRecipe::Toggled:
        break;
    }
    const Parameter *toggle = document.parameters->find(order.input);
    return {toggledPlan(order, toggle ? *toggle : guessParameter(order.input))};
}

Result<Document> checkOrder(Document document, const RecipeOrder &order)
{
    const RecipeForm &form = recipeForms[static_cast<int>(order.recipe)];
    if (order.outputs.empty())
        return refuse(recipeNeedsOutput);
    if (form.input && order.input.empty())
        return refuse(recipeNeedsInput);
    const Status status(document);
    std::set<std::string> used{order.input};
    for (const Output &output :
         outputsOnSegment(1, order.secondOutputs, outputsOnSegment(1, order.outputs))) {
        if (!used.insert(output.parameter).second)
            return refuse(usedTwice, {output.parameter});
        for (const int driver : status.driversOf(output.parameter)) {
            if (const GroupEntry &entry = *document.groups[driver]; entry.origin == Origin::Custom)
                return refuse(drivenAlready, {entry.group->label(), output.parameter});
        }
    }
    return document;
}

struct Following {
    float lag = 0;  ///< The follower passes half way this many seconds after the leader.
    float bend = 0; ///< The pendulum rests at this bend while the leader is at its maximum.
};

Following measureFollowing(const Document &document, GroupKey key)
{
    constexpr int turnFrames = 24;
    constexpr int frameCount = 10 * scriptFps;
    const GroupWithUpstream chain(document, Status(document), key);
    const int leader = *chain.table().indexOf(chain.group().inputs.front().parameter);
    const Parameter &range = chain.table()[leader];
    PoseSequence script(frameCount, chain.table().defaultPose());
    for (int frame = 0; frame < frameCount; ++frame)
        script[frame][leader] =
            range.middle() + range.halfRange() * smoothStep(static_cast<float>(frame) / turnFrames);
    const GroupWithUpstream::Swing swing = chain.swing(script);
    const float rest = swing.bends().at(frameCount - 1, 1);
    const auto shareAt = [&](int frame) { return swing.bends().at(frame, 1) / rest; };
    int frame = 1;
    while (frame < frameCount - 1 && shareAt(frame) < 0.5f)
        ++frame;
    const float crossing =
        static_cast<float>(frame) - (shareAt(frame) - 0.5f) / (shareAt(frame) - shareAt(frame - 1));
    return {(crossing - turnFrames / 2.0f) / scriptFps, rest};
}

/// The pendulum hangs toward wherever the leader tilts gravity, and is damped so that it does not swing past.
Result<Document> solveFollowing(const Document &document, GroupKey key, float lag)
{
    constexpr int halvings = 16;
    const auto withStiffness = [&](float logarithm) {
        return orThrow(editGroup(document, key, [&](Group group) {
            return replaceSegments(std::move(group), {{10, 0.3f, 1, withDigits(math::exp(logarithm), 4)}});
        }));
    };
    // Measured on its own, as a leader that another group drives cannot be moved from outside.
    const auto measure = [&](float logarithm) {
        Document alone = withStiffness(logarithm);
        alone.groups = {alone.groups[*alone.indexOf(key)]};
        return measureFollowing(alone, key);
    };
    float slow = math::log(0.05f);
    float quick = math::log(40.0f);
    for (int i = 0; i < halvings; ++i) {
        const float middle = (slow + quick) / 2;
        (measure(middle).lag > lag ? slow : quick) = middle;
    }
    const float bend = measure(quick).bend;
    const Document solved = withStiffness(quick);
    const Reach reach = reachUnderAnyMotion(solved, key);
    const float farthest = std::max(std::abs(bend), reach.of(1).highest);
    return fitToReach(solved, key, Reach({{-farthest, farthest}})).and_then([&](Document fitted) {
        return editGroup(std::move(fitted), key, [&](Group group) {
            for (Output &output : group.outputs)
                output.reflect = bend < 0;
            return group;
        });
    });
}

Result<Document> addPlanned(Document document, const Plan &plan, const RecipeOrder &order, std::string name)
{
    Group group{.id = freeCustomId(document), .name = std::move(name), .outputs = plan.outputs};
    group = applyPreset(replaceSegments(std::move(group), plan.segments), {{}, plan.inputs}, document);
    if (std::ssize(group.inputs) < (order.recipe == GroupRecipe::Toggled ? 2 : 1))
        return refuse(recipeLacksInputs, {plan.inputs.inputs.front().parameter});
    const GroupKey key = document.nextKey();
    return addGroup(std::move(document), std::move(group))
        .and_then([&](Document added) {
            added = withFeedersFirst(std::move(added), {&key, 1});
            if (order.recipe == GroupRecipe::Follow)
                return solveFollowing(added, key, order.lag);
            return fitToReach(added, key, reachUnderAnyMotion(added, key, order.input), {fittedPercent});
        })
        .and_then([&](Document fitted) -> Result<Document> {
            // A toggle needs the tilt for itself.
            return order.recipe == GroupRecipe::Toggled
                       ? fitted
                       : withDefaultsHeld(std::move(fitted), key, mapped(plan.outputs, &Output::parameter));
        });
}

} // namespace

Result<Document> addRecipe(Document document, const RecipeOrder &order)
{
    const std::vector<Plan> plans = plansFor(order, document);
    const bool isPair = plans.size() > 1 && !plans.back().outputs.empty();
    Result<Document> next = checkOrder(std::move(document), order).and_then([&](Document checked) {
        return addPlanned(std::move(checked), plans.front(), order, isPair ? order.name + " X" : order.name);
    });
    return next && isPair ? addPlanned(std::move(*next), plans.back(), order, order.name + " Y") : next;
}

} // namespace furiko
