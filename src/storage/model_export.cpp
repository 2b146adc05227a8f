#include "furiko/core/text.h"
#include "furiko/document/conversion.h"
#include "furiko/document/model_edits.h"
#include "furiko/document/vts.h"
#include "furiko/formats/archive/zip.h"
#include "furiko/formats/cubism/model_update.h"
#include "furiko/formats/cubism/runtime_folder.h"
#include "furiko/formats/vts/vtube_json.h"
#include "furiko/storage/export.h"

#include <algorithm>
#include <ranges>

namespace furiko {

namespace {

constexpr Message extrasLeftOut{Severity::Notice, "extras-left-out",
                                FURIKO_TEXT("any sounds and user data of the original model are left out")};
constexpr Message filesPassedOver{Severity::Notice, "not-delivered",
                                  FURIKO_TEXT("these files lie with the model but are not delivered: %1")};
constexpr Message fileNotCopied{Severity::Warning, "not-copied",
                                FURIKO_TEXT("a file of the model is left out")};
constexpr Message broughtInside{Severity::Warning, "renamed",
                                FURIKO_TEXT("%1 lay outside the model's folder, and is delivered as %2")};
constexpr Message unfitForWindows{
    Severity::Warning, "renamed",
    FURIKO_TEXT(
        "Windows forbids the name %1, or cannot tell it from another, so the file is delivered as %2")};
constexpr Message nameGivenUp{Severity::Notice, "renamed",
                              FURIKO_TEXT("another model here has its own %1, so this one's is called %2")};
constexpr Message vtsNamesOld{
    Severity::Warning, "renamed",
    FURIKO_TEXT(
        "VTube Studio's settings for this model name %1, so it will look for the model under that name")};

void noteWhatStays(const ModelSource &model, Diagnostics &notes)
{
    constexpr std::size_t mostListed = 5;
    std::string list;
    for (const std::string &name : model.passedOver | std::views::take(mostListed))
        list += (list.empty() ? "" : ", ") + name;
    if (!list.empty())
        notes.push_back({filesPassedOver, {list + (model.passedOver.size() > mostListed ? ", …" : "")}});
    for (const Diagnostic &why : model.unreadable | std::views::values)
        notes.push_back({fileNotCopied, {}, {}, {why}});
}

std::string lastPartOf(const std::string &name)
{
    return name.substr(name.rfind('/') + 1);
}

/// VTube Studio names files without their folders.
void followInVtubeFile(ModelSource &model, const std::map<std::string, std::string> &moved)
{
    if (const auto own = moved.find(model.vtsFile); own != moved.end())
        model.vtsFile = own->second;
    std::map<std::string, std::string> names;
    for (const auto &[old, name] : moved)
        names.emplace(lastPartOf(old), lastPartOf(name));
    for (const std::string &present : model.files | std::views::keys)
        names.erase(lastPartOf(present)); // That name still finds a file.
    if (model.vts && !names.empty())
        model.files[model.vtsFile] =
            withVtubeFilesRenamed(*model.files[model.vtsFile], names, pathFromUtf8(model.vtsFile));
}

/// Gives each file that `mustMove` the name that is `wanted` for it, with a number unless that `isFree`.
void moveFiles(ModelSource &model, const auto &mustMove, const auto &wanted, const Message &told,
               Diagnostics &notes,
               const std::function<bool(const std::string &name, const std::string &bytes)> &isFree = {})
{
    const ModelSource before = model;
    const ModelFiles files(before);
    FileIndex taken(before.files);
    std::map<std::string, std::string> moved;
    for (const auto &[old, bytes] : before.files) {
        if (old == before.manifest || !mustMove(old, *bytes))
            continue;
        const std::string &base = wanted(old);
        const std::size_t ending = std::min(base.find('.', base.rfind('/') + 1), base.size());
        std::string name = base;
        for (int number = 2; taken.find(name) || (isFree && !isFree(name, *bytes)); ++number)
            name = std::string(base).insert(ending, '_' + std::to_string(number));
        taken.add(name);
        model.files.erase(old);
        model.files[moved[old] = name] = bytes;
        notes.push_back({told, {old, name}});
    }
    std::map<std::string, std::string> names;
    for (const std::string &named : files.manifest().fileNames()) {
        if (const auto found = moved.find(files.find(named).value_or("")); found != moved.end())
            names.emplace(named, found->second);
    }
    if (!names.empty())
        model.files[model.manifest] =
            withFilesRenamed(*model.files[model.manifest], files.manifest().path, names);
    followInVtubeFile(model, moved);
}

/// So that nothing is written beside the new folder, and the model is whole wherever that is sent.
void bringInside(ModelSource &model, Diagnostics &notes)
{
    moveFiles(
        model, [](const std::string &name, const std::string &) { return leadsOutside(name); },
        [](const std::string &name) { return safeFileName(lastPartOf(name)); }, broughtInside, notes);
}

std::string allowedPath(const std::string &name)
{
    const std::size_t slash = name.rfind('/');
    return (slash == std::string::npos ? "" : allowedPath(name.substr(0, slash)) + '/')
           + allowedFileName(lastPartOf(name));
}

/// On every system, since the model will be used on Windows wherever it is made.
void makeNamesFitWindows(ModelSource &model, Diagnostics &notes)
{
    std::set<std::string> folded{foldedName(model.manifest)};
    moveFiles(
        model,
        [&](const std::string &name, const std::string &) {
            return allowedPath(name) != name || !folded.insert(foldedName(name)).second;
        },
        allowedPath, unfitForWindows, notes);
}

/// A file that is the same for both models is shared.
void avoidOtherModels(ModelSource &model, const std::filesystem::path &manifest, Diagnostics &notes)
{

    FileIndex theirs;
    const std::vector<std::string> named = filesOfOtherModels(absolutePath(manifest));
    for (const std::string &name : named)
        theirs.add(name);
    // Beside another model, a loose file that is there already may well be that one's.
    for (const std::string &name :
         named.empty() ? std::vector<std::string>() : ModelFiles(model).looseFiles()) {
        if (isThere(manifest.parent_path() / pathFromUtf8(name)))
            theirs.add(name);
    }
    const auto isFree = [&](const std::string &name, const std::string &bytes) {
        const std::optional<std::string> rival = theirs.find(name);
        return !rival
               || FileStamp::ofFile(manifest.parent_path() / pathFromUtf8(*rival))
                      == FileStamp::ofBytes(bytes);
    };
    moveFiles(model, std::not_fn(isFree), std::identity(), nameGivenUp, notes, isFree);
}

void addVtubeFile(ModelSource &model, const Document &document, const std::string &manifest)
{
    const ModelFiles files(model);
    std::vector<std::string> expressions = files.looseFiles(".exp3.json");
    std::ranges::transform(files.manifest().expressions, std::inserter(expressions, expressions.begin()),
                           [](const Manifest::ExpressionEntry &entry) { return plainName(entry.file); });
    VtsSettings settings = vtsOf(document);
    if (const auto idle = std::ranges::find(files.manifest().motions, "Idle", &Manifest::MotionEntry::group);
        idle != files.manifest().motions.end())
        settings.idleAnimation = toUtf8(pathFromUtf8(plainName(idle->file)).filename());
    std::string art = files.bytesOf(files.manifest().moc);
    for (const std::string &texture : files.manifest().textures)
        art += std::to_string(FileStamp::ofBytes(files.find(texture) ? files.bytesOf(texture) : "").hash);
    model.files[bareName(pathFromUtf8(manifest)).append(vtubeEnding)] =
        newVtube(std::move(settings), manifest, art, document.fps, expressions);
}

} // namespace

WritePlan planModel(const Document &document, const std::filesystem::path &path)
{
    const bool isPacked = nameEndsWith(path, ".zip");
    const std::filesystem::path folder = absolutePath(path).parent_path();
    const ModelSource *source = document.modelSource();
    const std::string stem = safeFileName(toUtf8(path.stem()));
    const std::string manifest = !isPacked ? toUtf8(path.filename())
                                 : source  ? allowedFileName(source->manifest)
                                           : stem + ".model3.json";

    WritePlan plan{.modelFolder = isPacked ? "" : folder, .missingFolder = MissingFolder::Create};
    PhysicsExport physics = physicsOf(document);
    if (!source || hasEditedPhysics(document))
        plan.notes = std::move(physics.leftOut);
    if (!source && document.model && !document.model->manifest.empty())
        plan.notes.push_back({extrasLeftOut});
    ModelSource model =
        source ? updatedFiles(document) : runtimeFiles(modelOf(document), physics.physics, manifest);

    const std::filesystem::path home = document.model->manifest;
    const bool isInPlace =
        !isPacked && source
        && realPath(home.empty() ? source->folder : home.parent_path()) == realPath(folder);
    if (!isInPlace) {
        noteWhatStays(model, plan.notes);
        bringInside(model, plan.notes);
        makeNamesFitWindows(model, plan.notes);
    }
    if (!isPacked
        && (!source || home.empty() || realPath(home) != realPath(path))) // At home its names are its own.
        avoidOtherModels(model, path, plan.notes);
    if (manifest != model.manifest && !isInPlace && playsAsVts(document) && source && source->vts)
        model.files[model.vtsFile] =
            withVtubeManifest(*model.files[model.vtsFile], manifest, pathFromUtf8(model.vtsFile));
    else if (manifest != model.manifest && !ModelFiles(model).looseFiles(".vtube.json").empty())
        plan.notes.push_back({vtsNamesOld, {model.manifest}});

    if ((playsAsVts(document) || document.vtsEdit) && model.vtsFile.empty())
        addVtubeFile(model, document, manifest);

    const Shared<std::string> manifestBytes = model.files.extract(model.manifest).mapped();
    model.files.erase(manifest);
    std::vector<NamedBytes> files;
    for (const auto &[name, bytes] : model.files)
        files.push_back({name, *bytes});
    files.push_back({manifest, *manifestBytes});
    for (NamedBytes &file : files) {
        if (isPacked)
            file.name.insert(0, stem + '/');
        else
            plan.files.push_back(
                {normalPath(pathFrom(folder, pathFromUtf8(file.name))), std::move(file.bytes)});
    }
    for (const FileToWrite &file : plan.files) {
        if (isInPlace && !nameEndsWith(file.path, "3.json") && !nameEndsWith(file.path, ".moc3"))
            plan.passengers.insert(file.path);
    }
    if (isPacked)
        plan.files.push_back({path, writeArchive(files, path)});
    return plan;
}

} // namespace furiko
