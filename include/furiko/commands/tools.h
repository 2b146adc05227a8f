#pragma once

#include "furiko/commands/open_document.h"
#include "furiko/formats/text/json.h"

#include <nlohmann/json.hpp>

namespace furiko {

// Scripts and agents see each command as a tool, which takes and returns JSON.

/// Returns all commands, in the order in which they are listed.
const std::vector<Command> &commands();
/// Throws an Error that lists the commands if none has that name.
const Command &commandNamed(std::string_view name);

Json inputSchemaOf(const Command &command);
Json outputSchemaOf(const Command &command);
/// Returns the arguments that a script would give for the request.
Json argumentsOf(const Request &request, const Document &document);
/// Returns what a script is told of an outcome, given the document that the command started from.
Json resultOf(const Command &command, const Outcome &outcome, const Document &from);

struct ToolOutcome : Outcome {
    Json result = Json::object();
    std::string png; ///< It is empty unless the tool draws a picture.
};

/// Checks the arguments against the command's schema, and runs it. It does not throw.
Result<ToolOutcome> runTool(const Command &command, const Snapshot &snapshot, const nlohmann::json &arguments,
                            Progress &progress);
/// Runs a tool on an open document, and applies the outcome to that document.
Result<ToolOutcome> runTool(const Command &command, OpenDocument &document, const nlohmann::json &arguments,
                            Progress &progress);

} // namespace furiko
