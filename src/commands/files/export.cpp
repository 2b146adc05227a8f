#include "furiko/commands/file_commands.h"

#include "files/texture_size.h"
#include "files/writing.h"
#include "furiko/check/delivery.h"
#include "furiko/core/file_names.h"
#include "furiko/core/paths.h"
#include "furiko/document/conversion.h"

namespace furiko {
namespace {

constexpr Message noProjectYet{Severity::Error, "bad-argument",
                               FURIKO_TEXT("it has no project file yet; pass a path that ends in .furiko")};
constexpr Message intoMisused{Severity::Error, "bad-argument",
                              FURIKO_TEXT("only a .cmo3 takes “into”, the original project, and it needs "
                                          "that unless the document came from one")};
constexpr Message notInCopy{Severity::Notice, "not-in-copy",
                            FURIKO_TEXT("save a project too, to keep what the copy has no place for")};
constexpr Message includeMisused{Severity::Error, "bad-argument",
                                 FURIKO_TEXT("only a whole model or a project can include other files")};
constexpr Message noPhysicsYet{Severity::Error, "bad-argument",
                               FURIKO_TEXT("it has no physics file yet; pass a path")};
constexpr Message linkedAlready{Severity::Error, "linked",
                                FURIKO_TEXT("no model3.json beside it needs the link")};
constexpr Message hasNoFiles{Severity::Error, "no-model-folder",
                             FURIKO_TEXT("this model did not come as files, so no other files lie with it")};

constexpr Message keepsOwnTextures{
    Severity::Error, "bad-argument",
    FURIKO_TEXT("smaller textures would replace the model's own; export into another folder")};
constexpr Message textureSizeMisused{Severity::Error, "bad-argument",
                                     FURIKO_TEXT("only the export of a whole model takes a texture size")};

constexpr int mostPatterns = 1000;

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

std::vector<ListedFile> listedFilesOf(const Document &document)
{
    return document.modelSource() ? deliveryListOf(document) : throw Error({hasNoFiles});
}

Document withChosenFiles(const Call &call, const ChooseFiles &wish)
{
    FileChoices changes;
    for (const bool isDelivered : {true, false}) {
        for (const std::string &pattern : isDelivered ? wish.included : wish.excluded) {
            for (const std::string &name : filesMatching(listedFilesOf(call.document), pattern))
                changes[name] = isDelivered;
        }
    }
    for (const auto &[name, isDelivered] : wish.files)
        changes[name] = isDelivered;
    if (!changes.empty() && !call.document.modelSource())
        throw Error({hasNoFiles});
    return changes.empty()
               ? call.document
               : withFilesChosen(call.document, choicesWith(call.document, changes), call.snapshot.pixels);
}

Saved writeProject(const Call &call, const Acceptance &accept, const Document &document,
                   const std::filesystem::path &path, std::optional<ExportKind> kind)
{
    return writeOut(call, accept,
                    planProject(withFolderMemory(document, *call.snapshot.files.modelFolder), path), path,
                    kind);
}

Saved exportPhysics(const Call &call, const Export &wish, const std::filesystem::path &path,
                    std::optional<MissingLink> &link)
{
    WritePlan plan = planPhysics(call.document, path);
    const bool isModels = !plan.modelFolder.empty();
    if (isModels && call.document.model->hasOwnRig()
        && !wish.accept.rigLeftOut.value_or(!needsEditedRig(call.document)))
        throw Error({rigNotInOriginal});
    link = findMissingLink(path, manifestOf(call.document));
    if (link && wish.links) {
        plan.files.push_back({link->manifest, linkedManifest(*link)});
        link.reset();
    }
    Acceptance accept = wish.accept; // A path that was spelled out in full has been seen.
    accept.outsideFolder = accept.outsideFolder.value_or(realPath(path) == wish.path);
    // Multipliers go by the ids in the model's own physics, so the two are written together.
    Saved saved = isModels ? writeWithVts(call, accept, std::move(plan), manifestOf(call.document), path,
                                          ExportKind::Physics)
                           : writeOut(call, accept, std::move(plan), path, ExportKind::Physics);
    if (link)
        call.notes.push_back(link->warning);
    return saved;
}

Saved exportModel(const Call &call, const Export &wish, const std::filesystem::path &path, int &warnings)
{
    Document document = exportedModelOf(withChosenFiles(call, {wish.included}));
    if (wish.textureSize) {
        const bool isBesideOriginal =
            !homeOf(document).empty() && !nameEndsWith(path, ".zip")
            && realPath(path.parent_path()) == realPath(homeOf(document).parent_path());
        document = isBesideOriginal ? throw Error({keepsOwnTextures})
                                    : withTexturesWithin(std::move(document), *wish.textureSize);
    }
    WritePlan plan = planModel(document, path, *call.snapshot.files.modelFolder);
    for (Cause &cause : causesOf(checkDelivery(document, call.progress), document)) {
        if (cause.summary.message.severity == Severity::Notice)
            continue;
        cause.summary.message.severity = Severity::Warning; // The export itself succeeds.
        plan.notes.push_back(std::move(cause.summary));
        ++warnings;
    }
    // Elsewhere the model's own .vtube.json goes along like any other file.
    const bool keepsSettingsThere =
        !nameEndsWith(path, ".zip")
        && (realPath(path) == realPath(homeOf(document)) || !document.modelSource()
            || document.modelSource()->vtsFile.empty());
    return keepsSettingsThere
               ? writeWithVts(call, wish.accept, std::move(plan), path, path, ExportKind::Model)
               : writeOut(call, wish.accept, std::move(plan), path, ExportKind::Model);
}

/// Into another project than its own, a rig that cannot go is left out unless the caller says otherwise.
Saved exportCopy(const Call &call, const Export &wish, const std::filesystem::path &original,
                 const std::filesystem::path &path)
{
    const bool isOwn = realPath(original) == realPath(call.snapshot.files.masterOf(call.document));
    Result<WritePlan> plan = attempt<WritePlan>([&] { return planCmo3Copy(call.document, original, path); });
    const bool leavesRig =
        !plan && plan.error().message == rigNotInOriginal && wish.accept.rigLeftOut.value_or(!isOwn);
    if (leavesRig) {
        Diagnostic why = plan.error();
        why.message.severity = Severity::Warning;
        plan = attempt<WritePlan>([&] { return planCmo3Copy(call.document, original, path, false); });
        if (!plan)
            throw Error({plan.error().message, plan.error().arguments, plan.error().place, {why}});
        plan->notes.push_back(std::move(why));
    }
    Saved saved = writeOut(call, wish.accept, orThrow(std::move(plan)), path);
    const std::vector<Phrase> beyond = beyondCmo3(call.document);
    saved.holdsAll = isOwn && !leavesRig && beyond.empty();
    if (!beyond.empty() && !call.snapshot.files.project)
        call.notes.push_back({notInCopy, {}, {}, mapped(beyond, [](const Phrase &part) {
                                  return Diagnostic{{Severity::Notice, notInCopy.code, part.text}};
                              })});
    return saved;
}

} // namespace

void Save::define(CommandFields &fields)
{
    fields.declare(this, "save", FURIKO_TEXT("Save Project"), Writes | Slow,
                   "Write the whole document as a .furiko project.");
    fields("path", path, "By default the project that is open");
    fields.accept(accept);
}

Result<Change> Save::run(const Call &call) const
{
    const std::optional<std::filesystem::path> file =
        path ? fullPath(call, *path) : call.snapshot.files.projectTarget();
    if (!file)
        return refuse(noProjectYet);
    requireEnding(*file, ".furiko");
    return writeProject(call, accept, call.document, *file, ExportKind::Project);
}

void Export::define(CommandFields &fields)
{
    const auto listReport = [](FieldList &result, Report &report) {
        result("check_warnings", report.checkWarnings);
    };
    fields.declare(this, "export", FURIKO_TEXT("Export"), Writes | Slow | FollowsFiles,
                   "Write by the path's ending: a physics3.json of the active groups, a model3.json with the "
                   "model's files, a .zip of that, a .furiko, or (experimental) a copy of a .cmo3 with the "
                   "edits. It is all written, or nothing is.",
                   listReport);
    fields("path", path, "By default the physics3.json that was last opened or exported");
    fields("kind", kind, "Refuses a path of another kind").oneOf(exportKindNames);
    fields("into", into,
           "For a .cmo3: the original project, which is left as it is. By default the one that was opened");
    fields("link", links, "For physics: make the model3.json beside it name it");
    fields("include", included,
           "For a model or a project: files beside the model that are to go too. Each is a file, a folder, "
           "or a pattern with * and ?")
        .atMost(mostPatterns);
    fields("texture_size", textureSize, "For a model: textures are halved until no side has more pixels")
        .within(64, Image::sideLimit);
    fields.accept(accept);
}

Result<Change> Export::run(const Call &call, Report &report) const
{
    const std::optional<std::filesystem::path> file =
        path ? fullPath(call, *path) : call.snapshot.files.physicsTarget();
    if (!file)
        return refuse(noPhysicsYet);
    const std::filesystem::path original =
        into ? fullPath(call, *into) : call.snapshot.files.masterOf(call.document);
    if (nameEndsWith(*file, ".cmo3") ? original.empty() : into.has_value())
        return refuse(intoMisused);
    if (textureSize && (nameEndsWith(*file, ".cmo3") || exportKindOf(*file) != ExportKind::Model))
        return refuse(textureSizeMisused);
    if (nameEndsWith(*file, ".cmo3"))
        return exportCopy(call, *this, original, *file);
    if (kind)
        checkExportName(*file, *kind);
    if (exportKindOf(*file) == ExportKind::Model)
        return exportModel(call, *this, *file, report.checkWarnings.emplace());
    if (exportKindOf(*file) == ExportKind::Project) // It is a copy, so Save goes on writing where it did.
        return writeProject(call, accept, withChosenFiles(call, {included}), *file, {});
    if (!included.empty())
        return refuse(includeMisused);
    return exportPhysics(call, *this, *file, report.missingLink);
}

void LinkPhysics::define(CommandFields &fields)
{
    fields.declare(this, "physics_link", FURIKO_TEXT("Link the Physics"), Writes | Slow,
                   "Make the model3.json beside a physics3.json name it. Nothing else in that file changes.");
    fields("path*", path, "The physics3.json");
    fields.accept(accept);
}

Result<Change> LinkPhysics::run(const Call &call) const
{
    const std::optional<MissingLink> link = findMissingLink(fullPath(call, path), manifestOf(call.document));
    if (!link)
        return refuse({linkedAlready, {}, {fullPath(call, path)}});
    // The model3.json is read anew here, so whatever else has changed in it is kept.
    return writeOneFile(call, {accept.changedOnDisk.value_or(true), accept.outsideFolder}, link->manifest,
                        linkedManifest(*link));
}

static void listFields(FieldList &fields, ListedFile &file)
{
    fields("name*", file.name);
    fields("size*", file.size, "In bytes");
    fields("delivered*", file.isDelivered);
    fields("required*", file.isRequired, "The model names it, so it always goes");
}

void ListFiles::define(CommandFields &fields)
{
    const auto listReport = [](FieldList &result, std::vector<ListedFile> &files) {
        result("files*", files);
    };
    fields.declare(this, "files_list", FURIKO_TEXT("List the Model's Files"), Reads | Slow | FollowsFiles,
                   "List the files that lie with the model, and tell which of them an export delivers.",
                   listReport);
}

Result<Change> ListFiles::run(const Call &call, std::vector<ListedFile> &files) const
{
    if (call.document.modelSource() || !call.document.loadedModel()) {
        files = listedFilesOf(call.document);
        return {};
    }
    // A model that was made here has only the files that an export writes.
    const std::filesystem::path folder = absolutePath("unwritten");
    for (const FileToWrite &file :
         planModel(call.document,
                   folder
                       / pathFromUtf8(safeFileName(bareName(pathFromUtf8(call.snapshot.files.title)))
                                      + ".model3.json"))
             .files)
        files.push_back({toUtf8(file.path.lexically_relative(folder)), file.bytes.size(), true, true});
    return {};
}

void ChooseFiles::define(CommandFields &fields)
{
    fields.declare(
        this, "files_choose", FURIKO_TEXT("Choose the Files to Deliver"), Edits | Slow | FollowsFiles,
        "Tick or untick files that lie with the model. The project keeps the choice, and exports go by it.");
    fields("include", included, "To deliver. Each is a file, a folder, or a pattern with * and ?")
        .atMost(mostPatterns);
    fields("exclude", excluded, "To leave behind, in the same way").atMost(mostPatterns);
    fields("files", files, "By the names that files_list gives, whether each is delivered");
}

Result<Change> ChooseFiles::run(const Call &call) const
{
    return finalStepTo(withChosenFiles(call, *this), FURIKO_TEXT("Choose the Files to Deliver"));
}

} // namespace furiko
