#pragma once

#include "furiko/document/status.h"
#include "furiko/formats/text/json.h"

// What scripts are told about a document. docs/command-line.md promises these shapes.

namespace furiko {

/// The group with that id, or the third for "#3". Throws Error if there is none, or several.
GroupKey groupNamed(const Document &document, const std::string &id);

/// "#3" for the third: a name that stands for one group, whatever its id.
std::string groupNumber(const Document &document, GroupKey key);

/// The values of a pose that are not at their defaults, by parameter id, as commands take them.
Json poseArguments(const ParameterTable &table, std::span<const float> pose);

Json groupJson(const Document &document, const Status &status, int index);
Json inspectJson(const Document &document);

} // namespace furiko
