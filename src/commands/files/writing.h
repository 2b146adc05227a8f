#pragma once

#include "arguments/arguments.h"
#include "furiko/commands/risks.h"

namespace furiko {

// What the commands that write share.

/// The argument "accept".
Json acceptSchema();
bool accepts(const Call &call, const Message &risk, bool byDefault);

/// Plans the document as a project, with what the caller remembers of its model's folder.
WritePlan planProjectOf(const Call &call, const Document &document, const std::filesystem::path &path);

/// {path, notes, backups}
Json writtenSchema();
/// Writes by the one overwrite policy. `path` is the file that the user knows it by.
Result<Outcome> writeOut(const Call &call, WritePlan plan, const std::filesystem::path &path,
                         std::optional<ExportKind> kind = {}, AcceptedRisks byDefault = {});

} // namespace furiko
