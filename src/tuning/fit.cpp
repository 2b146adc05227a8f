#include "furiko/tuning/fit.h"

#include "blend.h"
#include "furiko/core/math.h"
#include "furiko/core/text.h"
#include "furiko/document/edits.h"
#include "furiko/document/group_edits.h"
#include "furiko/tuning/response.h"
#include "furiko/tuning/resting.h"
#include "motion_family.h"

#include <map>

namespace furiko {

namespace {

/// Rounds to four significant digits, toward zero so that a fit to 100% does not clip.
float tidyScale(double scale)
{
    if (scale == 0)
        return 0;
    const int decimals = std::clamp(3 - static_cast<int>(std::floor(math::log10(std::abs(scale)))), 0, 12);
    const double unit = std::pow(10.0, decimals);
    // The margin keeps a second fit from taking off another digit.
    return rounded(std::trunc(scale * unit * (1 + 1e-6)) / unit, decimals);
}

float farEnd(const Parameter &parameter)
{
    return std::max(std::abs(parameter.minimum), std::abs(parameter.maximum));
}

/// Like reachPercent(), but 0 where the segment has barely moved: a fit would only magnify rounding there.
float fittablePercent(const Output &output, const ParameterTable &parameters, const Reach &reach)
{
    constexpr float smallestBend = 1e-4f;
    const Parameter *parameter = parameters.find(output.parameter);
    if (!parameter || output.scale == 0)
        return 0;
    const float percent = reachPercent(output, *parameter, reach);
    const float bend = percent / 100 * farEnd(*parameter) / std::abs(output.scale);
    return bend >= smallestBend && std::isfinite(percent) ? percent : 0;
}

void includeSwing(std::vector<Reach::Extremes> &extremes, const GroupWithUpstream &chain,
                  const PoseSequence &script)
{
    const std::vector<float> bends = chain.swing(script).values;
    for (std::size_t i = 0; i < bends.size(); ++i)
        extremes[i % extremes.size()].include(bends[i]);
}

Group fitScales(Group group, const ParameterTable &parameters, const Reach &reach, const FitOptions &options)
{
    for (Output &output : group.outputs) {
        if (output.scale == 0 && !options.keepRatios
            && fittablePercent({output.parameter, output.vertex, 1, 100, output.type, output.reflect},
                               parameters, reach)
                   > 0)
            output.scale = 1;
    }
    // Outputs that drive one parameter are scaled together, by the one that makes the most of it.
    std::map<std::string, float> percents;
    float farthest = 0;
    for (const Output &output : group.outputs) {
        float &percent = percents[output.parameter];
        percent = std::max(percent, fittablePercent(output, parameters, reach) * shareOf(output, group));
        farthest = std::max(farthest, percent);
    }
    for (Output &output : group.outputs) {
        if (const float percent = options.keepRatios ? farthest : percents[output.parameter]; percent > 0)
            output.scale = tidyScale(static_cast<double>(output.scale) * options.targetPercent / percent);
    }
    return group;
}

} // namespace

float reachPercent(const Output &output, const Parameter &parameter, const Reach &reach)
{
    return reachPercent(output, parameter, reach.of(output.vertex));
}

float reachPercent(const Output &output, const Parameter &parameter, Reach::Extremes bends)
{
    const auto [lowest, highest] = bends;
    float share = 0;
    for (const float value : {lowest * output.gain(), highest * output.gain()}) {
        if (const float end = value > 0 ? parameter.maximum : parameter.minimum; value * end > 0)
            share = std::max(share, value / end);
    }
    return share * 100;
}

Result<Document> fitToReach(Document document, GroupKey key, const Reach &reach, const FitOptions &options)
{
    const Shared<ParameterTable> parameters = document.parameters;
    return editGroup(std::move(document), key,
                     [&](Group group) { return fitScales(std::move(group), *parameters, reach, options); });
}

Result<Document> fitToTestMotion(const Document &document, GroupKey key, const FitOptions &options,
                                 std::optional<TestMotion> motion)
{
    return keepingRest(document, key, [&](const Document &straight) {
        if (!straight.find(key))
            return fitToReach(straight, key, {}, options);
        const GroupWithUpstream chain(straight, Status(straight), key);
        std::vector<Reach::Extremes> extremes(chain.group().segments.size());
        for (const TestMotion each : testMotions) {
            if (motion.value_or(each) == each && chain.canPlay())
                includeSwing(extremes, chain, chain.script(each, Response::frameCount));
        }
        return fitToReach(straight, key, Reach(std::move(extremes)), options);
    });
}

Reach reachUnderAnyMotion(const Document &document, GroupKey key, const std::string &flicked)
{
    constexpr float restSeconds = 2;
    const GroupWithUpstream chain(document, Status(document), key);
    std::vector<Reach::Extremes> extremes(chain.group().segmentCount());
    const std::optional<int> toggle = chain.table().indexOf(flicked);
    for (const TestMotion motion :
         chain.canPlay() ? std::span<const TestMotion>(testMotions) : std::span<const TestMotion>()) {
        std::vector<Stimulus> stimuli = livelyMotions(chain, motion, restSeconds);
        stimuli.push_back({chain.script(motion, Response::frameCount)});
        for (Stimulus &stimulus : stimuli) {
            for (std::vector<float> &pose :
                 toggle ? std::span(stimulus.script) : std::span<std::vector<float>>())
                pose[*toggle] = chain.table()[*toggle].defaultValue;
            includeSwing(extremes, chain, stimulus.script);
        }
    }
    if (toggle && chain.canPlay()) {
        constexpr auto held = static_cast<std::size_t>(restSeconds * scriptFps);
        PoseSequence script(3 * held, chain.table().defaultPose());
        for (std::size_t frame = 1; frame < script.size(); ++frame)
            script[frame][*toggle] =
                frame / held == 1 ? chain.table()[*toggle].minimum : chain.table()[*toggle].maximum;
        includeSwing(extremes, chain, script);
    }
    // What bends one way will bend the other when the head turns the other way.
    for (Reach::Extremes &bends : extremes) {
        const float farthest = std::max(-bends.lowest, bends.highest);
        bends = {-farthest, farthest};
    }
    return Reach(std::move(extremes));
}

bool isFaint(const Document &document, GroupKey key, const Reach &reach, std::optional<TestMotion> motion)
{
    const auto farthest = [](const Reach &bends) {
        float most = 0;
        for (int segment = 1; segment <= bends.segmentCount(); ++segment)
            most = std::max({most, -bends.of(segment).lowest, bends.of(segment).highest});
        return most;
    };
    return reach.isEmpty()
           || farthest(reach) < farthest(measureResponse(document, Status(document), key, motion).reach) / 4;
}

Result<Document> addFittedOutput(Document document, GroupKey key, const std::string &parameter)
{
    Result<Document> added = editGroup(
        std::move(document), key, [&](Group group) { return addOutput(std::move(group), parameter, 1); });
    if (!added)
        return added;
    const Document fitted = fitToTestMotion(*added, key).value_or(*added);
    return editGroup(*added, key,
                     [&](Group group) {
                         group.outputs.back() = fitted.find(key)->group->outputs.back();
                         return group;
                     })
        .and_then([&](Document next) { return withDefaultsHeld(std::move(next), key, {&parameter, 1}); });
}

Fan fanOf(const Output &output, const Parameter &parameter)
{
    if (output.gain() == 0)
        return {-pi, pi};
    const auto edge = [&](float end) { return std::clamp(end / output.gain(), -pi, pi); };
    const auto [from, to] = std::minmax({edge(parameter.minimum), edge(parameter.maximum)});
    return {from, to};
}

float scaleForFanAngle(const Output &output, const Parameter &parameter, float angle)
{
    constexpr float narrowest = radians(0.5f);
    return std::copysign(tidyScale(static_cast<double>(farEnd(parameter)) / std::max(angle, narrowest)),
                         output.scale);
}

} // namespace furiko
