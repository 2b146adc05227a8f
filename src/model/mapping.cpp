#include "furiko/model/mapping.h"

#include "furiko/core/math.h"
#include "furiko/core/text.h"

#include <cmath>

namespace furiko {
namespace {

/// Normalizes an id, so that ParamBrowLY and PARAM_BROW_L_Y become equal.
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
    constexpr double huge = 1e9; // This is beyond any parameter, and safe to smooth.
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

} // namespace furiko
