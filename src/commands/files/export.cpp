#include "arguments/arguments.h"
#include "files/delivered_files.h"
#include "files/writing.h"
#include "furiko/check/delivery.h"
#include "furiko/document/conversion.h"
#include "vts/vts_files.h"

namespace furiko {

namespace {

constexpr Message intoMisused{
    Severity::Error, "bad-argument",
    FURIKO_TEXT("a .cmo3 needs “into”, the original project, and no other file takes that")};

constexpr Message includeMisused{Severity::Error, "bad-argument",
                                 FURIKO_TEXT("only a whole model or a project can include other files")};
constexpr Message noPhysicsYet{Severity::Error, "bad-argument",
                               FURIKO_TEXT("it has no physics file yet; pass a path")};
constexpr Message linkedAlready{Severity::Error, "linked",
                                FURIKO_TEXT("no model3.json beside it needs the link")};

std::filesystem::path manifestOf(const Document &document)
{
    return document.model ? document.model->manifest : "";
}

/// Returns whether the physics names a parameter that was made here, and that the moc3 on disk lacks.
bool needsEditedRig(const Document &document)
{
    const Shared<ParameterTable> original =
        openFile(document.model->manifest, Pixels::Skip).document.parameters;
    const auto isNew = [&](const std::string &id) {
        return document.parameters->contains(id) && !original->contains(id);
    };
    return std::ranges::any_of(physicsOf(document).physics.groups, [&](const Group &group) {
        return std::ranges::any_of(group.parameters(), isNew);
    });
}

Result<Outcome> exportPhysics(const Call &call, const std::filesystem::path &path)
{
    WritePlan plan = planPhysics(call.document, path);
    if (!plan.modelFolder.empty() && call.document.model->hasOwnRig()
        && !accepts(call, rigNotInOriginal, !needsEditedRig(call.document)))
        return refuse(rigNotInOriginal);
    std::optional<MissingLink> link = findMissingLink(path, manifestOf(call.document));
    if (link && call.arguments.boolOr("link", false)) {
        plan.files.push_back({link->manifest, linkedManifest(*link)});
        link.reset();
    }
    // A path that was spelled out in full has been seen.
    const bool isSeen = realPath(path) == pathFromUtf8(call.arguments.textOr("path"));
    const AcceptedRisks seen{.outsideFolder = isSeen};
    // Multipliers go by the ids in the model's own physics, so the two are written together.
    const bool isModels = !plan.modelFolder.empty();
    Result<Outcome> outcome = isModels ? writeWithVts(call, std::move(plan), manifestOf(call.document), path,
                                                      ExportKind::Physics, seen)
                                       : writeOut(call, std::move(plan), path, ExportKind::Physics, seen);
    if (outcome && link) {
        outcome->notes.push_back(link->warning);
        outcome->saved->missingLink = std::move(link);
    }
    return outcome;
}

Result<Outcome> exportModel(const Call &call, const std::filesystem::path &path)
{
    const Document document = exportedModelOf(withFileArguments(call));
    WritePlan plan = planModel(document, path, *call.snapshot.files.modelFolder);
    int warnings = 0;
    for (Cause &cause : causesOf(checkDelivery(document, call.progress), document)) {
        if (cause.summary.message.severity == Severity::Notice)
            continue;
        cause.summary.message.severity = Severity::Warning; // The export itself succeeds.
        plan.notes.push_back(std::move(cause.summary));
        ++warnings;
    }
    // Elsewhere the model's own file goes along like any other.
    const bool keepsSettingsThere =
        !nameEndsWith(path, ".zip")
        && (realPath(path) == realPath(homeOf(document)) || !document.modelSource()
            || document.modelSource()->vtsFile.empty());
    Result<Outcome> outcome = keepsSettingsThere
                                  ? writeWithVts(call, std::move(plan), path, path, ExportKind::Model)
                                  : writeOut(call, std::move(plan), path, ExportKind::Model);
    if (outcome)
        outcome->result["check_warnings"] = warnings;
    return outcome;
}

Result<Outcome> runExportFile(const Call &call)
{
    const std::optional<std::filesystem::path> path =
        call.arguments.find("path") ? pathArgument(call) : call.snapshot.files.physicsTarget();
    if (!path)
        return refuse(noPhysicsYet);
    if (call.arguments.find("into").has_value() != nameEndsWith(*path, ".cmo3"))
        return refuse(intoMisused);
    if (call.arguments.find("into"))
        return writeOut(call, planCmo3Copy(call.document, pathArgument(call, "into"), *path), *path);
    if (const std::optional<JsonNode> kind = call.arguments.find("kind"))
        checkExportName(*path, static_cast<ExportKind>(kind->toChoice(exportKindNames)));

    const ExportKind kind = exportKindOf(*path);
    if (kind == ExportKind::Physics
        && !call.arguments.elementsOf("include", std::numeric_limits<int>::max()).empty())
        return refuse(includeMisused);
    if (kind == ExportKind::Physics)
        return exportPhysics(call, *path);
    if (kind == ExportKind::Project) // A copy: Save goes on writing where it did.
        return writeOut(call, planProjectOf(call, withFileArguments(call), *path), *path);
    return exportModel(call, *path);
}

Result<Outcome> runPhysicsLink(const Call &call)
{
    const std::optional<MissingLink> link = findMissingLink(pathArgument(call), manifestOf(call.document));
    if (!link)
        return refuse({linkedAlready, {}, {pathArgument(call)}});
    // It is read anew here, so whatever else has changed in it is kept.
    return writeOut(call, {{{link->manifest, linkedManifest(*link)}}}, link->manifest, {},
                    {.changedOnDisk = true});
}

} // namespace

Command exportFileCommand()
{
    return {.name = "export",
            .label = FURIKO_TEXT("Export"),
            .description =
                "Write by the path's ending: a physics3.json of the active groups, a model3.json "
                "with the model's files, a .zip of that, a .furiko, or (experimental) a copy of a .cmo3 "
                "with this physics. It is all written, or nothing is.",
            .effect = Command::Writes,
            .pace = Command::Slow,
            .followsFiles = true,
            .inputSchema = object(
                {{"path", text("By default the physics3.json that was last opened or exported")},
                 {"kind", choice("Refuses a path of another kind", exportKindNames)},
                 {"into", text("For a .cmo3: the original project, which is left as it is")},
                 {"link", truth("For physics: make the model3.json beside it name it")},
                 {"include",
                  patternsSchema("For a model or a project: files beside the model that are to go too")},
                 {"accept", acceptSchema()}}),
            .outputSchema = writtenSchema(),
            .run = runExportFile};
}

Command physicsLinkCommand()
{
    return {.name = "physics_link",
            .label = FURIKO_TEXT("Link the Physics"),
            .description =
                "Make the model3.json beside a physics3.json name it. Nothing else in that file changes.",
            .effect = Command::Writes,
            .pace = Command::Slow,
            .inputSchema = object({{"path*", text("The physics3.json")}, {"accept", acceptSchema()}}),
            .outputSchema = writtenSchema(),
            .run = runPhysicsLink};
}

} // namespace furiko
