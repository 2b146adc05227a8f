#pragma once

#include "furiko/document/document.h"
#include "furiko/storage/overwrite.h"

namespace furiko {

// These functions find VTube Studio's models on disk, and write nothing. Failures throw Error.

/// Returns the models folder that the user chose, or else the one in Steam's libraries, or an empty path.
std::filesystem::path findVtsModelsFolder();
/// Returns the models folder at or within `picked`, which may be VTube Studio's folder or a Steam library.
std::filesystem::path vtsModelsFolderAt(const std::filesystem::path &picked);

/// Holds the present content of a model's .vtube.json.
struct VtubeFile {
    std::filesystem::path path;
    std::string bytes;
    VtsSettings settings;
};
/// Returns nothing if the model has no .vtube.json. Refuses a damaged one.
std::optional<VtubeFile> vtubeFileOf(const std::filesystem::path &manifest);

/// Finds the document's model3.json in the folder `models`, by its moc3 and its textures. If the document has
/// a VTube Studio id, the id must match, and then a matching folder name can replace matching art.
std::optional<std::filesystem::path> findInstalled(const Document &document,
                                                   const std::filesystem::path &models);
/// Returns the path at which to install the model, in a new folder within `models`.
std::filesystem::path installPathFor(const Document &document, const std::string &title,
                                     const std::filesystem::path &models);

/// Makes the plan write `bytes`, made from the present `file`, instead of its other settings for that model.
void planVtube(WritePlan &plan, const VtubeFile &file, std::string bytes);

} // namespace furiko
