#include "furiko/commands/group_commands.h"

#include "furiko/document/folders.h"
#include "furiko/document/kinds.h"
#include "furiko/document/movers.h"
#include "furiko/document/presets.h"
#include "furiko/document/subjects.h"
#include "running/command_fields.h"

namespace furiko {
namespace {

constexpr Message nothingToNameBy{Severity::Error, "no-output",
                                  FURIKO_TEXT("“%1” has no output to be named after")};
constexpr Message listedTwice{Severity::Error, "bad-argument", FURIKO_TEXT("%1 is listed twice")};
constexpr Message notModelParameter{
    Severity::Error, "missing-parameter",
    FURIKO_TEXT("the model has no parameter %1; inspect lists them, with the scope “parameters”")};
constexpr Message needsSegment{Severity::Error, "bad-argument",
                               FURIKO_TEXT("a pendulum needs at least one segment")};
constexpr Message rangeOutOfOrder{Severity::Error, "bad-argument",
                                  FURIKO_TEXT("min, default and max must be in that order")};
constexpr Message generatedStays{Severity::Error, "bad-argument",
                                 FURIKO_TEXT("“%1” is generated and unchanged, and goes only with its "
                                             "source; put enabled: false to switch it off")};
constexpr Message oneWayToMove{Severity::Error, "bad-argument", FURIKO_TEXT("give either before or by")};
constexpr Message idWouldRepeat{
    Severity::Error, "duplicate-id",
    FURIKO_TEXT("two groups would have the id %1, and streaming apps tell groups apart by id")};
constexpr Message groupNeedsId{Severity::Error, "bad-argument", FURIKO_TEXT("an id cannot be empty")};
constexpr Message recipeTakesNo{Severity::Error, "bad-argument", FURIKO_TEXT("this recipe does not take it")};

/// Throws unless a number is within its usual limits, or is one that the group has already. So what `inspect`
/// gave can be put back, however odd.
template <typename Item, typename Number>
void requireUsual(const Item &item, const std::vector<Item> &old, Number Item::*number, float least,
                  float most, const std::string &place)
{
    if (std::ranges::count(old, item.*number, number) == 0)
        field::checkNumber(item.*number, Field{place}.within(least, most));
}

template <typename Wire>
std::vector<Wire> checkedWires(std::vector<Wire> wires, const std::vector<Wire> &old,
                               const Document &document, int segments)
{
    constexpr bool isOutput = std::same_as<Wire, Output>;
    for (int i = 0; const Wire &wire : wires) {
        const std::string place = (isOutput ? "outputs[" : "inputs[") + std::to_string(i++) + "].";
        if (wire.parameter.empty())
            throw Error({groupNeedsId, {}, {.path = place + "parameter"}});
        if (document.model && !document.parameters->contains(wire.parameter)
            && std::ranges::count(old, wire.parameter, &Wire::parameter) == 0)
            throw Error({notModelParameter, {wire.parameter}, {.path = place + "parameter"}});
        requireUsual(wire, old, &Wire::weight, 0, 100, place + "weight");
        if constexpr (isOutput) {
            requireUsual(wire, old, &Wire::vertex, 1, static_cast<float>(segments), place + "vertex");
            requireUsual(wire, old, &Wire::scale, -hugeValue, hugeValue, place + "scale");
        }
    }
    return wires;
}

Group withSegmentsOf(const PutPhysics &put, Group group)
{
    std::vector<Segment> segments = put.segments ? std::vector<Segment>() : group.segments;
    for (const Patch<Segment> &values : put.segments.value_or(std::vector<Patch<Segment>>())) {
        const std::string place = "segments[" + std::to_string(segments.size()) + "].";
        segments.push_back(patched(blankSegment, values));
        for (int i = 0; const auto number :
                        {&Segment::length, &Segment::mobility, &Segment::delay, &Segment::acceleration})
            requireUsual(segments.back(), group.segments, number, 0, hugeValue,
                         place + std::string(segmentFieldNames[i++]));
    }
    if (segments.empty() && !group.segments.empty())
        throw Error({needsSegment, {}, {.path = "segments"}});
    if (put.segmentCount)
        segments.resize(*put.segmentCount, segments.empty() ? blankSegment : segments.back());
    if (toJson(segments) != toJson(group.segments)) // Their positions, which no script sees, stay otherwise.
        group = replaceSegments(std::move(group), std::move(segments));
    return withSegmentValues(group, {}, put.allSegments).value_or(group);
}

Result<Document> withSettings(const SetGroups &settings, const Document &document, GroupKeys keys)
{
    Document next = orThrow(editGroups(document, keys, [&](Group group) {
        group.name = settings.name.value_or(group.name);
        group.id = settings.newId.value_or(group.id);
        group.position = patched(group.position, settings.normalization.position);
        group.angle = patched(group.angle, settings.normalization.angle);
        return group;
    }));
    if (settings.enabled)
        next = orThrow(setEnabled(std::move(next), keys, *settings.enabled));
    if (settings.freeWiring)
        next = orThrow(setFreeWiring(std::move(next), keys, *settings.freeWiring));
    if (settings.kind)
        next = orThrow(setKind(next, keys, *settings.kind));
    if (settings.isLocked)
        next = orThrow(changeEntries(std::move(next), keys,
                                     [&](GroupEntry &entry) { entry.isLocked = *settings.isLocked; }));
    return settings.folder ? setFolder(std::move(next), keys, *settings.folder) : next;
}

void listKindAndLock(FieldList &fields, SetGroups &settings)
{
    fields("kind", settings.kind, "Corrects the guess of what it is for").oneOf(groupKindNames);
    fields("locked", settings.isLocked, "Keeps edits from changing how it moves");
}

constexpr const char *aboutNormalization = "What the ends and the middle of an input's range map to";

} // namespace

static void listFields(FieldList &fields, NormalizationPatch &both)
{
    fields("position", both.position);
    fields("angle", both.angle);
}

void AddGroup::define(CommandFields &fields)
{
    fields.declare(this, "group_add", FURIKO_TEXT("New Group"), Edits,
                   "Add a pendulum with a new id, head and body inputs, one segment and no output.",
                   reportGroup);
    fields("name*", name);
}

Result<Change> AddGroup::run(const Call &call, GroupKey &added) const
{
    added = call.document.nextKey();
    return stepTo(addBlankGroup(call.document, name));
}

void CopyGroup::define(CommandFields &fields)
{
    fields.declare(this, "group_copy", FURIKO_TEXT("Copy Group"), Edits,
                   "Add a copy below a group: without outputs, or mirrored onto the left or right twins of "
                   "its parameters.",
                   reportGroup);
    fields.group(group);
    fields("name*", name,
           "A mirrored copy takes the old name with its side swapped instead, if that has one");
    fields("mirrored", mirrored);
}

Result<Change> CopyGroup::run(const Call &call, GroupKey &added) const
{
    added = call.document.nextKey();
    return stepTo(mirrored ? addMirroredCopy(call.document, group, name)
                           : addCopy(call.document, group, name));
}

void SetGroups::define(CommandFields &fields)
{
    fields.declare(this, "group_set", FURIKO_TEXT("Change Group"), Edits,
                   "Change what is given in each of several groups.");
    fields.groups(groups);
    fields("name", name);
    fields("new_id", newId);
    fields("enabled", enabled);
    fields("free_wiring", freeWiring);
    listKindAndLock(fields, *this);
    fields("folder", folder, "Where they are listed; empty for none. It does not change the order");
    fields("normalization", normalization, aboutNormalization);
}

Result<Change> SetGroups::run(const Call &call) const
{
    const auto hasNewId = [&](const Shared<GroupEntry> &entry) { return entry->group->id == newId; };
    if (newId == "")
        return refuse(groupNeedsId);
    if (newId
        && (groups.size() > 1
            || (call.document.find(groups[0])->group->id != newId
                && std::ranges::any_of(call.document.groups, hasNewId))))
        return refuse(idWouldRepeat, {*newId});
    return stepTo(withSettings(*this, call.document, groups));
}

void NameGroups::define(CommandFields &fields)
{
    fields.declare(this, "group_name", FURIKO_TEXT("Name Groups by What They Move"), Edits,
                   "Name groups after the part of the model that they move, with its side and place, or else "
                   "after their parameters. Their ids stay.");
    fields.groups(groups);
}

Result<Change> NameGroups::run(const Call &call) const
{
    const std::vector<Subject> subjects = subjectsOf(call.document);
    Document next = call.document;
    Diagnostics unnamed;
    for (const GroupKey key : groups) {
        const std::string name = describe(subjects[*next.indexOf(key)].name, translate);
        if (name.empty())
            unnamed.push_back({nothingToNameBy, {next.find(key)->group->label()}});
        else
            next = orThrow(editGroup(next, key, [&](Group group) { return group.name = name, group; }));
    }
    if (unnamed.size() == groups.size())
        return refuse(unnamed.front());
    notePassedOver(call, unnamed);
    return stepTo(std::move(next));
}

void SortGroups::define(CommandFields &fields)
{
    fields.declare(this, "group_sort", FURIKO_TEXT("Sort into Folders"), Edits | Slow,
                   "Put groups into folders by the part that they move, or by the chain that feeds them. The "
                   "order of evaluation stays. Without ids it is for all groups.");
    fields("by*", by).oneOf({"part", "chain"});
    fields.groups(groups, "ids");
}

Result<Change> SortGroups::run(const Call &call) const
{
    return stepTo((by == Part ? sortByPart : sortByChain)(call.document,
                                                          groups.empty() ? call.document.keys() : groups),
                  FURIKO_TEXT("Sort into Folders"));
}

void MoveGroups::define(CommandFields &fields)
{
    fields.declare(this, "group_move", FURIKO_TEXT("Move Group"), Edits,
                   "Move groups in the order of evaluation.");
    fields.groups(groups);
    fields("before", before, "The place, from 1, of the group that they go before; past the last for the end")
        .within(1, limits::groups + 1);
    fields("by", by, "One place each").oneOf({"up", "down"});
}

Result<Change> MoveGroups::run(const Call &call) const
{
    if (before.has_value() == by.has_value())
        return refuse(oneWayToMove);
    return stepTo(before ? moveGroups(call.document, groups, *before - 1)
                         : shiftGroups(call.document, groups, by == Direction::Up ? -1 : 1),
                  about(call, groups, FURIKO_TEXT("Move Group")));
}

void DeleteGroups::define(CommandFields &fields)
{
    fields.declare(this, "group_delete", FURIKO_TEXT("Delete Group"), Removes,
                   "Delete those of several groups that are custom.");
    fields.groups(groups);
}

Result<Change> DeleteGroups::run(const Call &call) const
{
    return stepTo(removeGroups(call.document, groups), about(call, groups, FURIKO_TEXT("Delete Group")));
}

void RestoreGroups::define(CommandFields &fields)
{
    fields.declare(this, "group_restore", FURIKO_TEXT("Restore Generated Values"), Removes,
                   "Take modified generated groups back to what their sources made.");
    fields.groups(groups);
}

Result<Change> RestoreGroups::run(const Call &call) const
{
    return stepTo(restoreGenerated(call.document, groups),
                  about(call, groups, FURIKO_TEXT("Restore Generated Values")));
}

void DeletePhysics::define(CommandFields &fields)
{
    const auto listReport = [](FieldList &result, Report &report) {
        result("id*", report.id);
        result("restored*", report.isRestored);
    };
    fields.declare(this, "physics_delete", FURIKO_TEXT("Delete Group"), Removes,
                   "Delete a custom group, or take a modified generated one back to what its source made.",
                   listReport);
    fields.group(group);
}

Result<Change> DeletePhysics::run(const Call &call, Report &report) const
{
    const GroupEntry &entry = *call.document.find(group);
    report = {entry.group->id, entry.origin != Origin::Custom};
    if (report.isRestored && !entry.isModified())
        return refuse(generatedStays, {entry.group->label()});
    return report.isRestored ? RestoreGroups{{group}}.run(call) : DeleteGroups{{group}}.run(call);
}

void ConfigurePhysics::define(CommandFields &fields)
{
    const auto listReport = [](FieldList &result, std::vector<GroupKey> &keys) {
        result.computed<float>("fps*", [&] { return toJson(result.document().fps); });
        result("order*", keys);
    };
    fields.declare(this, "physics_config", FURIKO_TEXT("Reorder the Groups"), Edits,
                   "Set the order in which groups are evaluated, or the frame rate. To keep the feel at a "
                   "new rate, use physics_retime.",
                   listReport);
    fields("order", order, "These groups come first").atMost(limits::groups).is(Field::MayRepeat);
    fields("fps", fps, "0 is Unlimited").within(0, limits::fps);
}

Result<Change> ConfigurePhysics::run(const Call &call, std::vector<GroupKey> &keys) const
{
    Document next = orThrow(setFps(call.document, fps.value_or(call.document.fps)));
    for (int place = 0; const GroupKey &key : order) {
        if (std::ranges::count(order, key) > 1)
            return refuse({listedTwice, {next.find(key)->group->id}, {.path = "order"}});
        next = orThrow(moveGroups(std::move(next), {&key, 1}, place++));
    }
    keys = next.keys();
    return stepTo(std::move(next));
}

void PutPhysics::define(CommandFields &fields)
{
    fields.declare(this, "physics_put", FURIKO_TEXT("Change Group"), Edits,
                   "Make or change a pendulum group. Only what is given changes, and lists are replaced "
                   "whole. A new group has head and body inputs, one segment and no output. The result says "
                   "whether it is active, or why not.",
                   reportGroup);
    fields("id*", id, "A group's id, #3 for the third, or a new id");
    fields("name", settings.name);
    fields("enabled", settings.enabled);
    fields("free_wiring", settings.freeWiring, "Lets it play with wiring that Furiko otherwise refuses");
    listKindAndLock(fields, settings);
    fields("inputs", inputs).atMost(limits::wires).context.takesOddValues = true;
    fields("outputs", outputs).atMost(limits::wires).context.takesOddValues = true;
    fields("segments", segments, "From the root").atMost(limits::segments).context.takesOddValues = true;
    fields("normalization", settings.normalization, aboutNormalization);
    fields("segment_count", segmentCount).within(1, limits::segments);
    fields("output_scale", outputScale, "For all outputs").within(-hugeValue, hugeValue);
    fields.merge(allSegments, "For all segments; length is their total");
    constexpr const char *ignored = "As inspect gives it; ignored";
    for (const char *name : {"origin", "issue", "warning", "replaced_by", "folder"})
        fields.computed<std::string>(name, {}, ignored);
    for (const char *name : {"active", "modified"})
        fields.computed<bool>(name, {}, ignored);
    for (const char *name : {"family", "adjusted"})
        fields.computed<AnyObject>(name, {}, ignored);
}

Result<Change> PutPhysics::run(const Call &call, GroupKey &key) const
{
    const Document &document = call.document;
    const bool isNew = !id.starts_with('#') && std::ranges::none_of(document.groups, [&](const auto &entry) {
        return entry->group->id == id;
    });
    if (isNew && id.empty())
        return refuse({groupNeedsId, {}, {.path = "id"}});
    key = isNew ? document.nextKey() : groupNamed(document, id);
    Group group = withSegmentsOf(*this, isNew ? blankGroup(document) : *document.find(key)->group);
    if (isNew)
        group.id = group.name = id;
    if (inputs)
        group.inputs = checkedWires(*inputs, group.inputs, document, 0);
    if (outputs)
        group.outputs = checkedWires(*outputs, group.outputs, document, group.segmentCount());
    for (Output &output : group.outputs)
        output.scale = outputScale.value_or(output.scale);
    for (const auto &[place, old, values] :
         {std::tuple("position", group.position, settings.normalization.position),
          {"angle", group.angle, settings.normalization.angle}}) {
        if (const Normalization range = patched(old, values);
            range != old && !(range.minimum <= range.centre && range.centre <= range.maximum))
            return refuse({rangeOutOfOrder, {}, {.path = std::string("normalization.") + place}});
    }
    const Document next =
        orThrow(withSettings(settings,
                             orThrow(isNew ? addGroup(document, group)
                                           : editGroup(document, key, [&](const Group &) { return group; })),
                             {&key, 1}));
    return breaksLock(next, document, key) ? refuse(lockedNote(document, key)) : stepTo(next);
}

void AddRecipe::define(CommandFields &fields)
{
    const auto listReport = [](FieldList &result, std::vector<GroupKey> &added) {
        result.computed<std::vector<AnyObject>>("groups*",
                                                [&] { return groupsJson(result.document(), added); });
    };
    fields.declare(this, "recipe_add", FURIKO_TEXT("New from Recipe"), Edits | Slow,
                   "Add ready-made groups for a usual job, with scales measured so that they do not clip.",
                   listReport);
    std::array<std::string_view, recipeForms.size()> ids;
    std::ranges::transform(recipeForms, ids.begin(), &RecipeForm::id);
    fields("recipe*", recipe).oneOf(ids);
    fields("outputs*", outputs, "The parameters to move; along a chain, from the root to the tip")
        .atMost(RecipeOrder::mostOutputs);
    fields("second_outputs", secondOutputs,
           "The highlights of jelly_eyes, or the vertical parameters of skirt")
        .atMost(RecipeOrder::mostOutputs);
    fields("input", input, "The leader of follow, or the toggle that stops toggled");
    fields("lag", lag, "How many seconds late follow is; by default 0.12")
        .within(RecipeOrder::shortestLag, RecipeOrder::longestLag);
    fields("name", name);
}

Result<Change> AddRecipe::run(const Call &call, std::vector<GroupKey> &added) const
{
    const RecipeForm &form = recipeForms[static_cast<int>(recipe)];
    if (const char *unwanted = secondOutputs && !form.secondOutputs   ? "second_outputs"
                               : input && !form.input                 ? "input"
                               : lag && recipe != GroupRecipe::Follow ? "lag"
                                                                      : nullptr)
        return refuse({recipeTakesNo, {}, {.path = unwanted}});
    const RecipeOrder order{recipe,
                            name.value_or(form.title),
                            outputs,
                            secondOutputs.value_or(std::vector<std::string>()),
                            input ? wirable(call.document, *input, "input") : "",
                            lag.value_or(RecipeOrder().lag)};
    for (const auto &[place, ids] :
         {std::pair("outputs", order.outputs), {"second_outputs", order.secondOutputs}}) {
        for (const std::string &id : ids)
            wirable(call.document, id, place);
    }
    const Document next = orThrow(addRecipe(call.document, order));
    std::ranges::copy_if(next.keys(), std::back_inserter(added),
                         [&](GroupKey key) { return !call.document.find(key); });
    return stepTo(next, about(order.name, FURIKO_TEXT("New from Recipe")));
}

} // namespace furiko
