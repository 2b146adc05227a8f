#pragma once

#include "furiko/core/result.h"
#include "furiko/document/document.h"

#include <functional>

namespace furiko {

/// Returns a group with these segments and with the inputs of the built-in preset named `inputs`.
Group groupWith(const Document &document, std::string id, std::string name, std::string_view inputs,
                std::vector<Segment> segments);

/// Stores a generator's group, scaled so that no test motion takes an output past `percent` of its end.
[[nodiscard]] Result<Document> putMeasured(Document document, Origin origin, Group group, float percent = 90);

/// Returns the letters and digits of `name`, or else `fallback`, with a number after it if that `isTaken`.
std::string idFrom(std::string_view name, const std::string &fallback,
                   const std::function<bool(const std::string &)> &isTaken);

/// Adds those of the parameters that the rig lacks.
[[nodiscard]] Result<Rig> withParametersAdded(Rig rig, const std::vector<Parameter> &parameters);

/// Removes those of the parameters that nothing has keys on.
[[nodiscard]] Rig withoutUnusedAmong(Rig rig, const std::vector<Parameter> &parameters);

} // namespace furiko
