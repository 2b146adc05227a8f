#include "furiko/sync/settings.h"

#include "furiko/core/text.h"
#include "furiko/document/vts.h"
#include "furiko/formats/cubism/physics3.h"
#include "furiko/formats/vts/vtube_json.h"
#include "furiko/storage/following.h"
#include "furiko/storage/model_folder.h"
#include "furiko/storage/vts_folder.h"

namespace furiko {
namespace {

constexpr Message playsOtherwise{Severity::Warning, "vts-differs",
                                 FURIKO_TEXT("its frame rate, strength or multipliers are not those of this "
                                             "document, so it will swing differently")};

/// Maps the group ids in the physics on disk to the document's, for groups that drive the same parameters.
std::vector<GroupRename> renamesSince(const std::filesystem::path &manifest, const Document &document)
{
    const std::optional<std::filesystem::path> file = linkedPhysicsOf(manifest);
    Diagnostics unheard;
    const PhysicsSet onDisk =
        attempt<PhysicsSet>([&] {
            return file ? readPhysics3(readRegularFile(*file, physics3SizeLimit), *file, unheard)
                        : PhysicsSet();
        }).value_or(PhysicsSet());
    std::vector<GroupRename> renames;
    for (const Group &old : onDisk.groups) {
        const auto same = std::ranges::find_if(document.groups, [&](const Shared<GroupEntry> &entry) {
            return std::ranges::equal(entry->group->outputs, old.outputs, {}, &Output::parameter,
                                      &Output::parameter);
        });
        if (same != document.groups.end() && (*same)->group->id != old.id)
            renames.push_back({old.id, (*same)->group->id});
    }
    return renames;
}

VtsSettings mergedInto(const VtubeFile &file, const std::filesystem::path &manifest, const Document &document,
                       const VtsSettings &before, const VtsSettings &now)
{
    // Multipliers that were set there meanwhile must follow their groups too.
    const bool hasOthers = std::ranges::any_of(
        vtsMultiplierLists, [&](auto list) { return file.settings.*list != before.*list; });
    const std::vector<GroupRename> renames =
        hasOthers ? renamesSince(manifest, document) : std::vector<GroupRename>();
    return mergeVts(withGroupsRenamed(before, renames), now, withGroupsRenamed(file.settings, renames));
}

bool playsAlike(const VtsSettings &there, const VtsSettings &here, const Document &document)
{
    return (!here.fps || there.fps == here.fps)
           && std::ranges::all_of(document.groups, [&](const Shared<GroupEntry> &entry) {
                  return vtsGainOf(there, *entry->group) == vtsGainOf(here, *entry->group);
              });
}

/// Returns the names, without their folders, that no file of the model has once the plan is written.
std::set<std::string> namesRemovedBy(const WritePlan &plan)
{
    std::set<std::string> names;
    for (const FileToWrite &file : plan.files) { // The files that are to go come first.
        if (file.isRemoved)
            names.insert(toUtf8(file.path.filename()));
        else
            names.erase(toUtf8(file.path.filename()));
    }
    return names;
}

/// Returns the hotkeys that the plan's own settings have for motions which are not on the disk yet.
std::vector<VtsSettings::Hotkey> hotkeysOfNewMotions(const WritePlan &plan)
{
    std::vector<VtsSettings::Hotkey> hotkeys;
    for (const FileToWrite &file : plan.files) {
        if (nameEndsWith(file.path, vtubeEnding) && !file.isRemoved && !file.isCopy)
            std::ranges::move(readVtube(file.bytes, file.path).hotkeys, std::back_inserter(hotkeys));
    }
    std::erase_if(hotkeys, [&](const VtsSettings::Hotkey &hotkey) {
        return std::ranges::none_of(plan.files, [&](const FileToWrite &file) {
            return toUtf8(file.path.filename()) == hotkey.file && nameEndsWith(file.path, ".motion3.json")
                   && !isThere(file.path);
        });
    });
    return hotkeys;
}

} // namespace

VtsSettings writtenVtsOf(const Document &document, const DocumentFiles &files,
                         const std::filesystem::path &manifest)
{
    const auto written = files.writtenVts.find(manifest);
    return written == files.writtenVts.end() ? uneditedVtsOf(document) : written->second;
}

VtsSettings planVtsSettings(WritePlan &plan, const Document &document, const DocumentFiles &files,
                            const std::filesystem::path &manifest, bool isOnlyPhysics)
{
    const VtsSettings before = writtenVtsOf(document, files, manifest);
    VtsSettings now = vtsOf(document);
    if (isOnlyPhysics && document.model->hasOwnRig()) // The mappings may name what that moc3 lacks.
        now.mappings = before.mappings;
    const auto file = attempt<std::optional<VtubeFile>>([&] { return vtubeFileOf(manifest); });
    if (!file && before != now) // A damaged file matters only to an edit of it.
        throw Error(file.error());
    if (!file || !*file)
        return now;
    const VtubeFile &vtube = **file;
    const VtsSettings merged = mergedInto(vtube, manifest, document, before, now);
    // A whole model in its own folder was read just now, so its planned file has all that was changed there.
    if (!plan.isWholeModel || realPath(manifest) != realPath(homeOf(document))
        || !document.modelSource()->vts)
        planVtube(plan, vtube,
                  withHotkeysAdded(withoutHotkeysFor(writeVtubeOver(merged, vtube.bytes, vtube.path),
                                                     namesRemovedBy(plan), vtube.path),
                                   hotkeysOfNewMotions(plan), vtube.path));
    if (merged != vtube.settings)
        plan.notes.push_back({vtsMaySaveOver, {}, {vtube.path}});
    if (playsAsVts(document) && !playsAlike(merged, now, document))
        plan.notes.push_back({playsOtherwise, {}, {vtube.path}});
    return now;
}

} // namespace furiko
