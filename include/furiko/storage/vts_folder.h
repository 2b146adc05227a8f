#pragma once

#include "furiko/document/document.h"
#include "furiko/storage/overwrite.h"

namespace furiko {

// Models as they lie on disk for VTube Studio. Nothing here writes. Failures throw Error.

/// The folder that the user has named before, or else the one in Steam's libraries. Empty if neither is
/// there.
std::filesystem::path findVtsModelsFolder();
/// The same within or at a folder that the user has picked, which may be VTube Studio's own or a Steam
/// library.
std::filesystem::path vtsModelsFolderAt(const std::filesystem::path &picked);

/// The .vtube.json of a model3.json, as it is now.
struct VtubeFile {
    std::filesystem::path path;
    std::string bytes;
    VtsSettings settings;
};
/// Nothing if it has none. One that is damaged is refused.
std::optional<VtubeFile> vtubeFileOf(const std::filesystem::path &manifest);

/// The document's model3.json among the models in that folder, if it is there: by its moc3 and its
/// textures. If it has an id in VTube Studio, that must be the same, and then the folder's name will do for
/// the art.
std::optional<std::filesystem::path> findInstalled(const Document &document,
                                                   const std::filesystem::path &models);
/// Where it would go there if it is not, in a folder that is new.
std::filesystem::path installPathFor(const Document &document, const std::string &title,
                                     const std::filesystem::path &models);

/// Has the plan write `bytes`, which were made from the file as it is now, in place of any other settings
/// that it had for that model.
void planVtube(WritePlan &plan, const VtubeFile &file, std::string bytes);

} // namespace furiko
