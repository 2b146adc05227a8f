#include "furiko/model/face.h"

#include <cmath>

namespace furiko {

const Shared<ParameterTable> &faceInputs()
{
    constexpr float restingEye = 0.53f; // The usual mapping takes this to fully open.
    static const Shared<ParameterTable> table = ParameterTable({{"FaceAngleX", -30, 30},
                                                                {"FaceAngleY", -30, 30},
                                                                {"FaceAngleZ", -30, 30},
                                                                {"FacePositionX", -10, 10},
                                                                {"FacePositionY", -10, 10},
                                                                {"FacePositionZ", -10, 10},
                                                                {"EyeOpenLeft", 0, 1, restingEye},
                                                                {"EyeOpenRight", 0, 1, restingEye},
                                                                {"EyeLeftX"},
                                                                {"EyeLeftY"},
                                                                {"EyeRightX"},
                                                                {"EyeRightY"},
                                                                {"MouthOpen", 0, 1},
                                                                {"MouthSmile", 0, 1, 0.5f},
                                                                {"MouthX"},
                                                                {"Brows", 0, 1, 0.5f},
                                                                {"BrowLeftY", 0, 1, 0.5f},
                                                                {"BrowRightY", 0, 1, 0.5f},
                                                                {"CheekPuff", 0, 1},
                                                                {"TongueOut", 0, 1}});
    return table;
}

std::optional<FaceInput> faceInputNamed(const std::string &name)
{
    if (name == "VoiceVolumePlusMouthOpen")
        return FaceInput::MouthOpen;
    if (name == "VoiceFrequencyPlusMouthSmile")
        return FaceInput::MouthSmile;
    const std::optional<int> index = faceInputs()->indexOf(name);
    return index ? std::optional(static_cast<FaceInput>(*index)) : std::nullopt;
}

Face::Face()
{
    std::ranges::transform(*faceInputs(), values.begin(), &Parameter::defaultValue);
}

std::optional<float> Face::customValue(const std::string &name) const
{
    if (!custom)
        return std::nullopt;
    const auto found = (*custom)->find(name);
    return found == (*custom)->end() ? std::nullopt : std::optional(found->second);
}

std::optional<float> Face::valueOf(const std::string &name) const
{
    if (const std::optional<float> value = customValue(name))
        return value;
    const std::optional<FaceInput> input = faceInputNamed(name);
    return input ? std::optional((*this)[*input]) : std::nullopt;
}

Face Calibration::applied(Face face) const
{
    using enum FaceInput;
    for (const FaceInput position : headPosition)
        face[position] -= neutral[position];
    for (std::size_t axis = 0; axis < headAngles.size(); ++axis)
        face[headAngles[axis]] = std::remainder(face[headAngles[axis]] - neutral[headAngles[axis]], 360.0f)
                                 * (flips[axis] ? -1.0f : 1.0f);
    if (!mirrors)
        return face;
    for (const auto &[left, right] : {std::pair(EyeOpenLeft, EyeOpenRight),
                                      {EyeLeftX, EyeRightX},
                                      {EyeLeftY, EyeRightY},
                                      {BrowLeftY, BrowRightY}})
        std::swap(face[left], face[right]);
    for (const FaceInput sideways : {FaceAngleX, FaceAngleZ, FacePositionX, EyeLeftX, EyeRightX, MouthX})
        face[sideways] = -face[sideways];
    return face;
}

} // namespace furiko
