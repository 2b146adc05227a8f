#pragma once

#include "furiko/commands/command.h"
#include "furiko/formats/text/json.h"
#include <nlohmann/json.hpp>

namespace furiko {

/// Runs the request that `requestFor` builds from the document. If the command has the trait FollowsFiles,
/// the model's files are read again first. This function does not throw.
Result<Outcome> runCommand(const Command &command, const std::function<Request(const Document &)> &requestFor,
                           const Snapshot &snapshot, Progress &progress);

/// A message quotes no more of a wrong argument than this many bytes.
inline constexpr std::size_t longestQuote = 60;

/// Throws an Error that says what would be right, unless the value fits the schema. Only the part of JSON
/// Schema that field lists use is understood.
void checkSchema(const nlohmann::json &value, const Json &schema, const std::string &path = {});

} // namespace furiko
