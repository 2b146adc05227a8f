#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/formats/bytes.h"
#include "furiko/model/model.h"

#include <map>
#include <optional>

namespace furiko {

/// This limit also applies to the small files that a model3.json names.
inline constexpr std::uintmax_t manifestSizeLimit = 8 * megabyte;

/// Holds a model3.json. File names keep its spelling, and an absent name is empty.
struct Manifest {
    struct MotionEntry {
        std::string group;
        std::string file; ///< Some entries have only a sound, or a command of some viewer.
        std::string sound;
        std::optional<float> fadeIn; ///< It overrides the motion's own fade.
        std::optional<float> fadeOut;
    };
    struct ExpressionEntry {
        std::string name;
        std::string file;
    };

    std::filesystem::path path; ///< The manifest was read from this file.
    std::string moc;
    std::string physics;
    std::string displayInfo;
    std::string pose;
    std::string userData;
    std::vector<std::string> textures;
    std::vector<std::string> others; ///< These files are under keys that Furiko ignores, such as MotionSync.
    std::vector<MotionEntry> motions;
    std::vector<ExpressionEntry> expressions;
    std::vector<std::string> eyeBlink; ///< These are parameter ids.
    std::vector<std::string> lipSync;
    std::vector<HitArea> hitAreas;

    /// Returns the names of all files that the manifest refers to.
    std::vector<std::string> fileNames() const;
};

/// Throws Error.
Manifest readManifest(std::string_view bytes, const std::filesystem::path &file);

/// Returns a model3.json in which each file name that is a key of `names` is replaced. Throws Error.
std::string withFilesRenamed(std::string_view bytes, const std::filesystem::path &file,
                             const std::map<std::string, std::string> &names);

/// Returns a model3.json for a moc3 that has none. It names those of `files` that plainly belong to the moc3.
std::string guessedManifest(const std::string &moc, std::span<const std::string> files);

/// Returns a model3.json with `name` as its physics, and every other byte unchanged. Throws Error.
std::string withPhysicsLinked(std::string bytes, const std::filesystem::path &file, const std::string &name);

} // namespace furiko
