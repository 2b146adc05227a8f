#include "furiko/storage/preset_library.h"

#include "furiko/formats/project/presets.h"
#include "furiko/storage/files.h"
#include "furiko/storage/write.h"
#include "platform/folders.h"

#include <algorithm>
#include <array>
#include <random>

namespace furiko {

std::vector<Preset> loadPresets(const std::filesystem::path &path, Diagnostics &notes)
{
    return readPresets(readFile(path, presetsSizeLimit), path, notes);
}

std::filesystem::path userPresetFolder()
{
    return userSettingsFolder() / "presets";
}

PresetLibrary::PresetLibrary(std::filesystem::path folder)
    : m_folder(std::move(folder))
{}

std::vector<PresetLibrary::Stored> PresetLibrary::scan(Diagnostics &notes) const
{
    std::vector<Stored> stored;
    for (const std::filesystem::path &file : filesIn(m_folder, ".json")) {
        try {
            for (Preset &preset : loadPresets(file, notes))
                stored.push_back({file, std::move(preset)});
        } catch (const Error &error) {
            notes.push_back({presetSkipped, {}, {}, {error.diagnostic()}});
        }
    }
    return stored;
}

std::optional<PresetLibrary::Stored> PresetLibrary::find(PresetKind kind, const std::string &name) const
{
    Diagnostics ignored;
    for (Stored &stored : scan(ignored)) {
        if (stored.preset.kind() == kind && stored.preset.name == name)
            return std::move(stored);
    }
    return std::nullopt;
}

/// Names are the user's text, so they stay out of file names.
std::filesystem::path PresetLibrary::unusedFile() const
{

    std::random_device random;
    return m_folder / (std::to_string(random()) + "-" + std::to_string(random()) + ".json");
}

/// Replaces a stored preset with another, or with none. A file that the user put there may hold several.
void PresetLibrary::replace(const Stored &stored, const std::optional<Preset> &replacement)
{
    Diagnostics ignored;
    std::vector<Preset> presets = loadPresets(stored.file, ignored);
    std::erase(presets, stored.preset);
    if (replacement)
        presets.push_back(*replacement);
    if (!presets.empty())
        writeFile(stored.file, writePresets(presets));
    else
        removeFile(stored.file);
}

std::vector<Preset> PresetLibrary::list(std::optional<PresetKind> kind, Diagnostics &notes) const
{
    std::vector<Preset> presets;
    for (Stored &stored : scan(notes)) {
        if (!kind || stored.preset.kind() == kind)
            presets.push_back(std::move(stored.preset));
    }
    std::ranges::stable_sort(presets, {}, &Preset::name);
    return presets;
}

bool PresetLibrary::contains(PresetKind kind, const std::string &name) const
{
    return find(kind, name).has_value();
}

void PresetLibrary::put(const Preset &preset)
{
    if (const std::optional<Stored> stored = find(preset.kind(), preset.name))
        replace(*stored, preset);
    else
        writeFile(unusedFile(), writePresets({&preset, 1}), MissingFolder::Create);
}

int PresetLibrary::merge(std::span<const Preset> presets)
{
    Diagnostics ignored;
    std::vector<Stored> stored = scan(ignored);
    std::vector<FileToWrite> added;
    for (const Preset &wanted : presets) {
        Preset preset = wanted;
        const auto isNamesake = [&](const Stored &s) {
            return s.preset.kind() == preset.kind() && s.preset.name == preset.name;
        };
        auto namesake = std::ranges::find_if(stored, isNamesake);
        for (int number = 2; namesake != stored.end() && namesake->preset != preset; ++number) {
            preset.name = wanted.name + " " + std::to_string(number);
            namesake = std::ranges::find_if(stored, isNamesake);
        }
        if (namesake == stored.end()) {
            stored.push_back({unusedFile(), preset});
            added.push_back({stored.back().file, writePresets({&preset, 1})});
        }
    }
    writeFiles(m_folder, added, MissingFolder::Create);
    return static_cast<int>(added.size());
}

void PresetLibrary::rename(PresetKind kind, const std::string &name, const std::string &newName)
{
    const std::optional<Stored> stored = find(kind, name);
    if (!stored || name == newName)
        return;
    if (!contains(kind, newName))
        return replace(*stored, Preset{newName, stored->preset.values});
    put({newName, stored->preset.values});
    replace(*stored, std::nullopt);
}

void PresetLibrary::remove(PresetKind kind, const std::string &name)
{
    if (const std::optional<Stored> stored = find(kind, name))
        replace(*stored, std::nullopt);
}

} // namespace furiko
