#include "furiko/storage/open.h"

#include "furiko/document/conversion.h"
#include "furiko/document/rebase.h"
#include "furiko/document/vts.h"
#include "furiko/formats/archive/packed_folder.h"
#include "furiko/formats/archive/zip.h"

#include "furiko/core/text.h"
#include "furiko/formats/cubism/model_files.h"
#include "furiko/formats/cubism/physics3.h"
#include "furiko/storage/backups.h"
#include "furiko/storage/earlier_tuning.h"
#include "furiko/storage/following.h"
#include "furiko/storage/model_folder.h"
#include "furiko/storage/project_file.h"
#include "furiko/storage/write.h"
#include "gathering/gatherer.h"
#include "gathering/master.h"
#include "writing/folder_lock.h"

#include <algorithm>

namespace furiko {

namespace {

constexpr Message noModelInFolder{Severity::Error, "no-model",
                                  FURIKO_TEXT("the folder has no model3.json and no moc3")};
constexpr Message severalModels{Severity::Error, "several-models",
                                FURIKO_TEXT("the folder has %1 %2 files; open the one that you mean")};

constexpr Message rangesGuessed{Severity::Warning, "model-unreadable",
                                FURIKO_TEXT("the model cannot be read, so parameter ranges are guessed")};

constexpr Message modelMoved{
    Severity::Warning, "model-unreadable",
    FURIKO_TEXT("the model cannot be read, so the project's copy of its parameters is used")};
constexpr Message masterNotFound{
    Severity::Warning, modelNotFound.code,
    FURIKO_TEXT("%1 was not found, so the project's own copy of the model is used")};
constexpr Message modelChanged{
    Severity::Notice, "model-changed",
    FURIKO_TEXT("the model's parameters have changed since the project was saved")};

/// Opens a gathered model with its own physics.
Opened openGathered(ModelSource gathered, const Diagnostics &notes, Pixels pixels)
{
    Diagnostics physicsNotes;
    const Shared<ModelSource> source = readModelFiles(std::move(gathered), pixels, physicsNotes);
    // Unknown keys need no note, because a model keeps them.
    std::erase_if(physicsNotes, [](const Diagnostic &note) { return note.message.code == "unknown-key"; });
    for (Diagnostic &note : physicsNotes) { // An export of the whole model does not rewrite the file.
        if (!note.reasons.empty())
            note.message.text = FURIKO_TEXT("Cubism runtimes may not read this file until it is repaired");
    }
    const ModelFiles files(*source);
    Opened opened{documentFrom(source), source->faults};
    for (const auto &[named, actual] : misspelledNames(files))
        opened.notes.push_back(misspellingNote(named, actual, files.manifest().path));
    for (const Diagnostics &more : {notes, physicsNotes})
        opened.notes.insert(opened.notes.end(), more.begin(), more.end());

    // A project can only refer to a model that a model3.json names, and so holds any other.
    ModelLink &link = *opened.document.model;
    link.isOwned = source->folderInZip || source->master || !isFile(files.manifest().path);
    if (source->folderInZip || source->master)
        return opened;
    (link.isOwned ? link.bareMoc3 : link.manifest) =
        link.isOwned ? files.pathOf(files.manifest().moc) : files.manifest().path;
    for (const auto &[name, bytes] : source->files) {
        opened.modelFiles.push_back({files.pathOf(name), FileStamp::ofBytes(*bytes)});
        if (source->physics && name == files.find(files.manifest().physics)) {
            opened.physics = opened.modelFiles.back();
            link.memory = FolderMemory{.untunedPhysics = physicsBeforeTuning(*opened.physics)};
        }
    }
    return opened;
}

/// `entry` is a model3.json, or a moc3 that none names.
Opened openModel(const std::filesystem::path &entry, Pixels pixels, const FileChoices &choices = {})
{
    waitForWriters(absolutePath(entry).parent_path(), Progress());
    Diagnostics notes = recoverWrites(absolutePath(entry).parent_path());
    if (const std::optional<std::filesystem::path> physics =
            nameEndsWith(entry, ".json") ? linkedPhysicsOf(entry) : std::nullopt)
        std::ranges::move(recoverWrites(physics->parent_path()), std::back_inserter(notes));
    ModelSource source = gatherModel(listingAround(entry), choices, notes);
    return openGathered(std::move(source), notes, pixels);
}

Opened openZip(const std::filesystem::path &path, std::string bytes, Pixels pixels)
{
    Diagnostics notes;
    ModelSource source = gatherModel(listingOfZip(std::move(bytes), path, notes), {}, notes);
    return openGathered(std::move(source), notes, pixels);
}

Opened openMaster(const std::filesystem::path &path, Pixels pixels)
{
    const std::shared_ptr<const MasterReading> reading = readMaster(path);
    const Cmo3 &project = reading->project;
    if (!project.model)
        return {documentFrom(project.physics, project.parameters), project.notes};

    const std::optional<MasterExport> exported = findExportOf(path, *project.model->rig);
    Diagnostics notes = project.notes;
    if (exported)
        notes.insert(notes.begin(), exported->verdict);
    const std::filesystem::path manifest = exported ? exported->manifest : "";
    Opened opened = openGathered(gatherMaster(path, reading, manifest, {}), notes, pixels);
    opened.document.model->masterExport = manifest;
    opened.document.model->master = absolutePath(path);
    if (project.physics.fps != unlimitedFps) // With no groups, no physics3.json holds it.
        opened.document.fps = project.physics.fps;
    return opened;
}

Opened openPhysics(const std::filesystem::path &path, std::string_view bytes, Pixels pixels)
{
    Opened opened{.physics = {{absolutePath(path), FileStamp::ofBytes(bytes)}}};
    PhysicsSet physics = readPhysics3(bytes, path, opened.notes);
    if (const std::optional<Manifest> manifest = findManifestNaming(path)) {
        try {
            return openModel(manifest->path, pixels);
        } catch (const Error &error) {
            opened.notes.push_back({rangesGuessed, {}, {}, {error.diagnostic()}});
        }
    }
    ParameterTable parameters = guessParameters(physics.groups);
    opened.document = documentFrom(std::move(physics), std::move(parameters));
    return opened;
}

Opened openFolder(const std::filesystem::path &folder, Pixels pixels)
{
    const std::vector<std::filesystem::path> models = modelsIn(folder);
    if (models.empty())
        refuseLookalikes(folder);
    if (models.size() != 1)
        throw Error({models.empty() ? noModelInFolder : severalModels,
                     {std::to_string(models.size()),
                      models.empty() || nameEndsWith(models.front(), ".json") ? "model3.json" : "moc3"},
                     {folder}});
    return openModel(models.front(), pixels);
}

void attachModel(Opened &opened, const std::filesystem::path &manifest, Pixels pixels)
{
    Opened model = openModel(manifest, pixels, opened.document.delivery->files);
    const ModelLink stored = opened.document.model.value_or(ModelLink());
    ModelLink &link = opened.document.model.emplace(*model.document.model);
    const Shared<PhysicsSet> present = (*link.source)->physics.value_or(PhysicsSet());
    const bool isOverwritten = stored.memory->writtenPhysics && *stored.memory->writtenPhysics != present;
    if (stored.physicsAsRead && (*stored.physicsAsRead != present || isOverwritten))
        link.physicsAsRead = stored.physicsAsRead;
    link.memory = FolderMemory{.writtenPhysics = stored.memory->writtenPhysics,
                               .untunedPhysics = stored.memory->untunedPhysics || link.physicsAsRead
                                                     ? stored.memory->untunedPhysics
                                                     : link.memory->untunedPhysics};
    opened.document.parameters = model.document.parameters;
    opened.document = withDanglingGroupsKept(withVtsEditRebased(std::move(opened.document)));
    opened.modelFiles = std::move(model.modelFiles);
    // The project's groups are used, so nothing need be said of how the physics file is written.
    const std::optional<std::filesystem::path> physics = linkedPhysicsOf(manifest);
    std::ranges::copy_if(model.notes, std::back_inserter(opened.notes), [&](const Diagnostic &note) {
        return note.place.file != physics && !note.message.code.starts_with("physics-");
    });
}

/// A project before version 5 does not say what its physics and its repairs were made from. A file that is no
/// newer than the project is taken for that. With newer physics, nothing is known, and each difference is a
/// conflict.
void guessWhatWasRead(Document &document, const std::filesystem::path &project)
{
    constexpr std::chrono::minutes copyingTime{1}; // Files that were copied together differ by less.
    const auto isNewer = [&](const std::filesystem::path &file) {
        return disk::entryAt(file).modified > disk::entryAt(project).modified + copyingTime;
    };
    ModelLink &link = *document.model;
    if (!link.isOwned && !link.physicsAsRead) {
        if (const std::optional<std::filesystem::path> physics = linkedPhysicsOf(link.manifest);
            physics && isNewer(*physics))
            link.physicsAsRead = PhysicsSet();
    }
    if (!link.source || link.entry().empty())
        return;
    ModelSource source = **link.source;
    for (auto &[name, original] : source.unrepaired) {
        const std::filesystem::path file = link.entry().parent_path() / pathFromUtf8(name);
        if (original == source.files.at(name) && !isNewer(file))
            original =
                attempt<std::string>([&] { return readRegularFile(file, oneFileLimit); }).value_or(*original);
    }
    link.source = std::move(source);
}

void followOnOpening(Opened &opened, Pixels pixels, std::optional<Keep> keep)
{
    Result<std::optional<Followed>> followed = attempt<std::optional<Followed>>([&] {
        return followFiles(opened.document, folderMemoryOf(opened.document), {{keep}, pixels}, Progress());
    });
    if (!followed) {
        opened.notes.push_back(followed.error());
        opened.notes.back().message.severity = Severity::Warning; // The project's own copy is whole.
    } else if (!*followed) {
        if (hasLostItsFolder(opened.document))
            opened.notes.push_back(
                opened.document.model->master.empty()
                    ? Diagnostic{modelNotFound}
                    : Diagnostic{masterNotFound, {toUtf8(opened.document.model->master.filename())}});
        // A project before version 5 holds whatever lay with its model.
        opened.document = withFilesChosen(opened.document, opened.document.delivery->files, pixels);
    } else if (!(*followed)->conflicts.empty()) {
        opened.notes.push_back(refusalFor((*followed)->conflicts));
    } else {
        opened.document = std::move((*followed)->document);
        opened.document.model->memory = std::move((*followed)->memory);
        opened.modelFiles = std::move((*followed)->files);
        std::ranges::move((*followed)->notes, std::back_inserter(opened.notes));
    }
}

Opened openProject(const std::filesystem::path &path, std::string_view bytes, Pixels pixels,
                   std::optional<Keep> keep)
{
    Opened opened{.document = projectAt(path, bytes, pixels),
                  .project = {{absolutePath(path), FileStamp::ofBytes(bytes)}}};
    Document &document = opened.document;
    if (!document.model)
        return opened;
    guessWhatWasRead(document, path);
    try {
        const Shared<ParameterTable> saved = document.parameters;
        if (!document.model->isOwned)
            attachModel(opened, document.model->manifest, pixels);
        if (document.parameters != saved)
            opened.notes.push_back({modelChanged, {}, {document.model->manifest}});
    } catch (const Error &error) {
        opened.notes.push_back({modelMoved, {}, {}, {error.diagnostic()}});
    }
    if (!document.modelSource())
        return opened;
    document = withDanglingGroupsKept(std::move(document));
    if (document.model->isOwned) {
        FolderMemory memory = *document.model->memory;
        memory.mocReadAt = disk::entryAt(path).modified;
        document.model->memory = std::move(memory);
    }
    if (document.model->isOwned || document.model->physicsAsRead) // Otherwise its files were read just now.
        followOnOpening(opened, pixels, keep);
    return opened;
}

Opened openByKind(const std::filesystem::path &path, Pixels pixels, std::optional<Keep> keep)
{
    if (isFolder(path))
        return openFolder(path, pixels);
    refuseLookalikes(path);
    if (isManifestFile(path))
        return openModel(path, pixels);
    if (nameEndsWith(path, ".moc3")) {
        const std::optional<Manifest> manifest = findManifestNaming(path);
        return openModel(manifest ? manifest->path : path, pixels);
    }
    if (nameEndsWith(path, ".cmo3"))
        return openMaster(path, pixels);

    const bool namedProject = nameEndsWith(withoutBackupEnding(path), ".furiko");
    const bool namedZip = nameEndsWith(withoutBackupEnding(path), ".zip");
    std::string bytes = readFile(path, namedProject ? projectSizeLimit
                                       : namedZip   ? PackedFolder::sizeLimit
                                                    : physics3SizeLimit);
    if (namedProject || (looksLikeZip(bytes) && holdsProject(bytes, path)))
        return openProject(path, bytes, pixels, keep);
    return namedZip || looksLikeZip(bytes) ? openZip(path, std::move(bytes), pixels)
                                           : openPhysics(path, bytes, pixels);
}

} // namespace

Opened openFile(const std::filesystem::path &path, Pixels pixels, std::optional<Keep> keep)
{
    const Diagnostics recovered = recoverWrites(isFolder(path) ? path : absolutePath(path).parent_path());
    Opened opened = openByKind(path, pixels, keep);
    opened.notes.insert(opened.notes.end(), recovered.begin(), recovered.end());
    return opened;
}

Opened withModelAt(Document document, const std::filesystem::path &manifest, Pixels pixels)
{
    Opened opened{std::move(document)};
    if (opened.document.model && !opened.document.model->master.empty() && nameEndsWith(manifest, ".cmo3")) {
        opened.document.model->master = absolutePath(manifest);
        return readMaster(manifest), opened;
    }
    if (!opened.document.modelSource() || !opened.document.model->isOwned) {
        attachModel(opened, manifest, pixels);
        return opened;
    }
    opened.document.model->manifest = loadManifest(manifest).path;
    opened.document.model->bareMoc3 = opened.document.model->master = opened.document.model->masterExport =
        "";
    return opened;
}

Opened refusingDamage(Opened opened)
{
    for (const Diagnostic &note : opened.notes) {
        if (note.message.severity == Severity::Error)
            throw Error(note);
    }
    return opened;
}

} // namespace furiko
