#pragma once

#include "furiko/commands/command.h"

namespace furiko {

/// Runs the request that `requestFor` makes of the document, once the model's files have been read again if
/// the command asks for that. It does not throw.
Result<Outcome> runCommand(const Command &command, const std::function<Request(const Document &)> &requestFor,
                           const Snapshot &snapshot, Progress &progress);

} // namespace furiko
