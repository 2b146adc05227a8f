#include "furiko/storage/following.h"

#include "following/folder_reading.h"
#include "furiko/core/text.h"
#include "furiko/formats/cubism/model_files.h"
#include "furiko/formats/cubism/physics3.h"
#include "platform/disk.h"

#include <ranges>

namespace furiko {

FolderMemory folderMemoryOf(const Document &document)
{
    FolderMemory memory = document.model ? *document.model->memory : FolderMemory();
    if (document.modelSource())
        memory.read = document.modelSource()->filesAsRead();
    memory.mocReadAt = memory.mocReadAt.value_or(std::chrono::system_clock::now());
    return memory;
}

FolderMemory withWritesNoted(FolderMemory memory, const Document &document, const WritePlan &plan)
{
    const std::filesystem::path home = homeOf(document);
    if (home.empty())
        return memory;
    const ModelFiles files(*document.modelSource());
    const std::filesystem::path folder = realPath(home.parent_path());
    std::map<std::filesystem::path, std::string> names;
    for (const std::string &name : memory.read | std::views::keys)
        names.emplace(realPath(pathFrom(folder, pathFromUtf8(name))), name);

    const bool isAtHome = plan.isWholeModel && realPath(plan.files.back().path) == realPath(home);
    for (const FileToWrite &file : plan.files) {
        const std::filesystem::path real = realPath(file.path);
        const std::string name = names.contains(real) ? names.at(real) : toUtf8(relativePath(real, folder));
        const bool isModelsPhysics = name == files.find(files.manifest().physics);
        if (isModelsPhysics || (nameEndsWith(real, "physics3.json") && real.parent_path() == folder)) {
            Diagnostics unheard;
            if (auto physics = attempt<PhysicsSet>([&] { return readPhysics3(file.bytes, real, unheard); }))
                memory.writtenPhysics = std::move(*physics);
        }
        if (!isAtHome && !isModelsPhysics)
            continue;
        if (file.isRemoved ? !memory.read.contains(name)
                           : memory.read.contains(name) && *memory.read.at(name) == file.bytes)
            memory.written.erase(name);
        else
            memory.written[name] = file.isRemoved ? 0 : FileStamp::ofBytes(file.bytes).hash;
    }
    return memory;
}

Document withFolderMemory(Document document, FolderMemory memory)
{
    if (!document.modelSource())
        return document;
    // A project can only see past its own export of a file if it holds what that export replaced.
    // Physics is the exception, as the project keeps that anyway.
    const ModelFiles files(*document.modelSource());
    document.model->isOwned |=
        std::ranges::any_of(memory.written | std::views::keys, [&](const std::string &name) {
            return name != files.find(files.manifest().physics) && name != document.modelSource()->vtsFile;
        });
    if (!document.model->isOwned)
        memory.written.clear();
    for (const std::string &name : namesThatDiffer(memory.read, document.modelSource()->filesAsRead()))
        memory.written.erase(name);
    document.model->memory = std::move(memory);
    return document;
}

std::filesystem::path homeOf(const Document &document)
{
    if (!document.modelSource() || document.model->entry().empty())
        return {};
    return document.model->entry().parent_path() / pathFromUtf8(document.modelSource()->manifest);
}

std::filesystem::path followedFileOf(const Document &document)
{
    return document.modelSource() && !document.model->master.empty() ? document.model->master
                                                                     : homeOf(document);
}

bool hasLostItsFolder(const Document &document)
{
    return !followedFileOf(document).empty()
           && !isFile(homeOf(document).empty() ? document.model->master : document.model->entry());
}

std::vector<std::filesystem::path> pathsToWatch(const Document &document)
{
    if (followedFileOf(document).empty())
        return {};
    const ModelSource &source = *document.modelSource();
    std::vector<std::string> names = ModelFiles(source).manifest().fileNames();
    std::ranges::copy(source.files | std::views::keys, std::back_inserter(names));
    const bool hasMaster = homeOf(document).empty();
    std::set<std::filesystem::path> paths{followedFileOf(document)};
    for (const std::string &name : names) {
        const std::filesystem::path path = pathFrom(
            hasMaster ? source.folder : homeOf(document).parent_path(), pathFromUtf8(plainName(name)));
        paths.insert({path, path.parent_path()});
    }
    return {paths.begin(), paths.end()};
}

std::uint64_t diskStateOf(std::span<const std::filesystem::path> paths)
{
    std::string state;
    for (const std::filesystem::path &path : paths) {
        const disk::Entry entry = disk::entryAt(path);
        state += std::to_string(entry.size) + ' ' + std::to_string(entry.modified.time_since_epoch().count())
                 + '\n';
    }
    return FileStamp::ofBytes(state).hash;
}

} // namespace furiko
