#include "furiko/authoring/library.h"

#include "furiko/core/math.h"
#include "furiko/core/text.h"
#include "furiko/document/edits.h"
#include "furiko/document/group_edits.h"
#include "furiko/document/movers.h"
#include "furiko/tuning/fit.h"
#include "furiko/tuning/response.h"
#include "furiko/tuning/resting.h"
#include "furiko/tuning/retime.h"
#include "furiko/tuning/rod.h"

namespace furiko {

namespace {

constexpr Message presetLacksInputs{Severity::Error, "no-input",
                                    FURIKO_TEXT("this entry reads %1, which this group cannot use")};
constexpr Message presetLacksPart{Severity::Error, "bad-argument",
                                  FURIKO_TEXT("this entry does not have that part")};
constexpr Message parameterDriven{Severity::Error, "output-taken", FURIKO_TEXT("“%1” drives %2 already")};

float playedRate(const Document &document, GroupKey key)
{
    const float fps = GroupWithUpstream(document, Status(document), key).fps;
    return fps == unlimitedFps ? assumedFps : fps;
}

/// Returns the time until the top `count` segments of an entry have settled, on a standard model.
std::optional<float> settleOf(const GroupPreset &preset, int count = 1)
{
    std::vector<Output> outputs;
    for (int vertex = 1; vertex <= count; ++vertex)
        outputs.push_back({"Swing" + std::to_string(vertex), vertex});
    Document document{.fps = preset.fps};
    const Group group{.id = "Group",
                      .inputs = preset.inputs.inputs,
                      .outputs = outputs,
                      .segments = preset.pendulum.segments,
                      .position = preset.inputs.position,
                      .angle = preset.inputs.angle};
    const GroupKey key = document.nextKey();
    const Result<Document> played = addGroup(std::move(document), group).and_then([&](const Document &added) {
        return fitToTestMotion(added, key, {preset.peak});
    });
    return played ? measureFeel(GroupWithUpstream(*played, Status(*played), key))[Measure::Settle]
                  : std::nullopt;
}

/// Converts an entry to another rate. The formula keeps the period and the decay. What it leaves of a
/// difference in the settle time comes from the tilt, and is measured and made up for with damping.
GroupPreset atRate(const GroupPreset &preset, float fps)
{
    if (preset.fps == fps)
        return preset;
    GroupPreset converted = preset;
    converted.fps = fps;
    const float factor = tiltFactor(preset.pendulum.segments.front(), preset.fps, fps);
    for (float *end :
         {&converted.inputs.angle.minimum, &converted.inputs.angle.centre, &converted.inputs.angle.maximum})
        *end = rounded(*end * factor, 3);
    const auto convert = [&](float damping) {
        converted.pendulum.segments = mapped(preset.pendulum.segments, [&](const Segment &segment) {
            return atRate(segment, preset.fps, fps, damping);
        });
    };
    convert(1);
    const std::optional<float> wanted = settleOf(preset), reached = settleOf(converted);
    if (!(wanted > 0 && reached))
        return converted;
    // A settle time moves in jumps, so several amounts are tried.
    const float most = std::clamp(*reached / *wanted, 0.75f, 1.3f);
    convert(std::ranges::min({1.0f, (1 + most) / 2, most, (3 * most - 1) / 2, 2 * most - 1}, {},
                             [&](float damping) {
                                 return convert(damping), std::abs(settleOf(converted).value_or(0) - *wanted);
                             }));
    return converted;
}

/// Gives an entry `count` segments, unless it has that many already. Each rod shakes the next, and rods of
/// one period would build that up until the tip loops over. So all but the top one are damped, and if need be
/// quickened, until the chain settles as the entry does.
std::vector<Segment> lengthened(GroupPreset preset, int count)
{
    std::vector<Segment> own = preset.pendulum.segments;
    const auto had = static_cast<int>(own.size());
    if (count <= had)
        return own;
    const float wanted = settleOf(preset, had).value_or(0);
    std::vector<Segment> calmest;
    float least = std::numeric_limits<float>::max();
    for (const float speed : {1.0f, 1.5f, 2.2f}) {
        for (const float damping : {1.5f, 2.2f, 3.3f, 5.0f, 8.0f}) {
            std::vector<Segment> &chain = preset.pendulum.segments = {own.front()};
            for (int i = 1; i < count; ++i)
                chain.push_back(retuned(own[(i * (had - 1) + count - 2) / (count - 1)], preset.fps, speed,
                                        1 / (damping * speed)));
            constexpr float never = 100;
            if (const float settle = settleOf(preset, count).value_or(never); settle < 0.95f * least)
                std::tie(calmest, least) = std::tie(chain, settle);
            if (least <= 1.2f * wanted + 0.1f)
                return calmest;
        }
    }
    return calmest;
}

/// Fits each output to the peak in the test motion. Lower segments whip about more in lively motion, so their
/// outputs are held to what the first output does there, unless that is within the parameter's range.
Result<Document> fitted(const Document &document, GroupKey key, float peak)
{
    const Reach lively = reachUnderAnyMotion(document, key);
    return fitToTestMotion(document, key, {peak})
        .and_then([&](const Document &next) {
            return editGroup(next, key, [&](Group group) {
                std::optional<float> most;
                for (Output &output : group.outputs) {
                    const Parameter *parameter = next.parameters->find(output.parameter);
                    const float percent = parameter ? reachPercent(output, *parameter, lively) : 0;
                    most = most.value_or(std::max(percent, 100.0f));
                    output.scale = percent > most ? rounded(output.scale * *most / percent, 4) : output.scale;
                }
                return group;
            });
        })
        .and_then([&](const Document &next) {
            return withDefaultsHeld(next, key, mapped(next.find(key)->group->outputs, &Output::parameter));
        });
}

} // namespace

Preset presetOf(const Document &document, GroupKey key, PresetKind kind, std::string name)
{
    const Group &group = *document.find(key)->group;
    if (kind != PresetKind::Group)
        return presetFrom(group, kind, std::move(name));
    GroupPreset whole{std::get<PendulumPreset>(presetFrom(group, PresetKind::Pendulum, {}).values),
                      {group.inputs, group.position, group.angle},
                      playedRate(document, key)};
    float peak = 0;
    for (const OutputResponse &output : measureResponse(document, Status(document), key).outputs)
        peak = std::max(peak, output.peakPercent);
    whole.peak = peak >= 1 ? rounded(std::min(peak, 1000.0f), 1) : whole.peak;
    return {std::move(name), std::move(whole)};
}

Result<Document> withPreset(Document document, GroupKey key, const Preset &preset, PresetPart part)
{
    const auto *stored = std::get_if<GroupPreset>(&preset.values);
    const std::optional<GroupPreset> whole =
        stored ? std::optional(atRate(*stored, playedRate(document, key))) : std::nullopt;
    if (!whole && part != PresetPart::All
        && (part == PresetPart::Inputs) != (preset.kind() == PresetKind::Inputs))
        return refuse(presetLacksPart);
    Group group = *document.find(key)->group;
    if (!whole)
        group = applyPreset(std::move(group), preset, document);
    if (whole && part != PresetPart::Inputs) {
        int deepest = 0;
        for (const Output &output : group.outputs)
            deepest = std::max(deepest, std::min(output.vertex, group.segmentCount()));
        std::vector<Segment> segments = lengthened(*whole, deepest);
        if (whole->dropsUnread && deepest > 0)
            segments.resize(deepest);
        group = replaceSegments(std::move(group), std::move(segments));
    }
    if (whole && part != PresetPart::Pendulum) {
        group = applyPreset(std::move(group), {{}, whole->inputs}, document);
        if (group.inputs.empty() && !whole->inputs.inputs.empty())
            return refuse(presetLacksInputs, {whole->inputs.inputs.front().parameter});
    }
    return editGroup(std::move(document), key, [&](const Group &) { return group; })
        .and_then([&](Document next) -> Result<Document> {
            return whole && part == PresetPart::All ? fitted(next, key, whole->peak) : next;
        });
}

Result<Document> withNewGroup(Document document, const Preset &preset,
                              const std::vector<std::string> &parameters)
{
    const Status status(document);
    Group group = blankGroup(document);
    group.id = freeCustomId(document);
    std::erase_if(group.inputs,
                  [&](const Input &input) { return std::ranges::count(parameters, input.parameter) > 0; });
    const auto *whole = std::get_if<GroupPreset>(&preset.values);
    const bool isChain = !whole || whole->pendulum.segments.size() > 1;
    for (const std::string &id : parameters) {
        if (!status.driversOf(id).empty())
            return refuse(parameterDriven,
                          {document.groups[status.driversOf(id).front()]->group->label(), id});
        group.outputs.push_back({id, isChain ? static_cast<int>(group.outputs.size()) + 1 : 1});
    }
    group = replaceSegments(std::move(group), std::vector(isChain ? parameters.size() : 1, blankSegment));
    const GroupKey key = document.nextKey();
    return addGroup(std::move(document), std::move(group))
        .and_then([&](Document next) {
            return withPreset(withFeedersFirst(std::move(next), {&key, 1}), key, preset, PresetPart::All);
        })
        .and_then([&](Document next) -> Result<Document> {
            return whole ? next : fitted(next, key, GroupPreset().peak);
        })
        .and_then([&](Document next) {
            const std::string name = whatItMoves(*next.find(key)->group, *next.parameters);
            return editGroup(std::move(next), key, [&](Group named) { return named.name = name, named; });
        });
}

PresetSwing swingOf(const Preset &preset)
{
    constexpr std::size_t mostShown = 8;
    const auto *whole = std::get_if<GroupPreset>(&preset.values);
    const auto *pendulum = whole ? &whole->pendulum : std::get_if<PendulumPreset>(&preset.values);
    std::vector<std::string> outputs(pendulum ? std::min(pendulum->segments.size(), mostShown) : 1);
    for (std::size_t i = 0; i < outputs.size(); ++i)
        outputs[i] = "Swing" + std::to_string(i + 1);
    const Result<Document> document = withNewGroup({}, preset, outputs);
    if (!document)
        return {};
    const Status status(*document);
    const GroupEntry &entry = *document->groups.front();
    const Response response = measureResponse(*document, status, entry.key);
    PresetSwing swing{.push = response.strength,
                      .motion = response.motion,
                      .feel = measureFeel(GroupWithUpstream(*document, status, entry.key))};
    float total = 0;
    for (std::size_t i = 0; i < response.outputs.size(); ++i) {
        const OutputResponse &output = response.outputs[i];
        total += swing.lengths.emplace_back(
            std::abs(entry.group->segments[entry.group->outputs[i].vertex - 1].length) + 1e-3f);
        swing.bends.push_back(
            mapped(output.values, [&](float value) { return value / output.parameter.maximum; }));
    }
    for (float &length : swing.lengths)
        length /= total;
    return swing;
}

} // namespace furiko
