#pragma once

#include "furiko/document/document.h"
#include "furiko/formats/text/json.h"

namespace furiko {

// A project's groups and its revisions of them.

Json entriesToJson(std::span<const Shared<GroupEntry>> entries);
std::vector<Shared<GroupEntry>> entriesFromJson(const JsonNode &list);

/// A group that the revision before has too is stored once.
Json revisionsToJson(std::span<const Shared<Revision>> revisions);
std::vector<Shared<Revision>> revisionsFromJson(const JsonNode &list);

float fpsFromJson(const JsonNode &node);

} // namespace furiko
