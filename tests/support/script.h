#pragma once

#include "furiko/commands/file_commands.h"
#include "furiko/commands/tools.h"
#include "furiko/core/text.h"
#include "support/art.h"
#include "support/test_files.h"

namespace furiko::test {

/// Runs commands on a document, as an agent would, with a folder to write in.
struct Script : TempDir {
    Result<ToolOutcome> tryTo(const std::string &command,
                              const nlohmann::json &arguments = nlohmann::json::object())
    {
        Progress progress;
        return runTool(commandNamed(command), session, arguments, progress);
    }
    /// Runs a command whose arguments are given as JSON text. A refusal throws Error.
    Json call(const std::string &command, const std::string &arguments = "{}")
    {
        return orThrow(tryTo(command, nlohmann::json::parse(arguments))).result;
    }
    /// Returns the path of a file in the folder, as a quoted JSON string.
    std::string pathOf(const std::string &name) const { return Json(toUtf8(*this / name)).dump(); }
    void open(const std::filesystem::path &file)
    {
        Progress unwatched;
        session = OpenDocument(openOrRig(file, Pixels::Load, unwatched), file);
    }
    const Document &document() const { return session.document(); }

    OpenDocument session{Opened{demo()}};
};

} // namespace furiko::test
