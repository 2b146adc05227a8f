#include "furiko/storage/document_files.h"

#include "furiko/core/text.h"
#include "furiko/storage/backups.h"

namespace furiko {

namespace {

/// Returns an empty path if the model has no model3.json, or its folder is gone.
std::filesystem::path manifestOnDiskOf(const Document &document)
{
    return document.model && isFolder(document.model->manifest.parent_path()) ? document.model->manifest : "";
}

} // namespace

std::optional<std::filesystem::path> DocumentFiles::projectTarget() const
{
    return project && nameEndsWith(project->path, ".furiko") ? std::optional(project->path) : std::nullopt;
}

std::optional<std::filesystem::path> DocumentFiles::physicsTarget() const
{
    return physics && nameEndsWith(physics->path, ".json") ? std::optional(physics->path) : std::nullopt;
}

std::filesystem::path DocumentFiles::suggestedPath(const Document &document, ExportKind kind,
                                                   const std::filesystem::path &folder) const
{
    const bool isProject = kind == ExportKind::Project;
    const bool isPhysics = kind == ExportKind::Physics;
    if (kind == ExportKind::Model && nameEndsWith(exportedModel, ".json"))
        return exportedModel;
    if (const std::optional<SourceFile> &own = isProject ? project : physics; own && (isProject || isPhysics))
        return withoutBackupEnding(own->path);

    const std::filesystem::path manifest = manifestOnDiskOf(document);
    if (const auto linked = isPhysics && !manifest.empty() ? linkedPhysicsOf(manifest) : std::nullopt)
        return *linked;
    if (const std::filesystem::path master = masterOf(document); !master.empty() && document.modelSource()) {
        const std::string stem = toUtf8(master.stem());
        return master.parent_path()
               / pathFromUtf8(isProject   ? stem + ".furiko"
                              : isPhysics ? stem + ".physics3.json"
                                          : stem + "-furiko/" + document.modelSource()->manifest);
    }
    if (kind == ExportKind::Model && document.modelSource()) // Only what was edited is written there.
        return manifest.empty() ? folder / pathFromUtf8(document.modelSource()->manifest) : manifest;
    const std::optional<SourceFile> &other = isProject ? physics : project;
    const std::filesystem::path like = !manifest.empty()                   ? manifest
                                       : other                             ? other->path
                                       : !document.generators->art.empty() ? document.generators->art
                                                                           : folder / pathFromUtf8(title);
    // A model whose other files were not kept is not offered to be written over.
    const char *ending = isProject          ? ".furiko"
                         : isPhysics        ? ".physics3.json"
                         : manifest.empty() ? ".model3.json"
                                            : "-furiko.model3.json";
    return like.parent_path() / pathFromUtf8(bareName(like) + ending);
}

std::filesystem::path DocumentFiles::suggestedZip(const Document &document,
                                                  const std::filesystem::path &folder) const
{
    if (nameEndsWith(exportedModel, ".zip"))
        return exportedModel;
    if (const std::filesystem::path manifest = manifestOnDiskOf(document); !manifest.empty())
        return manifest.parent_path() += ".zip";
    // The suggestion must not overwrite the zip that was opened.
    return folder
           / pathFromUtf8(bareName(pathFromUtf8(title))
                          + (nameEndsWith(pathFromUtf8(title), ".zip") ? "-furiko.zip" : ".zip"));
}

std::string titleOf(const std::filesystem::path &path)
{
    return toUtf8((path.has_filename() ? path : path.parent_path()).filename());
}

} // namespace furiko
