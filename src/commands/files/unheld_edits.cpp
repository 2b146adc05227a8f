#include "furiko/commands/unheld_edits.h"

#include "furiko/core/text.h"
#include "furiko/document/conversion.h"
#include "furiko/document/vts.h"
#include "furiko/model/motion.h"
#include "furiko/storage/export.h"

namespace furiko {

namespace {

constexpr Message needsModelOrProject{Severity::Error, "edit-not-held",
                                      FURIKO_TEXT("a physics file cannot hold that change, so nothing was "
                                                  "written; write a model3.json or a .furiko project")};
constexpr Message needsProject{
    Severity::Error, "edit-not-held",
    FURIKO_TEXT(
        "this kind of file cannot hold that change, so nothing was written; write a .furiko project")};

/// Multipliers that only followed their groups to other ids do not count.
bool haveOtherVtsSettings(const Document &before, const Document &after)
{
    const VtsSettings was = vtsOf(before), now = vtsOf(after);
    const auto hasOtherMultiplier = [&](const Shared<GroupEntry> &entry) {
        const GroupEntry *old = before.find(entry->key);
        return old && multiplierOf(was, *old->group) != multiplierOf(now, *entry->group);
    };
    return before.vtsEdit != after.vtsEdit
           && (before.groups == after.groups || was.mappings != now.mappings || was.fps != now.fps
               || was.strength != now.strength || std::ranges::any_of(after.groups, hasOtherMultiplier));
}

/// Returns whether anything of the model has changed but its physics file.
bool haveOtherModels(const Document &before, const Document &after)
{
    if (!before.loadedModel() || !after.loadedModel())
        return false;
    if (before.model->loaded != after.model->loaded || before.delivery->files != after.delivery->files)
        return true;
    return after.modelSource() && std::ranges::any_of(after.modelSource()->unrepaired, [&](const auto &file) {
               return !nameEndsWith(pathFromUtf8(file.first), "physics3.json")
                      && after.modelSource()->files.at(file.first)
                             != before.modelSource()->files.at(file.first);
           });
}

} // namespace

ExportKind heldKindOf(const std::filesystem::path &path)
{
    return nameEndsWith(path, ".cmo3") ? ExportKind::Model : exportKindOf(path);
}

void requireRoomForEdit(const Document &before, const Document &after, const std::filesystem::path &path)
{
    const ExportKind kind = heldKindOf(path);
    if (kind == ExportKind::Project || before == after)
        return;
    if (before.takes != after.takes || before.revisions != after.revisions)
        throw Error({needsProject, {}, {path}});

    if (nameEndsWith(path, ".cmo3")
        && (haveOtherVtsSettings(before, after) || before.delivery != after.delivery
            || (after.loadedModel()
                && (after.loadedModel()->expressions != before.loadedModel()->expressions
                    || after.loadedModel()->motions != before.loadedModel()->motions))))
        throw Error({needsProject, {}, {path}});

    // The model's own physics is written together with its .vtube.json.
    const bool goesWithVts = after.modelSource() && after.modelSource()->vts
                             && linkedPhysicsOf(after.model->manifest) == absolutePath(path);
    const bool changesVts = haveOtherVtsSettings(before, after);
    const bool changesModel = haveOtherModels(before, after);
    if (kind == ExportKind::Physics && (changesModel || (changesVts && !goesWithVts)))
        throw Error({after.loadedModel() ? needsModelOrProject : needsProject, {}, {path}});

    // The target decides whether a model gets a .vtube.json, and what its export is checked for.
    const bool isSeenInFiles =
        changesModel || changesVts || physicsOf(before).physics != physicsOf(after).physics
        || (before.model && after.model && before.model->source != after.model->source)
        || (kind == ExportKind::Model && before.delivery->target != after.delivery->target);
    if (!isSeenInFiles)
        throw Error({needsProject, {}, {path}});
}

} // namespace furiko
