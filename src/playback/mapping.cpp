#include "furiko/playback/mapping.h"

#include "furiko/core/math.h"
#include "furiko/core/text.h"

#include <cmath>

namespace furiko {
namespace {

constexpr float secondsPerSmoothing = 0.005f;
constexpr double breathSeconds = 3.2345; // That of Cubism's samples.

/// ParamBrowLY and PARAM_BROW_L_Y give the same.
std::string withoutSpelling(std::string_view id)
{
    std::string plain = lowerCase(id);
    std::erase(plain, '_');
    return plain;
}

} // namespace

float Mapping::map(float value) const
{
    const double span = static_cast<double>(inputUpper) - inputLower;
    double share = span == 0 ? 0 : (static_cast<double>(value) - inputLower) / span;
    if (clampsInput || clampsOutput) // On a straight line the two are the same.
        share = std::clamp(share, 0.0, 1.0);
    constexpr double huge = 1e9; // Beyond any parameter, and safe to smooth.
    return static_cast<float>(
        std::clamp(outputLower + share * (static_cast<double>(outputUpper) - outputLower), -huge, huge));
}

Mappings defaultMappings(const ParameterTable &table, std::span<const std::string> lipSync)
{
    static const Mappings usual{
        {"Head left and right", "FaceAngleX", "ParamAngleX", -30, 30, -30, 30, 15},
        {"Head up and down", "FaceAngleY", "ParamAngleY", -20, 20, -30, 30, 15},
        {"Head tilt", "FaceAngleZ", "ParamAngleZ", -30, 30, -30, 30, 30},
        {"Body left and right", "FaceAngleX", "ParamBodyAngleX", -30, 30, -10, 10, 20},
        {"Body up and down", "FaceAngleY", "ParamBodyAngleY", -30, 30, -10, 10, 20},
        {"Body tilt", "FaceAngleZ", "ParamBodyAngleZ", -30, 30, -10, 10, 20},
        {"Left eye open", "EyeOpenLeft", "ParamEyeLOpen", 0, 1, 0, 1.9f, 10},
        {"Right eye open", "EyeOpenRight", "ParamEyeROpen", 0, 1, 0, 1.9f, 10},
        {"Left eye smile", "MouthSmile", "ParamEyeLSmile", 0, 1, 0, 1, 10},
        {"Right eye smile", "MouthSmile", "ParamEyeRSmile", 0, 1, 0, 1, 10},
        {"Gaze left and right", "EyeRightX", "ParamEyeBallX", -1, 1, 1, -1, 8},
        {"Gaze up and down", "EyeRightY", "ParamEyeBallY", -1, 1, -1, 1, 8},
        {"Left brow height", "Brows", "ParamBrowLY", 0, 1, -1, 1, 10},
        {"Right brow height", "Brows", "ParamBrowRY", 0, 1, -1, 1, 10},
        {"Left brow shape", "Brows", "ParamBrowLForm", 0, 1, -1, 1, 15},
        {"Right brow shape", "Brows", "ParamBrowRForm", 0, 1, -1, 1, 15},
        {"Mouth open", "MouthOpen", "ParamMouthOpenY", 0, 1, 0, 2.1f},
        {"Mouth shape", "MouthSmile", "ParamMouthForm", 0, 1, -1, 1},
        {"Mouth sideways", "MouthX", "ParamMouthX", -1, 1, -1, 1, 20},
        {"Blush", "MouthSmile", "ParamCheek", 0, 1, 0.5f, 1, 45},
        {.name = "Breath", .output = "ParamBreath", .breathes = true},
    };
    Mappings mappings;
    for (Mapping mapping : usual) {
        if (!table.contains(mapping.output)) {
            const std::string wanted = withoutSpelling(mapping.output);
            const auto legacy = std::ranges::find_if(table, [&](const Parameter &parameter) {
                return parameter.id.starts_with("PARAM_") && withoutSpelling(parameter.id) == wanted;
            });
            if (legacy != table.end())
                mapping.output = legacy->id;
            else if (mapping.input == "MouthOpen" && !lipSync.empty() && table.contains(lipSync.front()))
                mapping.output = lipSync.front();
            else
                continue;
        }
        if (std::ranges::count(mappings, mapping.output, &Mapping::output) == 0)
            mappings.push_back(std::move(mapping));
    }
    return mappings;
}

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
    constexpr float arrivedShare =
        1e-4f; // Of the half range. From there on it is still, and not ever slower.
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

} // namespace furiko
