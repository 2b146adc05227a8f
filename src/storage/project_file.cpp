#include "furiko/storage/project_file.h"

#include "furiko/storage/files.h"

namespace furiko {

namespace {

Document withPaths(Document document, const auto &convert)
{
    if (document.model && !document.model->manifest.empty())
        document.model->manifest = convert(document.model->manifest);
    if (!document.recipes->art.empty())
        change(document.recipes, [&](Recipes &recipes) { recipes.art = convert(recipes.art); });
    return document;
}

} // namespace

Document projectAt(const std::filesystem::path &file, std::string_view bytes, Pixels pixels)
{
    return withPaths(readProject(bytes, file, pixels), [&](const std::filesystem::path &path) {
        return normalPath(pathFrom(absolutePath(file).parent_path(), path));
    });
}

std::string projectBytesFor(const std::filesystem::path &file, const Document &document)
{
    const auto relative = [&](const std::filesystem::path &path) {
        return relativePath(path, absolutePath(file).parent_path());
    };
    return writeProject(withPaths(document, relative), file);
}

} // namespace furiko
