#include "export/motion_update.h"

#include "furiko/core/lists.h"
#include "furiko/core/text.h"
#include "furiko/formats/cubism/motion3.h"
#include "furiko/formats/vts/vtube_json.h"
#include "gathering/file_names.h"

#include <nlohmann/json.hpp>

namespace furiko {
namespace {

/// Holds a motion of the source, what has become of it, or both.
struct MotionFate {
    std::optional<Shared<Motion>> before, now;
    std::string file, sound;          ///< They are delivered under these names.
    std::optional<std::size_t> entry; ///< This is the place that it had in its group.
};

/// A file may be listed several times, so those that have stayed in their groups are paired first.
std::vector<MotionFate> fatesOf(const Model &model, const ModelFiles &files, const Model &asRead)
{
    std::vector<MotionFate> fates;
    std::map<std::string, std::size_t> counts;
    auto next = asRead.motions.begin();
    for (const Manifest::MotionEntry &entry : files.manifest().motions) {
        const std::size_t place = counts[entry.group]++;
        if (next != asRead.motions.end() && (*next)->group == entry.group
            && (*next)->file == files.find(entry.file))
            fates.push_back({.before = *next++, .entry = place});
    }
    for (; next != asRead.motions.end(); ++next)
        fates.push_back({.before = *next});
    std::vector<Shared<Motion>> left = model.motions;
    for (const bool mayMove : {false, true}) {
        for (MotionFate &fate : fates) {
            const auto own = std::ranges::find_if(left, [&](const Shared<Motion> &motion) {
                return motion->file == (*fate.before)->file
                       && (mayMove || motion->group == (*fate.before)->group);
            });
            if (!fate.now && own != left.end()) {
                fate.now = *own;
                left.erase(own);
            }
        }
    }
    for (const Shared<Motion> &motion : left)
        fates.push_back({.now = motion});
    return fates;
}

/// An entry keeps its place and its unknown members, which also go with it to another group.
void updateEntries(Json &manifest, const std::vector<MotionFate> &fates)
{
    std::vector<std::pair<std::string, Json>> added;
    std::set<std::pair<std::string, std::size_t>, std::greater<>> dropped;
    for (const MotionFate &fate : fates) {
        const std::optional<std::string> group = fate.now ? (*fate.now)->group : std::nullopt;
        if (!fate.entry) {
            if (group)
                added.emplace_back(*group, motionEntryOf(**fate.now, fate.file, fate.sound));
            continue;
        }
        const Motion &before = **fate.before, &now = fate.now ? **fate.now : before;
        Json &entry = manifest["FileReferences"]["Motions"][*before.group][*fate.entry];
        if (fate.file != before.file)
            entry["File"] = fate.file;
        putFade(entry, "FadeInTime", now.listedFadeIn, before.listedFadeIn);
        putFade(entry, "FadeOutTime", now.listedFadeOut, before.listedFadeOut);
        if (now.sound != before.sound && now.sound)
            entry["Sound"] = fate.sound;
        else if (now.sound != before.sound)
            entry.erase("Sound");
        if (group != before.group)
            dropped.emplace(*before.group, *fate.entry);
        if (group != before.group && group)
            added.emplace_back(*group, entry);
    }
    for (const auto &[group, entry] : added) {
        Json &groups = manifest["FileReferences"]["Motions"];
        if (groups.is_array()) { // Runtimes read only groups, so what was listed becomes the nameless one.
            Json listed = Json::array();
            for (const Json &old : groups)
                listed.push_back(old.is_string() ? Json{{"File", old}} : old);
            groups = listed.empty() ? Json::object() : Json{{"", listed}};
        }
        groups[group].push_back(entry);
    }
    for (const auto &[group, place] : dropped) {
        Json &groups = manifest["FileReferences"]["Motions"];
        groups[group].erase(place);
        if (groups[group].empty())
            groups.erase(group);
    }
}

std::string folderOfName(const std::string &name)
{
    return name.substr(0, name.rfind('/') + 1);
}

/// Removes the files that only deleted and renamed motions had, and the sounds that no entry names any more.
void removeUnusedFiles(const std::vector<MotionFate> &fates, const ModelFiles &files, ModelSource &result)
{
    std::multiset<std::string> uses;
    for (const std::string &named : files.manifest().fileNames())
        uses.insert(files.find(named).value_or(""));
    for (const MotionFate &fate : fates) {
        if (!fate.before)
            continue;
        const Motion &before = **fate.before;
        const auto keepsFile = [&](const MotionFate &other) {
            return other.now && (*other.now)->file == before.file && (*other.now)->name == before.name;
        };
        if (std::ranges::none_of(fates, keepsFile))
            result.files.erase(before.file);
        const std::optional<std::string> sound = before.sound ? files.find(before.sound->name) : std::nullopt;
        const auto keepsSound = [&](const MotionFate &other) {
            return other.now && (*other.now)->sound == before.sound;
        };
        if (!sound || std::ranges::any_of(fates, keepsSound))
            continue;
        uses.extract(*sound);
        if (!uses.contains(*sound))
            result.files.erase(*sound);
    }
}

} // namespace

Json motionEntryOf(const Motion &motion, const std::string &file, const std::string &sound)
{
    Json entry{{"File", file}};
    putFade(entry, "FadeInTime", motion.listedFadeIn, {});
    putFade(entry, "FadeOutTime", motion.listedFadeOut, {});
    if (!sound.empty())
        entry["Sound"] = sound;
    return entry;
}

std::pair<std::string, std::string> soundNameOf(const MotionSound &sound)
{
    const std::filesystem::path name = pathFromUtf8(lastPartOf(plainName(sound.name)));
    return {safeFileName(toUtf8(name.stem())),
            lowerCase(toUtf8(name.extension())) == ".mp3" ? ".mp3" : ".wav"};
}

std::function<void(Json &)> updateMotions(const Model &model, const ModelSource &source, ModelSource &result,
                                          const FreeName &freeName)
{
    const ModelFiles files(source);
    std::vector<MotionFate> fates = fatesOf(model, files, *source.model);
    const ModelSource::Files earlier = result.files; // These have the parameters' new ids.
    removeUnusedFiles(fates, files, result);

    const std::string beside =
        fates.empty() || !fates.front().before || leadsOutside((*fates.front().before)->file)
            ? "motions/"
            : folderOfName((*fates.front().before)->file);
    std::map<std::string, std::string> renamed;
    std::map<const std::string *, std::string> newSounds;
    for (MotionFate &fate : fates) {
        if (!fate.now)
            continue;
        Motion motion = **fate.now;
        if (!fate.before)
            fate.file = freeName(beside + safeFileName(motion.name), ".motion3.json");
        else if (motion.name == (*fate.before)->name)
            fate.file = motion.file;
        else
            fate.file =
                renamed
                    .try_emplace(motion.file, freeName(folderOfName(motion.file) + safeFileName(motion.name),
                                                       ".motion3.json"))
                    .first->second;
        if (fate.before)
            motion.original = earlier.at(motion.file);
        if (fate.now != fate.before) {
            std::string bytes = writeMotion3(motion);
            result.files[fate.file] =
                motion.original && bytes == **motion.original ? *motion.original : std::move(bytes);
        }

        if (!motion.sound)
            continue;
        fate.sound = motion.sound->name;
        const std::optional<std::string> present = files.find(fate.sound);
        if (!motion.sound->bytes
            || (present && result.files.contains(*present)
                && result.files.at(*present) == *motion.sound->bytes))
            continue;
        const auto [stem, ending] = soundNameOf(*motion.sound);
        fate.sound =
            newSounds.try_emplace(&**motion.sound->bytes, freeName("sounds/" + stem, ending)).first->second;
        result.files[fate.sound] = *motion.sound->bytes;
    }
    std::map<std::string, std::string> bareNames;
    for (const auto &[old, name] : renamed)
        bareNames.emplace(lastPartOf(old), lastPartOf(name));
    if (source.vts && !bareNames.empty())
        result.files[source.vtsFile] =
            withVtubeFilesRenamed(*result.files[source.vtsFile], bareNames, files.pathOf(source.vtsFile));
    return [fates = std::move(fates)](Json &manifest) { updateEntries(manifest, fates); };
}

} // namespace furiko
