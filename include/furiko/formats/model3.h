#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/formats/files.h"
#include "furiko/playback/model.h"

#include <optional>

namespace furiko {

/// Also for the small files that it names.
inline constexpr std::uintmax_t manifestSizeLimit = 8 * megabyte;

/// A model3.json. File names are as it spells them; an absent one is empty.
struct Manifest {
    struct MotionEntry {
        std::string group;
        std::string file;
        std::string sound;
        std::optional<float> fadeIn; ///< In place of the motion's own.
        std::optional<float> fadeOut;
    };
    struct ExpressionEntry {
        std::string name;
        std::string file;
    };

    std::filesystem::path path;
    std::string moc;
    std::string physics;
    std::string displayInfo;
    std::string pose;
    std::vector<std::string> textures;
    std::vector<MotionEntry> motions;
    std::vector<ExpressionEntry> expressions;
    std::vector<std::string> eyeBlink; ///< Parameters.
    std::vector<std::string> lipSync;
    std::vector<HitArea> hitAreas;

    /// Where a file that it names is. If only the letter case is wrong, that file is taken, with a warning.
    std::filesystem::path locate(const std::string &name, Diagnostics &notes) const;
};

/// Throws Error.
Manifest readManifest(const std::filesystem::path &path);

/// The model3.json files in a folder, by name.
std::vector<std::filesystem::path> manifestsIn(const std::filesystem::path &folder);

/// The model3.json beside `file` that names it, in any letter case, as its physics or its moc3.
std::optional<Manifest> findManifestNaming(const std::filesystem::path &file);

} // namespace furiko
