#pragma once

#include "furiko/core/parameters.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace furiko {

/// The parameters whose ids trackers and motions agree on. Head and body angles come first.
enum class Standard {
    AngleX,
    AngleY,
    AngleZ,
    BodyAngleX,
    BodyAngleY,
    BodyAngleZ,
    EyeLOpen,
    EyeROpen,
    EyeBallX,
    EyeBallY,
    EyeBallForm,
    MouthOpenY,
    Breath,
    HairFront,
    HairSide,
    HairBack,
    HairFluffy,
};

inline constexpr int standardCount = static_cast<int>(Standard::HairFluffy) + 1;

/// ParamAngleX, or PARAM_ANGLE_X as older models have it.
enum class Spelling { Current, Legacy };

std::string standardId(Standard standard, Spelling spelling = Spelling::Current);

/// Which standard parameter `id` is, in either spelling.
std::optional<Standard> standardOf(std::string_view id);

bool isHeadOrBodyAngle(std::string_view id);

/// The spelling that a table's standard parameters use.
Spelling spellingOf(const ParameterTable &table);

std::optional<int> indexOf(const ParameterTable &table, Standard standard);

/// What a parameter is likely to be when no model says. `largestScale` is that of the outputs that drive it.
Parameter guessParameter(const std::string &id, float largestScale = 0);

/// Each way to read `text` with one side mark (L, Left, 左 and their opposites) swapped.
std::vector<std::string> withSideSwapped(std::string_view text);

} // namespace furiko
