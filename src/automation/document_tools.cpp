// Tools for the document as a whole: looking at it, its history, and its files.

#include "furiko/automation/export.h"
#include "furiko/automation/opening.h"
#include "furiko/automation/reports.h"
#include "furiko/core/text.h"
#include "furiko/document/status.h"
#include "tool_table.h"

namespace furiko {

namespace {

using namespace schema;

constexpr Message nothingToUndo{Severity::Error, "no-history", FURIKO_TEXT("there is nothing to undo")};
constexpr Message nothingToRedo{Severity::Error, "no-history", FURIKO_TEXT("there is nothing to redo")};
constexpr Message unsavedChanges{Severity::Error, "unsaved",
                                 FURIKO_TEXT("there are unsaved changes; save them, or pass discard: true")};
constexpr Message unsavedInEditor{Severity::Error, "unsaved",
                                  FURIKO_TEXT("the editor has unsaved changes; save them first")};
constexpr Message noProjectYet{Severity::Error, "bad-argument",
                               FURIKO_TEXT("it has no project file yet; pass a path that ends in .furiko")};
constexpr Message projectChangedOnDisk{
    Severity::Error, "changed-on-disk",
    FURIKO_TEXT("it has changed on disk since it was read; pass its path to overwrite it")};
constexpr Message intoMisused{
    Severity::Error, "bad-argument",
    FURIKO_TEXT("a .cmo3 needs “into”, the original project, and no other file takes that")};

constexpr std::array<std::string_view, 5> scopeNames{"physics", "parameters", "rig", "swings", "simulations"};

ToolOutcome inspect(const ToolScene &scene, const JsonNode &arguments, Progress &)
{
    const std::string scope = arguments.textOr("scope", "physics");
    const Document &document = scene.document;
    if (scope == "parameters")
        return {{{"parameters", inspectJson(document)["parameters"]}}};
    return {scope == "rig"           ? rigJson(document)
            : scope == "swings"      ? swingsJson(document)
            : scope == "simulations" ? simulationsJson(document)
                                     : inspectJson(document)};
}

ToolOutcome checkAll(const ToolScene &scene, const JsonNode &, Progress &)
{
    return {findingsJson(scene.document, findingsOf({scene.document}))};
}

ToolOutcome undo(const ToolScene &scene, const JsonNode &, Progress &)
{
    if (!scene.undoName)
        throw Error({nothingToUndo});
    return {.result = {{"step", *scene.undoName}}, .historySteps = -1};
}

ToolOutcome redo(const ToolScene &scene, const JsonNode &, Progress &)
{
    if (!scene.redoName)
        throw Error({nothingToRedo});
    return {.result = {{"step", *scene.redoName}}, .historySteps = 1};
}

ToolOutcome open(const ToolScene &scene, const JsonNode &arguments, Progress &progress)
{
    if (scene.isModified && !(scene.mayDiscard && arguments.boolOr("discard", false)))
        throw Error({scene.mayDiscard ? unsavedChanges : unsavedInEditor});
    const std::filesystem::path path = pathArgument(scene, arguments["path"]);
    Opened opened = refusingDamage(openOrRig(path, Pixels::Load, progress));
    Json result{
        {"path", toUtf8(path)}, {"notes", notesJson(opened.notes)}, {"groups", opened.document.groupCount()}};
    return {.result = std::move(result), .opened = std::move(opened), .file = path};
}

ToolOutcome written(const Export &content, const std::filesystem::path &path)
{
    writeExport(content, path, nameEndsWith(path, ".cmo3") ? Backups::KeepFirst : Backups::None);
    Diagnostics notes = content.notes;
    if (content.missingLink)
        notes.push_back(content.missingLink->warning);
    return {.result = {{"path", toUtf8(path)}, {"notes", notesJson(notes)}}, .file = path};
}

ToolOutcome save(const ToolScene &scene, const JsonNode &arguments, Progress &)
{
    const std::optional<JsonNode> given = arguments.find("path");
    if (!given && !scene.project)
        throw Error({noProjectYet});
    const std::filesystem::path path = given ? pathArgument(scene, *given) : scene.project->path;
    if (!given && FileStamp::ofFile(path).value_or(scene.project->stamp) != scene.project->stamp)
        throw Error({projectChangedOnDisk, {}, {path}});
    requireEnding(path, ".furiko");
    const Export content = prepareExport(scene.document, ExportKind::Project, path);
    ToolOutcome outcome = written(content, path);
    outcome.saved = {path, FileStamp::ofBytes(content.bytes)};
    return outcome;
}

ToolOutcome exportTo(const ToolScene &scene, const JsonNode &arguments, Progress &)
{
    const std::filesystem::path path = pathArgument(scene, arguments["path"]);
    const std::optional<JsonNode> original = arguments.find("into");
    if (original.has_value() != nameEndsWith(path, ".cmo3"))
        throw Error({intoMisused});
    return written(original ? prepareCmo3Copy(scene.document, pathArgument(scene, *original), path)
                            : prepareExport(scene.document, exportKindOf(path), path),
                   path);
}

} // namespace

std::vector<Tool> documentTools()
{
    const Json objects = list({}, result());
    const Json file = result({{"path*", text()}, {"notes*", list({}, text())}});
    const Json step = result({{"step*", text("Its name")}});
    return {
        {"inspect",
         "Show the open document: its physics groups in evaluation order with the frame rate (0 is "
         "Unlimited), or another scope.",
         Tool::Reads, object({{"scope", choice("By default physics", scopeNames)}}),
         result({{"fps", number()},
                 {"parameters", objects},
                 {"groups", objects},
                 {"parts", objects},
                 {"deformers", objects},
                 {"meshes", objects},
                 {"swings", objects},
                 {"simulations", objects},
                 {"colliders", objects}}),
         inspect},
        {"check",
         "Play every take at several frame rates, and list what clips, never settles, never moves or is "
         "miswired, the worst first.",
         Tool::Reads, object({}),
         result({{"findings*", list({}, result({{"severity*", text()},
                                                {"code*", text()},
                                                {"message*", text()},
                                                {"group", text()}}))}}),
         checkAll},
        {"undo", "Take back the last change.", Tool::Edits, object({}), step, undo},
        {"redo", "Make the last undone change again.", Tool::Edits, object({}), step, redo},
        {"open",
         "Open a physics3.json, a model3.json, a .furiko project, a .cmo3 or layered art, in place of the "
         "present document and its history.",
         Tool::Destroys,
         object({{"path*", text()}, {"discard", truth("Drop unsaved changes. The editor never does")}}), file,
         open},
        {"save", "Write the whole document as a .furiko project.", Tool::Destroys,
         object({{"path", text("By default the project that is open")}}), file, save},
        {"export",
         "Write by the path's ending: a physics3.json of the active groups, a model3.json with its whole "
         "runtime folder, a .furiko, "
         "or (experimental) a copy of a .cmo3 with this physics.",
         Tool::Destroys,
         object({{"path*", text()},
                 {"into", text("For a .cmo3: the original project, which is left as it is")}}),
         file, exportTo},
    };
}

} // namespace furiko
