#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/core/parameters.h"

#include <optional>

namespace furiko {

/// A model3.json. File names are as it spells them; an absent one is empty.
struct Manifest {
    std::filesystem::path path;
    std::string moc;
    std::string physics;
    std::string displayInfo;

    /// Where a file that it names is. If only the letter case is wrong, that file is taken, with a warning.
    std::filesystem::path locate(const std::string &name, Diagnostics &notes) const;
};

/// Throws Error.
Manifest readManifest(const std::filesystem::path &path);

/// The model3.json files in a folder, by name.
std::vector<std::filesystem::path> manifestsIn(const std::filesystem::path &folder);

/// The model3.json beside `file` that names it, in any letter case, as its physics or its moc3.
std::optional<Manifest> findManifestNaming(const std::filesystem::path &file);

/// The model's parameters from its moc3, named and sorted into folders by its cdi3.json. Throws Error if the
/// moc3 cannot be read; trouble with the cdi3.json is a warning.
ParameterTable readModelParameters(const Manifest &manifest, Diagnostics &notes);

} // namespace furiko
