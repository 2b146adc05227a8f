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
    /// The arguments are JSON. A refusal throws Error.
    Json call(const std::string &command, const std::string &arguments = "{}")
    {
        return orThrow(tryTo(command, nlohmann::json::parse(arguments))).result;
    }
    /// As JSON.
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
