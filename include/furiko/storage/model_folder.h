#pragma once

#include "furiko/formats/cubism/model3.h"

#include <optional>

namespace furiko {

// Finding the files of a model on disk.

/// Its path is made absolute. Throws Error.
Manifest loadManifest(const std::filesystem::path &path);

/// Where a file that it names is, even if it is spelled a little differently.
std::filesystem::path locate(const Manifest &manifest, const std::string &name);

/// Returns whether a file is named as a model3.json, or is one under another name such as model0.json.
bool isManifestFile(const std::filesystem::path &path);

/// Returns the model3.json files in a folder, sorted by name.
std::vector<std::filesystem::path> manifestsIn(const std::filesystem::path &folder);

/// The model3.json beside `file` that names it, in any letter case, as its physics or its moc3.
std::optional<Manifest> findManifestNaming(const std::filesystem::path &file);

/// The files that the other models in the folder of a model3.json name, by their paths from there.
std::vector<std::string> filesOfOtherModels(const std::filesystem::path &manifest);

/// A model beside a physics3.json whose model3.json does not name that file, so that no runtime loads it.
struct MissingLink {
    std::filesystem::path manifest;
    std::string name; ///< What it would have to say.
    Diagnostic warning;
};

/// Looks at the models in the file's folder, and at `ownManifest`, which may be empty, if the file is in a
/// folder below it. Letter case counts. Nothing if there is no model, or if one names the file.
std::optional<MissingLink> findMissingLink(const std::filesystem::path &physics,
                                           const std::filesystem::path &ownManifest = {});

/// The physics file that a model3.json names, if it can be read and names one.
std::optional<std::filesystem::path> linkedPhysicsOf(const std::filesystem::path &manifest);

/// The model3.json with the link made, and every other byte as it is on disk. Throws Error.
std::string linkedManifest(const MissingLink &link);

} // namespace furiko
