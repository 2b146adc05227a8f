#pragma once

#include "furiko/commands/command.h"

namespace furiko {

/// Runs the request that `requestFor` builds from the document. If the command has the trait FollowsFiles,
/// the model's files are read again first. This function does not throw.
Result<Outcome> runCommand(const Command &command, const std::function<Request(const Document &)> &requestFor,
                           const Snapshot &snapshot, Progress &progress);

} // namespace furiko
