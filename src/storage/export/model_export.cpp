#include "export/runtime_folder.h"
#include "furiko/core/text.h"
#include "furiko/document/conversion.h"
#include "furiko/document/model_edits.h"
#include "furiko/document/vts.h"
#include "furiko/formats/archive/zip.h"
#include "furiko/formats/vts/vtube_json.h"
#include "furiko/storage/export.h"
#include "furiko/storage/following.h"
#include "furiko/storage/model_update.h"
#include "furiko/storage/unused_paint.h"
#include "gathering/file_names.h"
#include "writing/write_log.h"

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
constexpr Message vtsEditHasNoPlace{
    Severity::Error, "vtube-unreadable",
    FURIKO_TEXT("%1 is damaged, so your settings for VTube Studio cannot go into it")};
constexpr Message notLocated{Severity::Error, "model-not-found",
                             FURIKO_TEXT("the project has lost its model's folder, and this file is not the "
                                         "one that it holds; locate the model first")};
constexpr Message nameGivenUp{Severity::Notice, "renamed",
                              FURIKO_TEXT("another model here has its own %1, so this one's is called %2")};

/// Names each file that stays behind. Where there are very many, a folder stands for those in it.
void noteWhatStays(const ModelSource &model, Diagnostics &notes)
{
    constexpr std::size_t mostListed = 40;
    std::set<std::string> names;
    for (const std::string &name : model.passedOver | std::views::keys) {
        const std::size_t slash = name.find('/');
        names.insert(model.passedOver.size() > mostListed && slash != std::string::npos
                         ? name.substr(0, slash + 1)
                         : name);
    }
    if (!names.empty())
        notes.push_back({filesPassedOver, {commaList(names, mostListed)}});
    for (const Diagnostic &why : model.unreadable | std::views::values)
        notes.push_back({fileNotCopied, {}, {}, {why}});
}

/// A loose physics file only stands in for as long as the model3.json names none.
void passOverLoosePhysics(ModelSource &model, const FileChoices &choices)
{
    const ModelFiles files(model);
    if (!files.find(files.manifest().physics))
        return;
    for (const std::string &name : files.looseFiles("physics3.json")) {
        if (!choices.contains(name) && !model.folderInZip)
            model.passedOver.emplace(model.files.extract(name).key(), NearbyFile());
    }
}

/// The folder may be the model's own under another name, with newer files than the project could follow.
void refuseToReplaceUnreadFiles(const ModelSource &source, const WritePlan &plan)
{
    const ModelSource::Files asRead = source.filesAsRead();
    WriteLog log;
    for (const FileToWrite &file : plan.files) {
        const auto read = asRead.find(toUtf8(relativePath(file.path, plan.modelFolder)));
        const std::optional<FileStamp> stamp = FileStamp::ofFile(file.path);
        if (stamp && read != asRead.end() && *stamp != FileStamp::ofBytes(*read->second)
            && *stamp != FileStamp::ofBytes(file.bytes) && !nameEndsWith(file.path, vtubeEnding)
            && !log.find({file.path, *stamp}))
            throw Error({notLocated, {}, {file.path}});
    }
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
    for (const auto &file : before.files) {
        const std::string &old = file.first;
        const Shared<std::string> &bytes = file.second;
        if (old == before.manifest || !mustMove(old, *bytes))
            continue;
        const std::string &base = wanted(old);
        const std::size_t ending = std::min(base.find('.', base.rfind('/') + 1), base.size());
        std::string name = base;
        const auto isTwin = [&] {
            return leadsOutside(old) && model.files.contains(name) && model.files.at(name) == bytes;
        };
        for (int number = 2; (taken.find(name) && !isTwin()) || (isFree && !isFree(name, *bytes)); ++number)
            name = std::string(base).insert(ending, '_' + std::to_string(number));
        taken.add(name);
        model.files.erase(old);
        model.files[moved[old] = name] = bytes;
        if (!model.bundled.contains(old)
            || !leadsOutside(old)) // The rest of a zip merely moves down a folder.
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

/// Moves outside files into the model's folder, so that nothing is written beside it and the model is whole.
void bringInside(ModelSource &model, Diagnostics &notes)
{
    const auto placeFor = [&](std::string name) {
        const std::string within = toUtf8(
            relativePath(realPath(pathFrom(model.folder, pathFromUtf8(name))), realPath(model.folder)));
        if (!model.folderInZip)
            return leadsOutside(within) ? safeFileName(lastPartOf(name)) : within;
        while (name.starts_with("../"))
            name.erase(0, 3);
        return name;
    };
    moveFiles(
        model, [](const std::string &name, const std::string &) { return leadsOutside(name); }, placeFor,
        broughtInside, notes);
}

std::string allowedPath(const std::string &name)
{
    const std::size_t slash = name.rfind('/');
    return (slash == std::string::npos ? "" : allowedPath(name.substr(0, slash)) + '/')
           + (lastPartOf(name) == ".." ? ".." : allowedFileName(lastPartOf(name)));
}

/// Renames files that Windows would refuse, on every system, since the model will be used on Windows.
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

/// Renames files that clash with another model's. A file that is equal in both models is shared.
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
    std::string art = files.bytesOf(files.manifest().moc);
    for (const std::string &texture : files.manifest().textures)
        art += std::to_string(FileStamp::ofBytes(files.find(texture) ? files.bytesOf(texture) : "").hash);
    model.files[bareName(pathFromUtf8(manifest)).append(vtubeEnding)] =
        newVtube(vtsOf(document), manifest, art, document.fps, expressions);
    model.vtsFile = bareName(pathFromUtf8(manifest)).append(vtubeEnding);
}

/// Gives the motions hotkeys, and names an idle motion if none is named. In settings that came with the
/// model, only the motions and the expressions that were added here count.
void addHotkeysToVtubeFile(ModelSource &model, const ModelSource *source)
{
    const ModelFiles files(model);
    std::vector<Manifest::MotionEntry> entries = files.manifest().motions;
    for (const std::string &name : files.looseFiles(".motion3.json"))
        entries.push_back({.file = name});
    const auto isNew = [&](const std::string &file) {
        // A file that has only been renamed has the bytes of one that is gone.
        return std::ranges::none_of(source->files, [&](const auto &old) {
            return old.first == file
                   || (old.second == model.files.at(file) && !model.files.contains(old.first));
        });
    };
    std::vector<VtsSettings::Hotkey> hotkeys;
    const bool hasLostIdle =
        source && source->vts && !source->vts->idleAnimation.empty()
        && readVtube(*model.files[model.vtsFile], pathFromUtf8(model.vtsFile)).idleAnimation.empty();
    for (const Manifest::MotionEntry &entry : entries) {
        const std::optional<std::string> file = files.find(entry.file);
        const bool isIdle = lowerCase(entry.group) == "idle";
        const bool replacesIdle = isIdle && hasLostIdle;
        if (file && (!source || !source->vts || replacesIdle || isNew(*file)))
            hotkeys.push_back({bareName(pathFromUtf8(*file)), isIdle ? changesIdleAction : "TriggerAnimation",
                               lastPartOf(*file)});
    }
    // An expression that was made here, such as a toggle's, is of no use without a hotkey.
    for (const Manifest::ExpressionEntry &entry :
         source && source->vts ? files.manifest().expressions : std::vector<Manifest::ExpressionEntry>()) {
        if (const std::optional<std::string> file = files.find(entry.file); file && isNew(*file))
            hotkeys.push_back({entry.name, "ToggleExpression", lastPartOf(*file)});
    }
    if (!hotkeys.empty())
        model.files[model.vtsFile] =
            withHotkeysAdded(*model.files[model.vtsFile], hotkeys, pathFromUtf8(model.vtsFile));
}

/// VTube Studio finds a model by the name in its settings. Beside the model's old name, those get a name of
/// their own.
void renameInVtubeFile(ModelSource &model, const std::string &manifest, bool isBesideOriginal)
{
    const std::string bytes =
        withVtubeManifest(*model.files[model.vtsFile], manifest, pathFromUtf8(model.vtsFile));
    if (isBesideOriginal) {
        model.files.erase(model.vtsFile);
        model.vtsFile = bareName(pathFromUtf8(manifest)).append(vtubeEnding);
    }
    model.files[model.vtsFile] = bytes;
}

/// Returns the files at the destination that were the model's, and are no longer.
std::set<std::string> filesToRemove(const Document &document, const ModelSource &delivered,
                                    const std::filesystem::path &manifest, const FolderMemory &memory)
{
    const std::filesystem::path folder = manifest.parent_path();
    const bool isHome = realPath(homeOf(document)) == realPath(manifest);
    const std::vector<std::string> theirs = filesOfOtherModels(manifest);
    const auto stampAt = [&](const std::string &name) {
        return FileStamp::ofFile(folder / pathFromUtf8(name));
    };
    const auto isGone = [&, kept = FileIndex(delivered.files)](const std::string &name) {
        return !leadsOutside(name) && !kept.find(name) && name != toUtf8(manifest.filename())
               && std::ranges::count(theirs, name) == 0;
    };
    std::set<std::string> names;
    if (!isHome && !theirs.empty()) // A loose file there may be another model's too.
        return names;
    for (const auto &[name, bytes] :
         document.modelSource() ? document.modelSource()->files : ModelSource::Files()) {
        if ((nameEndsWith(pathFromUtf8(name), ".exp3.json")
             || nameEndsWith(pathFromUtf8(name), ".motion3.json"))
            && isGone(name) && (isHome || stampAt(name) == FileStamp::ofBytes(*bytes)))
            names.insert(name);
    }
    if (isHome) {
        std::ranges::copy_if(memory.written | std::views::keys, std::inserter(names, names.end()), isGone);
        return names;
    }
    WriteLog log;
    for (const std::string &name : std::vector(log.deliveryOf(manifest))) {
        const std::optional<FileStamp> stamp = isGone(name) ? stampAt(name) : std::nullopt;
        if (stamp && log.find({folder / pathFromUtf8(name), *stamp})
            && !nameEndsWith(pathFromUtf8(name), vtubeEnding))
            names.insert(name);
    }
    return names;
}

/// Returns the names, without their folders, of the files that the plan removes and the model no longer has.
std::set<std::string> namesRemovedBy(const WritePlan &plan, const ModelSource &model)
{
    std::set<std::string> names;
    for (const FileToWrite &file : plan.files)
        names.insert(toUtf8(file.path.filename()));
    for (const std::string &name : model.files | std::views::keys)
        names.erase(lastPartOf(name));
    return names;
}

/// Returns the files with the model3.json last, under its new name.
std::vector<std::pair<std::string, Shared<std::string>>> inWritingOrder(ModelSource model,
                                                                        const std::string &manifest)
{
    const Shared<std::string> manifestBytes = model.files.extract(model.manifest).mapped();
    model.files.erase(manifest);
    std::vector<std::pair<std::string, Shared<std::string>>> files(model.files.begin(), model.files.end());
    files.emplace_back(manifest, manifestBytes);
    return files;
}

std::string zipOf(const ModelSource &model, const std::string &manifest, const std::filesystem::path &path)
{
    const std::string folder = safeFileName(toUtf8(path.stem())) + '/' + model.folderInZip.value_or("");
    std::vector<NamedBytes> files;
    for (const auto &[name, bytes] : inWritingOrder(model, manifest))
        files.push_back({plainName(folder + name), *bytes});
    return writeArchive(files, path);
}

} // namespace

WritePlan planModel(const Document &document, const std::filesystem::path &path, const FolderMemory &memory)
{
    const bool isPacked = nameEndsWith(path, ".zip");
    const std::filesystem::path folder = absolutePath(path).parent_path(), home = homeOf(document);
    const ModelSource *source = document.modelSource();
    const std::string manifest = !isPacked ? toUtf8(path.filename())
                                 : source  ? allowedFileName(source->manifest)
                                           : safeFileName(toUtf8(path.stem())) + ".model3.json";
    if (source && document.vtsEdit && !source->vts && !source->vtsFile.empty())
        throw Error({vtsEditHasNoPlace,
                     {source->vtsFile},
                     {},
                     std::ranges::find(source->faults, vtsEditHasNoPlace, &Diagnostic::message)->reasons});

    WritePlan plan{.modelFolder = isPacked ? "" : folder,
                   .missingFolder = MissingFolder::Create,
                   .isWholeModel = !isPacked};
    PhysicsExport physics = physicsOf(document);
    if (!source || hasEditedPhysics(document))
        plan.notes = std::move(physics.leftOut);
    if (!source && document.model && !document.model->manifest.empty())
        plan.notes.push_back({extrasLeftOut});
    ModelSource model =
        source ? updatedFiles(document) : runtimeFiles(modelOf(document), physics.physics, manifest);

    // Erasing takes a while, so the check, which reads the updated files after each edit, skips it.
    if (source)
        eraseDeletedMeshes(*source->model->rig, *modelOf(document).rig, model);

    const bool isInPlace = !isPacked && !home.empty() && realPath(home.parent_path()) == realPath(folder);
    if (!isInPlace) {
        passOverLoosePhysics(model, document.delivery->files);
        noteWhatStays(model, plan.notes);
        model.files.insert(model.bundled.begin(), model.bundled.end());
        if (!isPacked || !model.folderInZip) // A zip is packed again with its folders as they were.
            bringInside(model, plan.notes);
        makeNamesFitWindows(model, plan.notes);
    }
    if (manifest != model.manifest && model.vts)
        renameInVtubeFile(model, manifest, isInPlace);
    if (!isPacked && !(isInPlace && manifest == model.manifest)) // In its own folder no name clashes.
        avoidOtherModels(model, path, plan.notes);
    const bool needsVtubeFile =
        (document.delivery->target == DeliveryTarget::Vts || document.vtsEdit) && model.vtsFile.empty();
    if (needsVtubeFile)
        addVtubeFile(model, document, manifest);
    if (needsVtubeFile || (model.vts && playsAsVts(document)))
        addHotkeysToVtubeFile(model, source);
    if (isPacked) {
        plan.files.push_back({path, zipOf(model, manifest, path)});
        return plan;
    }

    const auto pathOf = [&](const std::string &name) {
        return normalPath(pathFrom(folder, pathFromUtf8(name)));
    };
    for (const std::string &name : filesToRemove(document, model, absolutePath(path), memory))
        plan.files.push_back({.path = pathOf(name), .isRemoved = true});
    if (const std::set<std::string> gone = namesRemovedBy(plan, model); model.vts && !gone.empty())
        model.files[model.vtsFile] =
            withoutHotkeysFor(*model.files[model.vtsFile], gone, pathOf(model.vtsFile));
    std::set<const std::string *> unedited;
    for (const ModelSource::Files &files :
         {source ? source->filesAsRead() : ModelSource::Files(), model.bundled}) {
        for (const Shared<std::string> &bytes : files | std::views::values)
            unedited.insert(&*bytes);
    }
    std::set<std::filesystem::path> planned; // In its own folder, a model may name one file in two ways.
    for (const auto &[name, bytes] : inWritingOrder(model, manifest)) {
        if (planned.insert(pathOf(name)).second)
            plan.files.push_back(
                {.path = pathOf(name), .bytes = *bytes, .isCopy = unedited.contains(&*bytes)});
    }
    if (hasLostItsFolder(document))
        refuseToReplaceUnreadFiles(*source, plan);
    return plan;
}

} // namespace furiko
