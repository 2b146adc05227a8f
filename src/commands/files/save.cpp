#include "arguments/arguments.h"
#include "files/writing.h"

namespace furiko {

namespace {

constexpr Message noProjectYet{Severity::Error, "bad-argument",
                               FURIKO_TEXT("it has no project file yet; pass a path that ends in .furiko")};

Result<Outcome> runSave(const Call &call)
{

    const std::optional<std::filesystem::path> path =
        call.arguments.find("path") ? pathArgument(call) : call.snapshot.files.projectTarget();
    if (!path)
        return refuse(noProjectYet);
    requireEnding(*path, ".furiko");
    return writeOut(call, planProjectOf(call, call.document, *path), *path, ExportKind::Project);
}

} // namespace

Command saveCommand()
{
    return {.name = "save",
            .label = FURIKO_TEXT("Save Project"),
            .description = "Write the whole document as a .furiko project.",
            .effect = Command::Writes,
            .pace = Command::Slow,
            .inputSchema =
                object({{"path", text("By default the project that is open")}, {"accept", acceptSchema()}}),
            .outputSchema = writtenSchema(),
            .run = runSave};
}

} // namespace furiko
