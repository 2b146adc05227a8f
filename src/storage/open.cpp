#include "furiko/storage/open.h"

#include "furiko/document/conversion.h"
#include "furiko/formats/archive/zip.h"
#include "furiko/formats/cubism/cmo3.h"
#include "furiko/formats/cubism/physics3.h"
#include "furiko/storage/backups.h"
#include "furiko/storage/model_folder.h"
#include "furiko/storage/project_file.h"
#include "furiko/storage/write.h"

#include <algorithm>

namespace furiko {

namespace {

constexpr Message noModelInFolder{Severity::Error, "no-model", FURIKO_TEXT("the folder has no model3.json")};
constexpr Message severalModels{
    Severity::Error, "several-models",
    FURIKO_TEXT("the folder has %1 model3.json files; open the one that you mean")};
constexpr Message mocWithoutManifest{Severity::Error, "no-model",
                                     FURIKO_TEXT("no model3.json beside this moc3 names it")};
constexpr Message rangesGuessed{Severity::Warning, "model-unreadable",
                                FURIKO_TEXT("the model cannot be read, so parameter ranges are guessed")};
constexpr Message physicsMissing{Severity::Warning, "physics-unreadable",
                                 FURIKO_TEXT("the model opens without its physics")};
constexpr Message physicsDamaged{Severity::Error, "physics-damaged",
                                 FURIKO_TEXT("the model's physics cannot be read")};
constexpr Message modelMoved{
    Severity::Warning, "model-unreadable",
    FURIKO_TEXT("the model cannot be read, so the project's copy of its parameters is used")};
constexpr Message modelChanged{
    Severity::Notice, "model-changed",
    FURIKO_TEXT("the model's parameters have changed since the project was saved")};

ModelLink linkTo(const Manifest &manifest, Pixels pixels, Opened &opened)
{
    return {manifest.path, loadModel(manifest, pixels, opened.notes, opened.modelFiles)};
}

ParameterTable parametersOf(const ModelLink &link)
{
    return (*link.loaded)->rig->parameterTable();
}

PhysicsSet loadPhysics(const std::filesystem::path &path, std::string_view bytes, Opened &opened)
{
    PhysicsSet physics = readPhysics3(bytes, path, opened.notes);
    opened.physics = {absolutePath(path), FileStamp::ofBytes(bytes)};
    return physics;
}

Opened openPhysics(const std::filesystem::path &path, std::string_view bytes, Pixels pixels)
{
    Opened opened;
    PhysicsSet physics = loadPhysics(path, bytes, opened);
    ParameterTable parameters = guessParameters(physics.groups);
    std::optional<ModelLink> model;
    if (const std::optional<Manifest> manifest = findManifestNaming(path)) {
        try {
            locate(*manifest, manifest->physics, opened.notes); // Warns about the letter case.
            model = linkTo(*manifest, pixels, opened);
            parameters = parametersOf(*model);
        } catch (const Error &error) {
            opened.notes.push_back({rangesGuessed, {}, {}, {error.diagnostic()}});
        }
    }
    opened.document = documentFrom(std::move(physics), std::move(parameters));
    opened.document.model = model;
    return opened;
}

Opened openModel(const Manifest &manifest, Pixels pixels)
{
    Opened opened;
    const ModelLink model = linkTo(manifest, pixels, opened);
    PhysicsSet physics{.fps = Document().fps};
    try {
        if (!manifest.physics.empty()) {
            const std::filesystem::path path = locate(manifest, manifest.physics, opened.notes);
            std::ranges::move(recoverWrites(path.parent_path()), std::back_inserter(opened.notes));
            physics = loadPhysics(path, readRegularFile(path, physics3SizeLimit), opened);
        }
    } catch (const Error &error) {
        // First, as nothing else that a model can lack matters as much here.
        const bool isAbsent = error.diagnostic().message.code == "cannot-read";
        opened.notes.insert(opened.notes.begin(),
                            {isAbsent ? physicsMissing : physicsDamaged, {}, {}, {error.diagnostic()}});
    }
    opened.document = documentFrom(std::move(physics), parametersOf(model));
    opened.document.model = model;
    return opened;
}

Opened openFolder(const std::filesystem::path &folder, Pixels pixels)
{
    const std::vector<std::filesystem::path> manifests = manifestsIn(folder);
    if (manifests.size() != 1)
        throw Error({manifests.empty() ? noModelInFolder : severalModels,
                     {std::to_string(manifests.size())},
                     {folder}});
    return openModel(loadManifest(manifests.front()), pixels);
}

Opened openMoc(const std::filesystem::path &path, Pixels pixels)
{
    const std::optional<Manifest> manifest = findManifestNaming(path);
    if (!manifest)
        throw Error({mocWithoutManifest, {}, {path}});
    return openModel(*manifest, pixels);
}

void attachModel(Opened &opened, const std::filesystem::path &manifest, Pixels pixels)
{
    std::ranges::move(recoverWrites(manifest.parent_path()), std::back_inserter(opened.notes));
    opened.document.model = linkTo(loadManifest(manifest), pixels, opened);
    opened.document.parameters = parametersOf(*opened.document.model);
}

Opened openProject(const std::filesystem::path &path, std::string_view bytes, Pixels pixels)
{
    Opened opened{.document = projectAt(path, bytes, pixels),
                  .project = {{absolutePath(path), FileStamp::ofBytes(bytes)}}};
    Document &document = opened.document;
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
    if (std::error_code ignored; std::filesystem::is_directory(path, ignored))
        return openFolder(path, pixels);
    if (nameEndsWith(path, "model3.json"))
        return openModel(loadManifest(path), pixels);
    if (nameEndsWith(path, ".moc3"))
        return openMoc(path, pixels);
    if (nameEndsWith(path, ".cmo3")) {
        Cmo3 project = readCmo3(readFile(path, cmo3SizeLimit), path);
        return {documentFrom(std::move(project.physics), std::move(project.parameters))};
    }

    const bool namedProject = nameEndsWith(withoutBackupEnding(path), ".furiko");
    const std::string bytes = readFile(path, namedProject ? projectSizeLimit : physics3SizeLimit);
    return namedProject || looksLikeZip(bytes) ? openProject(path, bytes, pixels)
                                               : openPhysics(path, bytes, pixels);
}

} // namespace

Opened openFile(const std::filesystem::path &path, Pixels pixels)
{
    std::error_code ignored;
    const Diagnostics recovered =
        recoverWrites(std::filesystem::is_directory(path, ignored) ? path : absolutePath(path).parent_path());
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
