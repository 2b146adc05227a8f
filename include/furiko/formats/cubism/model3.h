#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/formats/bytes.h"
#include "furiko/model/model.h"

#include <map>
#include <optional>

namespace furiko {

/// Also for the small files that it names.
inline constexpr std::uintmax_t manifestSizeLimit = 8 * megabyte;

/// A model3.json. File names are as it spells them; an absent one is empty.
struct Manifest {
    struct MotionEntry {
        std::string group;
        std::string file; ///< Some entries have only a sound, or a command of some viewer.
        std::string sound;
        std::optional<float> fadeIn; ///< In place of the motion's own.
        std::optional<float> fadeOut;
    };
    struct ExpressionEntry {
        std::string name;
        std::string file;
    };

    std::filesystem::path path; ///< What it was read from.
    std::string moc;
    std::string physics;
    std::string displayInfo;
    std::string pose;
    std::string userData;
    std::vector<std::string> textures;
    std::vector<std::string> others; ///< Under keys that Furiko has no use for, such as MotionSync.
    std::vector<MotionEntry> motions;
    std::vector<ExpressionEntry> expressions;
    std::vector<std::string> eyeBlink; ///< Parameters.
    std::vector<std::string> lipSync;
    std::vector<HitArea> hitAreas;

    /// All that it names.
    std::vector<std::string> fileNames() const;
};

/// Throws Error.
Manifest readManifest(std::string_view bytes, const std::filesystem::path &file);

/// The bytes of a model3.json in which the files that it names as the keys are named as their values. Throws
/// Error.
std::string withFilesRenamed(std::string_view bytes, const std::filesystem::path &file,
                             const std::map<std::string, std::string> &names);

/// A model3.json for a moc3 that has none. It names those of the files beside it that are plainly its own.
std::string guessedManifest(const std::string &moc, std::span<const std::string> files);

/// The bytes of a model3.json with `name` as its physics, and every other byte as it was. Throws Error.
std::string withPhysicsLinked(std::string bytes, const std::filesystem::path &file, const std::string &name);

} // namespace furiko
