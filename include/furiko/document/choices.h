#pragma once

#include "furiko/document/status.h"

// What a group can be wired to. Without a model, that includes every standard parameter.

namespace furiko {

struct ParameterChoice {
    Parameter parameter;
    std::optional<std::string> driver; ///< The first active group that drives it, by label.
    bool barred = false;               ///< Choosing it would break a rule of wiring.
};

/// Head and body angles come first.
std::vector<ParameterChoice> inputChoices(const Document &document, const Status &status, GroupKey key);

/// Head and body angles come last.
std::vector<ParameterChoice> outputChoices(const Document &document, const Status &status, GroupKey key);

} // namespace furiko
