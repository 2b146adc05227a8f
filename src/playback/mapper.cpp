#include "furiko/playback/mapper.h"

#include "furiko/core/math.h"

#include "furiko/model/take.h"
#include "furiko/playback/take_playing.h"
#include <algorithm>
#include <cmath>

namespace furiko {
namespace {

constexpr float secondsPerSmoothing = 0.005f;
constexpr double breathSeconds = 3.2345; // Cubism's samples breathe with this period.

} // namespace

Mapper::Mapper(const Mappings &mappings, const ParameterTable &table)
{
    for (const Mapping &mapping : mappings) {
        const std::optional<int> target = table.indexOf(mapping.output);
        if (target)
            m_channels.push_back({mapping, faceInputNamed(mapping.input), Nudge(table, target)});
    }
    follow({}, atOnce);
    for (Channel &channel : m_channels)
        channel.rest = shownValue(channel);
}

void Mapper::follow(const Face &face, float seconds)
{
    constexpr float arrivedShare = 1e-4f; // Smoothing ends within this share of the half range.
    for (Channel &channel : m_channels) {
        const Mapping &mapping = channel.mapping;
        std::optional<float> input = face.customValue(mapping.input);
        if (!input && channel.input)
            input = face[*channel.input];
        const float goal = input ? mapping.map(*input) : mapping.outputUpper;
        if (!channel.isActive)
            channel.value = goal;
        channel.isActive = input || mapping.blinks || mapping.breathes;
        const float left =
            mapping.smoothing > 0
                ? (channel.value - goal) * math::exp(-seconds / (secondsPerSmoothing * mapping.smoothing))
                : 0;
        channel.value = std::abs(left) > arrivedShare * channel.target.halfRange() ? goal + left : goal;
    }
}

void Mapper::advanceIdling(float seconds)
{
    m_idleTime += seconds;
    m_blink.advance(seconds);
}

float Mapper::shownValue(const Channel &channel) const
{
    const Mapping &mapping = channel.mapping;
    float value = channel.value;
    if (mapping.breathes)
        value = std::lerp(mapping.outputLower, mapping.outputUpper,
                          static_cast<float>(0.5 - 0.5 * math::cos(2 * pi * m_idleTime / breathSeconds)));
    if (mapping.blinks)
        value *= m_blink.openness();
    return std::clamp(value, channel.target.minimum, channel.target.maximum);
}

void Mapper::apply(std::span<float> pose, float share) const
{
    for (const Channel &channel : m_channels) {
        if (channel.isActive)
            pose[channel.target.parameter] =
                std::lerp(pose[channel.target.parameter], shownValue(channel), share);
    }
}

void Mapper::addTo(std::span<float> pose) const
{
    for (const Channel &channel : m_channels) {
        if (channel.isActive)
            channel.target.add(pose, shownValue(channel) - channel.rest);
    }
}

std::vector<int> Mapper::targets() const
{
    std::vector<int> parameters;
    for (const Channel &channel : m_channels) {
        if (channel.isActive)
            parameters.push_back(channel.target.parameter);
    }
    return parameters;
}

Shared<Take> mappedTake(const Shared<Take> &take, const Mappings &mappings, const ParameterTable &table,
                        Idling idling)
{
    if (!isOfFace(*take))
        return take;
    const FaceReader reader(*take);
    Mapper ofAllParameters(mappings, table);
    ofAllParameters.follow(reader.at(0), Mapper::atOnce);
    std::vector<Parameter> mapped;
    for (const int target : ofAllParameters.targets()) {
        if (!take->curve(Curve::Target::Parameter, table[target].id)
            && std::ranges::count(mapped, table[target]) == 0)
            mapped.push_back(table[target]);
    }
    TakeRecorder recorder(ParameterTable(std::move(mapped)));
    Mapper mapper(mappings, recorder.table());
    const TakeClock clock(*take, unlimitedFps);
    std::vector<float> pose = recorder.table().defaultPose();
    for (int frame = 0; frame < clock.frameCount; ++frame) {
        mapper.follow(reader.at(clock.timeOf(frame)), frame == 0 ? Mapper::atOnce : clock.frameSeconds());
        mapper.advanceIdling(frame > 0 && idling == Idling::On ? clock.frameSeconds() : 0);
        mapper.apply(pose);
        recorder.add(clock.timeOf(frame), pose);
    }

    Take result = *take;
    std::erase_if(result.curves, isFaceCurve);
    for (int i = 0; i < recorder.table().size(); ++i)
        result.put(recorder.curveOf(i));
    return result;
}

} // namespace furiko
