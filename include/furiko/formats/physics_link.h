#pragma once

#include "furiko/core/diagnostic.h"

#include <optional>

namespace furiko {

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

/// The bytes of a model3.json with `name` as its physics, and every other byte as it was. Throws Error.
std::string withPhysicsLinked(std::string bytes, const std::filesystem::path &manifest,
                              const std::string &name);

/// The same for the file on disk, which it does not change.
std::string linkedManifest(const MissingLink &link);

} // namespace furiko
