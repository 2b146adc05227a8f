#pragma once

#include "furiko/document/status.h"

// Describes a parameter that a group can be wired to. Without a model, every standard parameter is one.

namespace furiko {

struct ParameterChoice {
    Parameter parameter;
    std::optional<std::string> driver; ///< This is the label of the first active group that drives it.
    bool barred = false;               ///< Choosing it would break a rule of wiring.
};

/// Returns the parameters that the group's inputs could read, with head and body angles first.
std::vector<ParameterChoice> inputChoices(const Document &document, const Status &status, GroupKey key);

/// Returns the parameters that the group's outputs could drive, with head and body angles last.
std::vector<ParameterChoice> outputChoices(const Document &document, const Status &status, GroupKey key);

} // namespace furiko
