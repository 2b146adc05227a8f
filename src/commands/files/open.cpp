#include "arguments/arguments.h"
#include "furiko/commands/opening.h"
#include "furiko/storage/earlier_tuning.h"

namespace furiko {

namespace {

constexpr Message unsavedChanges{Severity::Error, "unsaved",
                                 FURIKO_TEXT("there are unsaved changes; save them, or pass discard: true")};
constexpr Message unsavedInEditor{Severity::Error, "unsaved",
                                  FURIKO_TEXT("the editor has unsaved changes; save them first")};

constexpr Message nothingToReload{Severity::Error, "no-model-folder",
                                  FURIKO_TEXT("the model has no files on disk to read again")};
constexpr Message nothingToRecover{
    Severity::Error, "no-change",
    FURIKO_TEXT("no tuning that Furiko exported into this model has been overwritten")};
constexpr Message hasModelAlready{Severity::Error, "has-model",
                                  FURIKO_TEXT("the document has a model already")};

/// Why the present document cannot be given up, if it cannot.
std::optional<Diagnostic> unsavedWork(const Call &call)
{
    const Snapshot &snapshot = call.snapshot;
    if (snapshot.isModified && !(snapshot.mayDiscard && call.arguments.boolOr("discard", false)))
        return Diagnostic{snapshot.mayDiscard ? unsavedChanges : unsavedInEditor};
    return std::nullopt;
}

Json discardSchema()
{
    return truth("Drop unsaved changes. The editor never does");
}

Json keepSchema()
{
    return choice("Where both the document and the model's files have changed one thing, whose to keep",
                  keepNames);
}

std::optional<Keep> keepArgument(const Call &call)
{
    const std::optional<JsonNode> keep = call.arguments.find("keep");
    return keep ? std::optional(static_cast<Keep>(keep->toChoice(keepNames))) : std::nullopt;
}

ConflictChoices choicesArgument(const Call &call)
{
    ConflictChoices choices{keepArgument(call)};
    if (const std::optional<JsonNode> each = call.arguments.find("choices")) {
        for (const std::string &id : each->keys())
            choices.byId[id] = static_cast<Keep>((*each)[id].toChoice(keepNames));
    }
    return choices;
}

Result<Outcome> runNewDocument(const Call &call)
{
    if (const std::optional<Diagnostic> why = unsavedWork(call))
        return refuse(*why);
    return Outcome{.opened = Opened()};
}

Result<Outcome> runOpen(const Call &call)
{
    if (const std::optional<Diagnostic> why = unsavedWork(call))
        return refuse(*why);
    const std::filesystem::path path = pathArgument(call);
    Opened opened =
        openOrRig(path, call.snapshot.pixels, call.progress,
                  call.arguments.boolOr("exact_blend_modes", false) ? BlendModes::Exact : BlendModes::Nearest,
                  keepArgument(call));
    if (!call.arguments.boolOr("allow_damage", false))
        opened = refusingDamage(std::move(opened));
    return Outcome{.result = {{"path", toUtf8(path)},
                              {"notes", Json::array()},
                              {"groups", opened.document.groupCount()}},
                   .notes = opened.notes,
                   .opened = std::move(opened),
                   .openedPath = path};
}

Result<Outcome> runModelLocate(const Call &call)
{
    if (call.document.loadedModel() && !hasLostItsFolder(call.document))
        return refuse(hasModelAlready);
    Opened located = withModelAt(call.document, pathArgument(call), Pixels::Load);
    return Outcome{.edited = std::move(located.document), .notes = std::move(located.notes)};
}

Result<Outcome> runPhysicsRecover(const Call &call)
{
    const std::optional<Document> tuned = withOverwrittenTuning(call.document);
    return tuned ? asFinal(outcomeOf(*tuned, FURIKO_TEXT("Bring Back the Tuning")))
                 : refuse(nothingToRecover);
}

Result<Outcome> runModelReload(const Call &call)
{
    std::optional<Followed> followed = followedFrom(call.snapshot, choicesArgument(call), call.progress);
    if (!followed)
        return refuse(nothingToReload);
    if (!followed->conflicts.empty())
        return refuse(refusalFor(followed->conflicts));
    return Outcome{.result = {{"changed", followed->isNews}},
                   .notes = followed->notes,
                   .followed = std::move(*followed)};
}

} // namespace

Command newDocumentCommand()
{
    return {.name = "new",
            .label = FURIKO_TEXT("New Project"),
            .description = "Start an empty document, in place of the present one and its history.",
            .effect = Command::Removes,
            .inputSchema = object({{"discard", discardSchema()}}),
            .outputSchema = result(),
            .run = runNewDocument};
}

Command openCommand()
{
    return {
        .name = "open",
        .label = FURIKO_TEXT("Open"),
        .description = "Open a physics3.json, a model or its zip, a .furiko project, a .cmo3 or layered art, "
                       "in place of the present document and its history.",
        .effect = Command::Removes,
        .pace = Command::Slow,
        .inputSchema =
            object({{"path*", text()},
                    {"discard", discardSchema()},
                    {"keep", keepSchema()},
                    {"exact_blend_modes", truth("For layered art: keep modes that only Cubism Core 6 has")},
                    {"allow_damage", truth("Open a model whose physics is damaged, or a project that is in "
                                           "conflict with its model")}}),
        .outputSchema = result({{"path*", text()}, {"notes*", list({}, text())}}),
        .run = runOpen};
}

Command modelReloadCommand()
{
    return {
        .name = "model_reload",
        .label = FURIKO_TEXT("Reload the Model"),
        .description =
            "Read the model's files again, and lay the document's edits on them, as check and export do by "
            "themselves. Where both have changed one thing, it is refused until it is told whose to keep.",
        .pace = Command::Slow,
        .inputSchema =
            object({{"keep", keepSchema()},
                    {"choices", table("The same for single conflicts, by the ids that the refusal gives",
                                      keepSchema())}}),
        .outputSchema = editSchema(),
        .run = runModelReload};
}

Command physicsRecoverCommand()
{
    return {.name = "physics_recover",
            .label = FURIKO_TEXT("Bring Back the Tuning"),
            .description =
                "Lay the tuning that was last exported into this model on its groups, if another program has "
                "overwritten it since.",
            .pace = Command::Slow,
            .inputSchema = object({}),
            .outputSchema = editSchema(),
            .run = runPhysicsRecover};
}

Command modelLocateCommand()
{
    return {.name = "model_locate",
            .label = FURIKO_TEXT("Locate the Model"),
            .description = "Give a model to physics that has none, or whose model has moved. The groups "
                           "stay, and the parameters become the model's.",
            .pace = Command::Slow,
            .inputSchema = object({{"path*", text("Its model3.json")}}),
            .outputSchema = editSchema(),
            .run = runModelLocate};
}

} // namespace furiko
