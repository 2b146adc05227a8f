#pragma once

#include "furiko/model/model.h"
#include "furiko/model/motion.h"

namespace furiko {

enum class ReadyMotion { Empty, Idle, Nod, Shake, Tilt, Laugh, Surprise };
inline constexpr std::array<std::string_view, 7> readyMotionNames{"empty", "idle",  "nod",     "shake",
                                                                  "tilt",  "laugh", "surprise"};

/// Returns a motion to start from, with curves for those of its parameters that `table` has, within their
/// ranges. Each ends as it starts. `model` may be null. Without `seconds` the motion has its usual length.
Motion readyMotion(ReadyMotion which, const ParameterTable &table, const Model *model,
                   std::optional<float> seconds = {});

/// Gives a model an idle motion, unless it has one.
[[nodiscard]] Model withIdleMotion(Model model);

} // namespace furiko
