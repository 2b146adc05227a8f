#pragma once

#include "furiko/model/motion.h"
#include <array>
#include <string_view>

namespace furiko {

/// The names are in the order of Curve::Target.
inline constexpr std::array<std::string_view, 3> curveTargetNames{"Model", "Parameter", "PartOpacity"};

/// The names are in the order of Expression::Blend.
inline constexpr std::array<std::string_view, 3> expressionBlendNames{"Add", "Multiply", "Overwrite"};

} // namespace furiko
