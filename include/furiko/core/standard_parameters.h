#pragma once

#include "furiko/core/parameters.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace furiko {

/// Lists the parameters whose ids trackers and motions agree on. Head and body angles come first.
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

/// Chooses between ids such as ParamAngleX and the PARAM_ANGLE_X of older models.
enum class Spelling { Current, Legacy };

std::string standardId(Standard standard, Spelling spelling = Spelling::Current);

/// Returns the standard parameter that `id` names, in either spelling.
std::optional<Standard> standardOf(std::string_view id);

bool isHeadOrBodyAngle(std::string_view id);

/// Returns the spelling that the table's standard parameters use.
Spelling spellingOf(const ParameterTable &table);

std::optional<int> indexOf(const ParameterTable &table, Standard standard);

/// Guesses a parameter that no model defines. `largestScale` is the largest scale of the outputs driving it.
Parameter guessParameter(const std::string &id, float largestScale = 0);

/// Returns each variant of `text` in which one side mark (L, Left, 左 and their opposites) is swapped.
std::vector<std::string> withSideSwapped(std::string_view text);

} // namespace furiko
