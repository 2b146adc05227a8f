#include "furiko/core/standard_parameters.h"

#include <array>
#include <cmath>
#include <utility>

namespace furiko {

namespace {

struct StandardRow {
    std::string_view id;
    std::string_view legacyId;
    float minimum;
    float maximum;
    float defaultValue = 0;
};

// The rows are in the order of Standard.
constexpr std::array<StandardRow, standardCount> standardRows{{
    {"ParamAngleX", "PARAM_ANGLE_X", -30, 30},
    {"ParamAngleY", "PARAM_ANGLE_Y", -30, 30},
    {"ParamAngleZ", "PARAM_ANGLE_Z", -30, 30},
    {"ParamBodyAngleX", "PARAM_BODY_ANGLE_X", -10, 10},
    {"ParamBodyAngleY", "PARAM_BODY_ANGLE_Y", -10, 10},
    {"ParamBodyAngleZ", "PARAM_BODY_ANGLE_Z", -10, 10},
    {"ParamEyeLOpen", "PARAM_EYE_L_OPEN", 0, 1, 1},
    {"ParamEyeROpen", "PARAM_EYE_R_OPEN", 0, 1, 1},
    {"ParamEyeBallX", "PARAM_EYE_BALL_X", -1, 1},
    {"ParamEyeBallY", "PARAM_EYE_BALL_Y", -1, 1},
    {"ParamEyeBallForm", "PARAM_EYE_BALL_FORM", -1, 1},
    {"ParamMouthOpenY", "PARAM_MOUTH_OPEN_Y", 0, 1},
    {"ParamBreath", "PARAM_BREATH", 0, 1},
    {"ParamHairFront", "PARAM_HAIR_FRONT", -1, 1},
    {"ParamHairSide", "PARAM_HAIR_SIDE", -1, 1},
    {"ParamHairBack", "PARAM_HAIR_BACK", -1, 1},
    {"ParamHairFluffy", "PARAM_HAIR_FLUFFY", -1, 1},
}};

bool isUpper(char c)
{
    return c >= 'A' && c <= 'Z';
}

bool isLower(char c)
{
    return c >= 'a' && c <= 'z';
}

/// Returns whether `mark` at `at` is a word of its own: the L of EyeLOpen or ARM_L, not that of Leg or BALL.
bool standsAlone(std::string_view text, std::size_t at, std::string_view mark)
{
    const char before = at > 0 ? text[at - 1] : ' ';
    const char after = at + mark.size() < text.size() ? text[at + mark.size()] : ' ';
    if (isLower(mark.front()))
        return !isLower(before) && !isUpper(before) && !isLower(after);
    if (!isUpper(mark.front()))
        return true;
    const bool startsCamelWord = isLower(before) || isLower(mark.back());
    return !isUpper(before) && !isLower(after) && (startsCamelWord || !isUpper(after));
}

} // namespace

std::string standardId(Standard standard, Spelling spelling)
{
    const StandardRow &row = standardRows[static_cast<int>(standard)];
    return std::string(spelling == Spelling::Current ? row.id : row.legacyId);
}

std::optional<Standard> standardOf(std::string_view id)
{
    for (int i = 0; i < standardCount; ++i) {
        if (id == standardRows[i].id || id == standardRows[i].legacyId)
            return static_cast<Standard>(i);
    }
    return std::nullopt;
}

bool isHeadOrBodyAngle(std::string_view id)
{
    const std::optional<Standard> standard = standardOf(id);
    return standard && *standard <= Standard::BodyAngleZ;
}

Spelling spellingOf(const ParameterTable &table)
{
    const bool legacy = std::ranges::any_of(
        standardRows, [&](const StandardRow &row) { return table.contains(std::string(row.legacyId)); });
    return legacy ? Spelling::Legacy : Spelling::Current;
}

std::optional<int> indexOf(const ParameterTable &table, Standard standard)
{
    if (const std::optional<int> index = table.indexOf(standardId(standard)))
        return index;
    return table.indexOf(standardId(standard, Spelling::Legacy));
}

Parameter guessParameter(const std::string &id, float largestScale)
{
    if (const std::optional<Standard> standard = standardOf(id)) {
        const StandardRow &row = standardRows[static_cast<int>(*standard)];
        return {.id = id, .minimum = row.minimum, .maximum = row.maximum, .defaultValue = row.defaultValue};
    }
    // Riggers give a large scale to a parameter in degrees, and a small one to a parameter in -1…1.
    const float end = std::abs(largestScale) > 5 ? 30 : 1;
    return {.id = id, .minimum = -end, .maximum = end, .guessed = true};
}

std::vector<std::string> withSideSwapped(std::string_view text)
{
    constexpr std::array<std::pair<std::string_view, std::string_view>, 6> sides{
        {{"Left", "Right"}, {"LEFT", "RIGHT"}, {"left", "right"}, {"左", "右"}, {"L", "R"}, {"l", "r"}}};

    std::vector<std::string> results;
    const auto swap = [&](std::string_view from, std::string_view to) {
        for (std::size_t at = text.find(from); at != std::string_view::npos; at = text.find(from, at + 1)) {
            if (standsAlone(text, at, from))
                results.push_back(std::string(text).replace(at, from.size(), to));
        }
    };
    for (const auto &[left, right] : sides) {
        swap(left, right);
        swap(right, left);
    }
    return results;
}

} // namespace furiko
