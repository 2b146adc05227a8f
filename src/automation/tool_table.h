#pragma once

#include "furiko/automation/tools.h"
#include "schema.h"

namespace furiko {

// The table of tools, by what they work on.

std::vector<Tool> documentTools();
std::vector<Tool> groupTools();
std::vector<Tool> measuringTools();
std::vector<Tool> rigTools();

// What several of them need.

Json groupIdSchema();
/// The group that the argument "id" names.
GroupKey groupArgument(const ToolScene &scene, const JsonNode &arguments);
std::filesystem::path pathArgument(const ToolScene &scene, const JsonNode &path);
/// The default pose, with the values of an object by parameter.
std::vector<float> poseArgument(const ParameterTable &table, const JsonNode &values);
/// The group as inspect shows it, under "group".
ToolOutcome groupOutcome(Document edited, GroupKey key);
Json notesJson(const Diagnostics &notes);

/// {swings}, {simulations, colliders, wind} or {parts, deformers, meshes}.
Json swingsJson(const Document &document);
Json simulationsJson(const Document &document);
Json rigJson(const Document &document);

} // namespace furiko
