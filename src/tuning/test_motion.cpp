#include "furiko/tuning/test_motion.h"

#include "furiko/core/math.h"
#include "furiko/core/standard_parameters.h"
#include "furiko/playback/idle.h"

namespace furiko {

namespace {

constexpr float holdSeconds = 1;
constexpr float hopSeconds = 0.4f;

std::vector<Standard> standardTargets(TestMotion motion)
{
    switch (motion) {
    case TestMotion::Nod:
        return {Standard::BodyAngleY};
    case TestMotion::Tilt:
        return {Standard::AngleZ, Standard::BodyAngleZ};
    case TestMotion::Blink:
        return {Standard::EyeLOpen, Standard::EyeROpen};
    case TestMotion::Hop:
        return {Standard::AngleY, Standard::BodyAngleY};
    case TestMotion::Pull:
        break;
    }
    return {};
}

/// Returns the face at the motion's full strength. A pull also moves whatever the inputs are mapped from.
Face fullFaceOf(TestMotion motion, const Mappings &mappings, std::span<const std::string> inputs)
{
    using enum FaceInput;
    Face face;
    switch (motion) {
    case TestMotion::Nod:
        face[FaceAngleY] = -fullHeadAngles[1];
        return face;
    case TestMotion::Hop:
        face[FaceAngleY] = fullHeadAngles[1];
        return face;
    case TestMotion::Tilt:
        face[FaceAngleZ] = fullHeadAngles[2];
        return face;
    case TestMotion::Blink:
        face[EyeOpenLeft] = face[EyeOpenRight] = 0;
        return face;
    case TestMotion::Pull:
        break;
    }
    for (const Mapping &mapping : mappings) {
        const std::optional<FaceInput> input = faceInputNamed(mapping.input);
        if (input > FaceAngleZ && input != EyeOpenLeft && input != EyeOpenRight
            && std::ranges::count(inputs, mapping.output) > 0)
            face[*input] = (*faceInputs())[static_cast<int>(*input)].maximum;
    }
    face[FaceAngleX] = fullHeadAngles[0];
    return face;
}

} // namespace

MotionDriver::MotionDriver(TestMotion motion, const ParameterTable &table,
                           std::span<const std::string> inputs, const Mappings *mappings)
    : m_motion(motion)
    , m_steering(table, inputs)
{
    for (const Standard standard : standardTargets(motion))
        m_targets.emplace_back(table, indexOf(table, standard));
    for (const std::string &id : inputs) {
        const std::optional<int> index = table.indexOf(id);
        if (!index)
            continue;
        m_inputs.push_back(*index);
        if (motion == TestMotion::Blink && !standardOf(id)
            && table[*index].defaultValue == table[*index].maximum)
            m_targets.emplace_back(table, index);
    }
    if (mappings) {
        m_mapper.emplace(*mappings, table);
        m_fullFace = fullFaceOf(motion, *mappings, inputs);
    }
    m_easing.update({}, 0); // Starts its clock.
}

float MotionDriver::releaseTime() const
{
    return m_motion == TestMotion::Blink ? blinkSeconds
           : m_motion == TestMotion::Hop ? hopSeconds
                                         : holdSeconds;
}

float MotionDriver::advance(std::span<float> pose, float seconds)
{
    const bool held = m_time + seconds / 2 < releaseTime();
    m_time += seconds;
    const auto time = static_cast<float>(m_time);

    float strength = 0;
    if (m_motion == TestMotion::Blink) {
        strength = 1 - eyeOpenness(time);
    } else if (m_motion == TestMotion::Hop) {
        strength = held ? math::sin(pi * time / hopSeconds) : 0;
    } else {
        m_easing.update({held ? 1.0f : 0.0f, 0}, seconds);
        strength = m_easing.position().x;
    }
    apply(pose, strength, seconds);
    return strength;
}

void MotionDriver::apply(std::span<float> pose, float strength, float seconds)
{
    if (m_mapper) {
        Face face;
        for (int i = 0; i < faceInputCount; ++i)
            face.values[i] += strength * (m_fullFace.values[i] - face.values[i]);
        m_mapper->follow(face, seconds);
        return m_mapper->addTo(pose);
    }
    float halfRanges = strength;
    if (m_motion == TestMotion::Pull) {
        m_steering.look(pose, {strength, 0});
        m_steering.pullOthers(pose, strength);
    } else if (m_motion == TestMotion::Nod) {
        m_steering.look(pose, {0, -strength});
        halfRanges = -strength;
    } else if (m_motion == TestMotion::Blink) {
        halfRanges = -2 * strength;
    }
    for (const Nudge &target : m_targets)
        target.add(pose, halfRanges * target.halfRange());
}

bool MotionDriver::movesInputs(std::span<const float> pose) const
{
    std::vector<float> moved(pose.begin(), pose.end());
    MotionDriver(*this).apply(moved, 1, Mapper::atOnce);
    return std::ranges::any_of(m_inputs, [&](int input) { return moved[input] != pose[input]; });
}

} // namespace furiko
