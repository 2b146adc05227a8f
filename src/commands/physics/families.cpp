#include "furiko/commands/group_commands.h"

#include "furiko/document/families.h"
#include "furiko/tuning/fit.h"
#include "furiko/tuning/response.h"
#include "running/command_fields.h"

namespace furiko {
namespace {

/// Refits each member whose pendulum has changed, so that it swings as far as before and does not clip.
Document withPeaksOf(Document document, const Document &before, GroupKeys keys, Progress &progress)
{
    const Status status(before);
    for (const GroupKey key : keys) {
        progress.stopIfCancelled();
        float peak = 0;
        for (const OutputResponse &output : measureResponse(before, status, key).outputs)
            peak = std::max(peak, output.peakPercent);
        if (peak > 0 && document.find(key)->group != before.find(key)->group)
            document = fitToTestMotion(document, key, {peak, true}).value_or(document);
    }
    return document;
}

} // namespace

void LinkFamily::define(CommandFields &fields)
{
    const auto listReport = [](FieldList &result, int &count) { result("members*", count); };
    fields.declare(this, "family_link", FURIKO_TEXT("Link as a Family"), Edits | Slow,
                   "Make the groups of also follow the master id from now on. They take its pendulum, but "
                   "keep their lengths and their peaks. Without also, its members are spread anew.",
                   listReport);
    fields.group(master);
    fields.groups(groups, "also");
    fields("spread", spread,
           "The share by which reaction speeds differ either way; by default as it is, or 0.1")
        .within(0, widestSpread);
    fields("seed", seed, "Another number gives another spread").within(0, 1'000'000);
}

Result<Change> LinkFamily::run(const Call &call, int &count) const
{
    const std::vector<GroupKey> present = membersOf(call.document, master);
    const float width =
        spread.value_or(present.empty() ? usualSpread : call.document.find(present.front())->family->spread);
    const Document linked =
        orThrow(linkFamily(call.document, master, withOthers(master, groups), width, seed));
    const std::vector<GroupKey> members = membersOf(linked, master);
    count = static_cast<int>(members.size());
    return stepTo(withPeaksOf(linked, call.document, members, call.progress),
                  about(call, {&master, 1}, FURIKO_TEXT("Link as a Family")));
}

void LeaveFamily::define(CommandFields &fields)
{
    fields.declare(this, "family_leave", FURIKO_TEXT("Leave the Family"), Edits,
                   "Take groups out of their families. They keep their values.");
    fields.groups(groups);
}

Result<Change> LeaveFamily::run(const Call &call) const
{
    return stepTo(leaveFamily(call.document, groups), about(call, groups, FURIKO_TEXT("Leave the Family")));
}

void OverrideMaster::define(CommandFields &fields)
{
    fields.declare(
        this, "family_override", FURIKO_TEXT("Override a Value"), Edits,
        "Let members keep a value whatever their master does. Editing a member's value overrides it too.");
    fields.groups(groups);
    fields("field", field, "By default all").oneOf(segmentFieldNames);
    fields("override", overrides, "False follows the master again");
}

Result<Change> OverrideMaster::run(const Call &call) const
{
    Document next = call.document;
    for (const SegmentField each : field ? std::span(&*field, 1) : segmentFields)
        next = orThrow(setOverride(std::move(next), groups, each, overrides));
    return stepTo(
        std::move(next),
        about(call, groups, overrides ? FURIKO_TEXT("Override a Value") : FURIKO_TEXT("Follow the Master")));
}

static void listFields(FieldList &fields, SuggestFamilies::Family &family)
{
    fields("id*", family.master).is(Field::ByNumber);
    fields("also*", family.members).is(Field::ByNumber);
}

void SuggestFamilies::define(CommandFields &fields)
{
    const auto listReport = [](FieldList &result, std::vector<Family> &families) {
        result("families*", families);
    };
    fields.declare(this, "family_suggest", FURIKO_TEXT("Suggest Families"), Reads,
                   "List sets of groups that are nearly alike, each as the arguments for family_link.",
                   listReport);
}

Result<Change> SuggestFamilies::run(const Call &call, std::vector<Family> &families) const
{
    for (const std::vector<GroupKey> &keys : suggestFamilies(call.document))
        families.push_back({keys.front(), {keys.begin() + 1, keys.end()}});
    return {};
}

} // namespace furiko
