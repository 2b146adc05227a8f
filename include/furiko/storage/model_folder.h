#pragma once

#include "furiko/formats/cubism/model3.h"

#include <optional>

namespace furiko {

// These functions find the files of a model on disk.

/// Reads a model3.json, and makes its path absolute. Throws Error.
Manifest loadManifest(const std::filesystem::path &path);

/// Returns the path of a file that the manifest names, even if it is spelled a little differently.
std::filesystem::path locate(const Manifest &manifest, const std::string &name);

/// Returns whether a file is named as a model3.json, or is one under another name such as model0.json.
bool isManifestFile(const std::filesystem::path &path);

/// Returns the model3.json files in a folder, sorted by name.
std::vector<std::filesystem::path> manifestsIn(const std::filesystem::path &folder);

/// Returns the model3.json beside `file` that names it, in any letter case, as its physics or its moc3.
std::optional<Manifest> findManifestNaming(const std::filesystem::path &file);

/// Returns the files that other models in the folder of a model3.json name, as paths from that folder.
std::vector<std::string> filesOfOtherModels(const std::filesystem::path &manifest);

/// Describes a model whose model3.json does not name the physics3.json beside it, so no runtime loads that.
struct MissingLink {
    std::filesystem::path manifest;
    std::string name; ///< The model3.json would have to name the physics like this.
    Diagnostic warning;
};

/// Finds a model that should name `physics` and does not; letter case counts. It checks the models in the
/// file's folder, and the optional `ownManifest` if the file is below that. Returns nothing if there is no
/// model, or if one names the file.
std::optional<MissingLink> findMissingLink(const std::filesystem::path &physics,
                                           const std::filesystem::path &ownManifest = {});

/// Returns the physics file that a model3.json names, if it can be read and names one.
std::optional<std::filesystem::path> linkedPhysicsOf(const std::filesystem::path &manifest);

/// Returns the model3.json with the link made, and every other byte as it is on disk. Throws Error.
std::string linkedManifest(const MissingLink &link);

} // namespace furiko
