#pragma once

#include "furiko/document/vts_settings.h"
#include "furiko/formats/bytes.h"
#include "furiko/formats/text/json.h"

#include <map>
#include <set>

// VTube Studio's settings for a model. They have no official schema.
namespace furiko {

inline constexpr std::uintmax_t vtubeSizeLimit = 32 * megabyte;
inline constexpr std::string_view vtubeEnding = ".vtube.json";

/// Whatever is left out is as usual. Throws Error.
VtsSettings readVtube(const JsonNode &root);
VtsSettings readVtube(std::string_view bytes, const std::filesystem::path &file);
/// The model3.json that it names. Empty if it names none, or is damaged.
std::string manifestOfVtube(std::string_view bytes);

/// A file that the settings name. VTube Studio looks for its bare name in the model's folder and below.
struct VtubeReference {
    enum Role { Icon, IdleAnimation, Hotkey };

    Role role = Icon;
    std::string file;
    std::string hotkey; ///< The hotkey's name, if that is the role.
};

/// Hotkeys for things outside the model, such as backgrounds and items, are left out. Throws Error.
std::vector<VtubeReference> vtubeReferencesOf(std::string_view bytes, const std::filesystem::path &file);

/// Returns the names of those files without their folders. A damaged file names none.
std::set<std::string> filesNamedByVtube(std::string_view bytes);

/// Returns `original` without the hotkeys for the files of those names. Throws Error.
std::string withoutHotkeysFor(std::string_view original, const std::set<std::string> &names,
                              const std::filesystem::path &file);

/// Just what readVtube() reads.
Json vtubeJson(const VtsSettings &settings);
/// `original` with those settings. Every line that they do not concern stays as it is. Throws Error.
std::string writeVtubeOver(const VtsSettings &settings, std::string_view original,
                           const std::filesystem::path &file);
/// The same, to name another model3.json.
std::string withVtubeManifest(std::string_view original, const std::string &manifest,
                              const std::filesystem::path &file);

/// The same, with its icon, its idle motions and the files of its hotkeys under new names.
std::string withVtubeFilesRenamed(std::string_view original, const std::map<std::string, std::string> &names,
                                  const std::filesystem::path &file);

/// For a model that has none, with a hotkey for each expression. Its id comes of its name and its `art`,
/// which is any bytes that tell it from other models.
std::string newVtube(VtsSettings settings, const std::string &manifest, std::string_view art,
                     float physicsFps, std::span<const std::string> expressionFiles);

} // namespace furiko
