#pragma once

#include "furiko/document/vts_settings.h"
#include "furiko/formats/bytes.h"
#include "furiko/formats/text/json.h"

#include <map>
#include <set>

// These functions read and write VTube Studio's settings for a model, which have no official schema.
namespace furiko {

inline constexpr std::uintmax_t vtubeSizeLimit = 32 * megabyte;
inline constexpr std::string_view vtubeEnding = ".vtube.json";

/// Reads the settings. Missing members get their defaults. Throws Error.
VtsSettings readVtube(const JsonNode &root);
VtsSettings readVtube(std::string_view bytes, const std::filesystem::path &file);
/// Returns the model3.json that a .vtube.json names. It is empty if the file names none or is damaged.
std::string manifestOfVtube(std::string_view bytes);

/// Describes a file that the settings name. VTube Studio seeks its bare name in the model's folder and below.
struct VtubeReference {
    enum Role { Icon, IdleAnimation, Hotkey };

    Role role = Icon;
    std::string file;
    std::string hotkey; ///< This is the hotkey's name, if the role is Hotkey.
};

/// Lists the files that the settings name, except backgrounds, items and other non-model files. Throws Error.
std::vector<VtubeReference> vtubeReferencesOf(std::string_view bytes, const std::filesystem::path &file);

/// Returns the names of the files that the settings refer to, without folders. A damaged file names none.
std::set<std::string> filesNamedByVtube(std::string_view bytes);

inline constexpr const char *changesIdleAction = "ChangeIdleAnimation";

/// Returns `original` with those of the hotkeys whose files have none yet. If it names no idle motion, the
/// first that a hotkey changes to becomes that. Throws Error.
std::string withHotkeysAdded(std::string_view original, std::span<const VtsSettings::Hotkey> hotkeys,
                             const std::filesystem::path &file);
/// Returns `original` without the hotkeys and the idle motions for the files of those names. Throws Error.
std::string withoutHotkeysFor(std::string_view original, const std::set<std::string> &names,
                              const std::filesystem::path &file);

/// Returns JSON with only the members that readVtube() reads.
Json vtubeJson(const VtsSettings &settings);
/// Returns `original` with the settings written into it. Unrelated lines stay as they are. Throws Error.
std::string writeVtubeOver(const VtsSettings &settings, std::string_view original,
                           const std::filesystem::path &file);
/// Returns `original` changed to name another model3.json. Unrelated lines stay as they are.
std::string withVtubeManifest(std::string_view original, const std::string &manifest,
                              const std::filesystem::path &file);

/// Returns `original` with its icon, its idle motions and the files of its hotkeys under new names.
std::string withVtubeFilesRenamed(std::string_view original, const std::map<std::string, std::string> &names,
                                  const std::filesystem::path &file);

/// Returns a new .vtube.json, with a hotkey for each expression. The model's id is derived from its name and
/// from `art`, which is any bytes that tell it from other models.
std::string newVtube(VtsSettings settings, const std::string &manifest, std::string_view art,
                     float physicsFps, std::span<const std::string> expressionFiles);

} // namespace furiko
