#pragma once

#include "furiko/document/document.h"
#include "furiko/formats/text/json.h"

namespace furiko {

// These functions convert a project's groups and revisions to and from JSON.

Json entriesToJson(std::span<const Shared<GroupEntry>> entries);
std::vector<Shared<GroupEntry>> entriesFromJson(const JsonNode &list);

/// Stores only the key of a group that is the same as in the previous revision.
Json revisionsToJson(std::span<const Shared<Revision>> revisions);
std::vector<Shared<Revision>> revisionsFromJson(const JsonNode &list);

float fpsFromJson(const JsonNode &node);

} // namespace furiko
