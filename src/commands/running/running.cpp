#include "running/running.h"

#include "furiko/authoring/art_rig.h"
#include "furiko/authoring/hand_edits.h"
#include "furiko/document/families.h"
#include "furiko/document/kinds.h"
#include "furiko/document/references.h"
#include "furiko/document/vts.h"
#include "furiko/rig/objects.h"
#include "furiko/tuning/adjust.h"
#include "running/command_fields.h"

namespace furiko {
namespace {

Snapshot snapshotAfter(const Followed &followed, Snapshot snapshot)
{
    snapshot.knownFiles = snapshot.knownFiles->havingRead(followed.files);
    snapshot.document = followed.document;
    snapshot.files.modelFolder = followed.memory;
    if (followed.hasTheirVts)
        snapshot.files.writtenVts.erase(homeOf(followed.document));
    return snapshot;
}

/// Gives locked groups back what an edit took. Throws if one is gone, or if nothing is left of the edit.
Document withLocksHeld(Document next, const Document &before, GroupKeys keys, Diagnostics &reasons)
{
    for (const GroupKey key : keys) {
        if (!breaksLock(next, before, key))
            continue;
        reasons.push_back(lockedNote(before, key));
        if (!next.find(key))
            throw Error(reasons.back());
        next.groups[*next.indexOf(key)] = before.groups[*before.indexOf(key)];
    }
    return !reasons.empty() && next.groups == before.groups ? throw Error(reasons.front()) : next;
}

/// Returns the groups whose locks hold against an edit. Those that it does not name must still follow a new
/// frame rate, a changed rig and renamed parameters.
std::vector<GroupKey> guardedBy(const Document &next, const Document &before, GroupKeys addressed)
{
    const auto isKept = [&](const Parameter &parameter) { return next.parameters->contains(parameter.id); };
    const bool isOfPhysics =
        next.fps == before.fps && next.loadedModel() == before.loadedModel()
        && next.generators.sharesWith(before.generators)
        && (next.parameters.sharesWith(before.parameters) || std::ranges::all_of(*before.parameters, isKept));
    std::vector<GroupKey> keys(addressed.begin(), addressed.end());
    for (const Shared<GroupEntry> &entry : before.groups) {
        if (entry->isLocked && isOfPhysics && !findIn(keys, entry->key))
            keys.push_back(entry->key);
    }
    return keys;
}

/// A large texture may be found damaged only once its project is open. Art must not be made from its
/// stand-in.
void refuseArtFromDamage(const Document &next, const Document &before)
{
    if (!before.loadedModel() || before.modelSource() || !next.loadedModel())
        return;
    const Textures &textures = before.loadedModel()->textures;
    if (const Diagnostics faults = faultsOf(textures);
        !faults.empty()
        && !std::ranges::equal(textures, next.loadedModel()->textures, &Shared<Texture>::sharesWith))
        throw Error(faults.front().reasons.front());
}

/// Applies the rules that hold after every edit.
void complete(Edit &edit, const Call &call, const char *action, GroupKeys addressed)
{
    const Snapshot &snapshot = call.snapshot;
    const Document &before = snapshot.document;
    Document &next = edit.document;
    refuseArtFromDamage(next, before);
    Diagnostics locks;
    next = withLocksHeld(next, before, guardedBy(next, before, addressed), locks);
    notePassedOver(call, locks);
    next = withoutLostReferences(std::move(next), before);
    if (!edit.label && !snapshot.isPreview)
        edit.label = labelOfChange(before, next, action);
    const std::vector<GroupKey> all = next.keys();
    next = withFamiliesFollowing(withMultipliersFollowing(std::move(next), before), before,
                                 edit.isFinal ? all : addressed);
    if (!snapshot.isPreview) // A drag shows only the keyform that it changes.
        next = withGeneratorsFollowing(std::move(next), before);
    next = withAmountsCounted(withEditedSwingsClaimed(std::move(next), before), before);
}

Outcome outcomeOf(const Request &request, const Snapshot &snapshot, Progress &progress)
{
    const CommandFields fields(request, {&snapshot.document});
    fields.check();
    Outcome outcome;
    const Call call{snapshot, snapshot.document, progress, outcome.notes};
    const auto run = [&] {
        outcome.change = orThrow(request.command->run(request.arguments.get(), call, outcome.report));
    };
    const Model *model = snapshot.document.loadedModel();
    std::ranges::move(faultsFoundBy(run, model ? model->textures : Textures()),
                      std::back_inserter(outcome.notes));
    if (!request.command->is(Writes)) // A finished write is reported even after a cancellation.
        progress.stopIfCancelled();
    if (Edit *edit = std::get_if<Edit>(&outcome.change))
        complete(*edit, call, request.command->label, fields.addressed);
    if (auto *followed = std::any_cast<std::optional<Followed>>(&outcome.report)) // ReloadModel reports this.
        outcome.followed = **followed;
    return outcome;
}

} // namespace

Command commandDefinedBy(void (*define)(CommandFields &))
{
    Command command;
    CommandFields fields({}, &command);
    define(fields);
    return command;
}

bool Request::stillApplies(const Document &seen, const Document &now) const
{
    const CommandFields fields(*this, {});
    const auto areAlike = [](const auto &a, const auto &b) {
        return a == b || (a.size() == b.size() && !std::ranges::is_permutation(a, b));
    };
    const auto valuesOf = [](const Group &group) {
        return mapped(group.segments, [](Segment segment) { return segment.position = {}, segment; });
    };
    const auto keepsRows = [&](GroupKey key) {
        const Group &was = seen.find(key) ? *seen.find(key)->group : Group();
        const Group &is = now.find(key) ? *now.find(key)->group : Group();
        return areAlike(valuesOf(was), valuesOf(is)) && areAlike(was.inputs, is.inputs)
               && areAlike(was.outputs, is.outputs);
    };
    if (fields.numbered == CommandFields::Points)
        return seen.model == now.model;
    // The key of a deleted group may be given to a new one, so any change to the list counts.
    return fields.addressed.empty()
           || (seen.keys() == now.keys()
               && (fields.numbered != CommandFields::Rows
                   || std::ranges::all_of(fields.addressed, keepsRows)));
}

std::optional<Followed> followedFrom(const Snapshot &snapshot, ConflictChoices choices,
                                     const Progress &progress)
{
    FollowOptions options{std::move(choices), snapshot.pixels};
    if (const auto written = snapshot.files.writtenVts.find(homeOf(snapshot.document));
        written != snapshot.files.writtenVts.end())
        options.writtenVts = written->second;
    std::optional<Followed> followed =
        followFiles(snapshot.document, *snapshot.files.modelFolder, options, progress);
    if (followed)
        followed->earlierMemory = snapshot.files.modelFolder;
    return followed;
}

Result<Outcome> runCommand(const Command &command, const std::function<Request(const Document &)> &requestFor,
                           const Snapshot &snapshot, Progress &progress)
{
    return attempt<Outcome>([&] {
        progress.stopIfCancelled();
        std::optional<Followed> followed = command.is(FollowsFiles) && !snapshot.isFresh
                                               ? followedFrom(snapshot, {}, progress)
                                               : std::nullopt;
        if (!followed)
            return outcomeOf(requestFor(snapshot.document), snapshot, progress);
        if (!followed->conflicts.empty())
            throw Error(refusalFor(followed->conflicts));
        Outcome outcome =
            outcomeOf(requestFor(followed->document), snapshotAfter(*followed, snapshot), progress);
        outcome.notes.insert(outcome.notes.begin(), followed->notes.begin(), followed->notes.end());
        outcome.followed = std::move(*followed);
        return outcome;
    });
}

Result<Outcome> runCommand(const Request &request, const Snapshot &snapshot, Progress &progress)
{
    return runCommand(*request.command, [&](const Document &) { return request; }, snapshot, progress);
}

} // namespace furiko
