#pragma once

#include "furiko/core/result.h"
#include "furiko/document/document.h"

#include <functional>

namespace furiko {

/// A group with built-in inputs, by the preset's name, and these segments.
Group groupWith(const Document &document, std::string id, std::string name, std::string_view inputs,
                std::vector<Segment> segments);

/// Stores a generator's group, with its scales set so that no test motion takes an output past `percent` of
/// its end.
[[nodiscard]] Result<Document> putMeasured(Document document, Origin origin, Group group, float percent = 90);

/// The letters and digits of `name`, or else `fallback`, with a number after it until `isTaken` says no.
std::string idFrom(std::string_view name, const std::string &fallback,
                   const std::function<bool(const std::string &)> &isTaken);

/// Whether the object has keys on all of them. It does not if that would have made too many keyforms.
bool isKeyedOn(const Rig &rig, const ObjectRef &object, const std::vector<Parameter> &parameters);

/// Adds the parameters that the rig lacks, and removes those of `old` that are not among them.
[[nodiscard]] Rig withOwnParameters(Rig rig, const std::vector<Parameter> &wanted,
                                    const std::vector<Parameter> &old);

} // namespace furiko
