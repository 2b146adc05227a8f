#include "furiko/storage/open.h"

#include "furiko/document/conversion.h"
#include "furiko/document/vts.h"
#include "furiko/formats/archive/zip.h"
#include "furiko/formats/cubism/cmo3.h"
#include "furiko/formats/cubism/model_files.h"
#include "furiko/formats/cubism/physics3.h"
#include "furiko/storage/backups.h"
#include "furiko/storage/model_folder.h"
#include "furiko/storage/project_file.h"
#include "furiko/storage/write.h"
#include "model_gathering.h"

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
constexpr Message modelChanged{
    Severity::Notice, "model-changed",
    FURIKO_TEXT("the model's parameters have changed since the project was saved")};

enum class Whence { Folder, Zip };

/// With the model's own physics.
Opened openGathered(ModelSource gathered, Whence whence, const Diagnostics &notes, Pixels pixels)
{
    Diagnostics physicsNotes;
    const Shared<ModelSource> source = readModelFiles(std::move(gathered), pixels, physicsNotes);
    std::erase_if(physicsNotes, [](const Diagnostic &note) {
        return note.message.code == "unknown-key";
    });                                     // A model keeps them.
    for (Diagnostic &note : physicsNotes) { // An export of the whole model does not rewrite the file.
        if (!note.reasons.empty())
            note.message.text = FURIKO_TEXT("Cubism runtimes may not read this file until it is repaired");
    }
    const ModelFiles files(*source);
    Opened opened{documentFrom(source->physics ? **source->physics : PhysicsSet{.fps = Document().fps},
                               source->model->rig->parameterTable()),
                  source->faults};
    for (const auto &[named, actual] : misspelledNames(files))
        opened.notes.push_back(misspellingNote(named, actual, files.manifest().path));
    for (const Diagnostics &more : {notes, physicsNotes})
        opened.notes.insert(opened.notes.end(), more.begin(), more.end());

    // A project can only refer to a model that a model3.json names, and so holds any other.
    const bool canBeReferredTo = whence == Whence::Folder && isFile(files.manifest().path);
    opened.document.model = {canBeReferredTo ? files.manifest().path : "", source->model, !canBeReferredTo,
                             source};
    for (const auto &[name, bytes] : whence == Whence::Folder ? source->files : ModelSource::Files()) {
        opened.modelFiles.push_back({files.pathOf(name), FileStamp::ofBytes(*bytes)});
        if (source->physics && name == files.find(files.manifest().physics))
            opened.physics = opened.modelFiles.back();
    }
    return opened;
}

/// `entry` is a model3.json, or a moc3 that none names.
Opened openModel(const std::filesystem::path &entry, Pixels pixels)
{
    Diagnostics notes = recoverWrites(absolutePath(entry).parent_path());
    if (const std::optional<std::filesystem::path> physics =
            nameEndsWith(entry, ".json") ? linkedPhysicsOf(entry) : std::nullopt)
        std::ranges::move(recoverWrites(physics->parent_path()), std::back_inserter(notes));
    ModelSource source = gatherModel(entry, notes);
    return openGathered(std::move(source), Whence::Folder, notes, pixels);
}

Opened openZip(const std::filesystem::path &path, std::string_view bytes, Pixels pixels)
{
    Diagnostics notes;
    ModelSource source = gatherModel(PackedFolder(bytes, path), path, notes);
    return openGathered(std::move(source), Whence::Zip, notes, pixels);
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
    if (models.size() != 1)
        throw Error({models.empty() ? noModelInFolder : severalModels,
                     {std::to_string(models.size()),
                      models.empty() || nameEndsWith(models.front(), ".json") ? "model3.json" : "moc3"},
                     {folder}});
    return openModel(models.front(), pixels);
}

void attachModel(Opened &opened, const std::filesystem::path &manifest, Pixels pixels)
{
    Opened model = openModel(manifest, pixels);
    opened.document.model = model.document.model;
    opened.document.parameters = model.document.parameters;
    opened.document = withVtsEditRebased(std::move(opened.document));
    opened.modelFiles = std::move(model.modelFiles);
    // Its own physics is not used, so nothing need be said of that.
    const std::optional<std::filesystem::path> physics = linkedPhysicsOf(manifest);
    std::ranges::copy_if(model.notes, std::back_inserter(opened.notes), [&](const Diagnostic &note) {
        return note.place.file != physics && !note.message.code.starts_with("physics-");
    });
}

Opened openProject(const std::filesystem::path &path, std::string_view bytes, Pixels pixels)
{
    Opened opened{.document = projectAt(path, bytes, pixels),
                  .project = {{absolutePath(path), FileStamp::ofBytes(bytes)}}};
    Document &document = opened.document;
    if (const ModelSource *source = document.modelSource(); source && !document.model->manifest.empty()) {
        // So that an export to the model's own folder notices what has changed there meanwhile.
        for (const auto &[name, content] : source->files) {
            if (!source->repaired.contains(name))
                opened.modelFiles.push_back(
                    {absolutePath(document.model->manifest.parent_path() / pathFromUtf8(name)),
                     FileStamp::ofBytes(*content)});
        }
    }
    if (!document.model || document.model->isOwned)
        return opened;
    try {
        const Shared<ParameterTable> saved = document.parameters;
        attachModel(opened, document.model->manifest, pixels);
        if (document.parameters != saved)
            opened.notes.push_back({modelChanged, {}, {document.model->manifest}});
    } catch (const Error &error) {
        opened.notes.push_back({modelMoved, {}, {}, {error.diagnostic()}});
    }
    return opened;
}

Opened openByKind(const std::filesystem::path &path, Pixels pixels)
{
    if (isFolder(path))
        return openFolder(path, pixels);
    if (nameEndsWith(path, "model3.json"))
        return openModel(path, pixels);
    if (nameEndsWith(path, ".moc3")) {
        const std::optional<Manifest> manifest = findManifestNaming(path);
        return openModel(manifest ? manifest->path : path, pixels);
    }
    if (nameEndsWith(path, ".cmo3")) {
        Cmo3 project = readCmo3(readFile(path, cmo3SizeLimit), path);
        return {documentFrom(std::move(project.physics), std::move(project.parameters))};
    }

    const bool namedProject = nameEndsWith(withoutBackupEnding(path), ".furiko");
    const bool namedZip = nameEndsWith(withoutBackupEnding(path), ".zip");
    const std::string bytes = readFile(path, namedProject ? projectSizeLimit
                                             : namedZip   ? PackedFolder::sizeLimit
                                                          : physics3SizeLimit);
    if (namedProject || (looksLikeZip(bytes) && holdsProject(bytes, path)))
        return openProject(path, bytes, pixels);
    return namedZip || looksLikeZip(bytes) ? openZip(path, bytes, pixels) : openPhysics(path, bytes, pixels);
}

} // namespace

Opened openFile(const std::filesystem::path &path, Pixels pixels)
{
    const Diagnostics recovered = recoverWrites(isFolder(path) ? path : absolutePath(path).parent_path());
    Opened opened = openByKind(path, pixels);
    opened.notes.insert(opened.notes.end(), recovered.begin(), recovered.end());
    return opened;
}

Opened withModelAt(Document document, const std::filesystem::path &manifest, Pixels pixels)
{
    Opened opened{std::move(document)};
    attachModel(opened, manifest, pixels);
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
