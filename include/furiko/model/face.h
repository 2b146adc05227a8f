#pragma once

#include "furiko/core/parameters.h"
#include "furiko/core/shared.h"

#include <array>
#include <map>
#include <string_view>

namespace furiko {

/// Lists a face tracker's values, under VTube Studio's names. The avatar is a mirror: angle X is positive as
/// the user turns to their right, Y as they look up and Z as they tilt to their right. Left is the avatar's.
enum class FaceInput {
    FaceAngleX,
    FaceAngleY,
    FaceAngleZ,
    FacePositionX,
    FacePositionY,
    FacePositionZ,
    EyeOpenLeft,
    EyeOpenRight,
    EyeLeftX,
    EyeLeftY,
    EyeRightX,
    EyeRightY,
    MouthOpen,
    MouthSmile,
    MouthX,
    Brows,
    BrowLeftY,
    BrowRightY,
    CheekPuff,
    TongueOut,
};
inline constexpr int faceInputCount = static_cast<int>(FaceInput::TongueOut) + 1;
inline constexpr std::array headAngles{FaceInput::FaceAngleX, FaceInput::FaceAngleY, FaceInput::FaceAngleZ};
inline constexpr std::array headPosition{FaceInput::FacePositionX, FaceInput::FacePositionY,
                                         FaceInput::FacePositionZ};
/// A real head stays within these angles, in degrees, 95% of the time.
inline constexpr std::array<float, 3> usualHeadAngles{15, 8, 5};
/// These angles, in degrees, take the usual mappings to their ends.
inline constexpr std::array<float, 3> fullHeadAngles{30, 20, 30};

/// Returns the inputs in FaceInput's order. Ranges are typical, not limits. Defaults are a face at rest.
const Shared<ParameterTable> &faceInputs();
/// Maps the two inputs that add the voice to their facial halves. Returns nothing for a custom input.
std::optional<FaceInput> faceInputNamed(const std::string &name);

/// Holds the values of inputs that are not a FaceInput, by name. They come from VTube Studio: those that its
/// plugins add, and its own for the voice, the mouse and the hands.
using CustomInputs = std::map<std::string, float>;
/// VTube Studio has about a hundred inputs of its own, and lets plugins add 300.
inline constexpr int customInputLimit = 1000;

struct Face {
    /// Makes a face at rest.
    Face();

    float &operator[](FaceInput input) { return values[static_cast<int>(input)]; }
    float operator[](FaceInput input) const { return values[static_cast<int>(input)]; }
    /// Returns nothing if the face has no custom input of that name.
    std::optional<float> customValue(const std::string &name) const;
    /// Returns the value of a custom input or of a FaceInput, or nothing if the face has neither.
    std::optional<float> valueOf(const std::string &name) const;
    bool operator==(const Face &) const = default;

    std::array<float, faceInputCount> values{};
    std::optional<Shared<CustomInputs>> custom; ///< The map is shared, so copying a face allocates nothing.
};

/// Holds the user's corrections between a tracker and the model, since no tracker documents its signs.
struct Calibration {
    Face neutral; ///< This face's angles and position are subtracted.
    bool mirrors = false;
    std::array<bool, 3> flips{}; ///< Each flag reverses one of the head's angles.

    Face applied(Face face) const;
};

} // namespace furiko
