#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/document/presets.h"

#include <span>

namespace furiko {

/// Reads a presets file. A broken entry is a warning in `notes`; a broken file throws Error.
std::vector<Preset> loadPresets(const std::filesystem::path &path, Diagnostics &notes);

/// Returns the folder where the user's own presets are kept.
std::filesystem::path userPresetFolder();

inline constexpr Message presetNameTaken{Severity::Error, "name-taken",
                                         FURIKO_TEXT("there is a preset “%1” already")};

/// Stores a user's own presets. Each has its own file, so that a broken preset harms no other, and two
/// editors running at once do not overwrite each other. Writing throws Error.
class PresetLibrary
{
public:
    explicit PresetLibrary(std::filesystem::path folder);

    /// Returns the presets of one kind or of all, by name. Unreadable ones are reported in `notes`.
    std::vector<Preset> list(std::optional<PresetKind> kind, Diagnostics &notes) const;

    bool contains(PresetKind kind, const std::string &name) const;

    /// Adds a preset, or overwrites the one of that kind and name.
    void put(const Preset &preset);

    /// Adds presets without overwriting: one whose name is taken by other values gets a number after it.
    /// Returns how many were new.
    int merge(std::span<const Preset> presets);

    /// Renames a preset, overwriting any preset of that kind that has the new name.
    void rename(PresetKind kind, const std::string &name, const std::string &newName);
    void remove(PresetKind kind, const std::string &name);

private:
    struct Stored {
        std::filesystem::path file;
        Preset preset;
    };

    std::vector<Stored> scan(Diagnostics &notes) const;
    std::optional<Stored> find(PresetKind kind, const std::string &name) const;
    std::filesystem::path unusedFile() const;
    static void replace(const Stored &stored, const std::optional<Preset> &replacement);

    std::filesystem::path m_folder;
};

} // namespace furiko
