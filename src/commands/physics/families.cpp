#include "furiko/document/families.h"

#include "arguments/arguments.h"
#include "furiko/tuning/fit.h"
#include "furiko/tuning/response.h"

namespace furiko {
namespace {

/// So that a member whose pendulum has changed swings as far as it did, and does not start to clip.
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

Result<Outcome> runFamilyLink(const Call &call)
{
    const std::vector<GroupKey> keys = groupAndOthersArgument(call);
    const auto seed = static_cast<unsigned>(call.arguments.floatOr("seed", 0));
    const std::vector<GroupKey> present = membersOf(call.document, keys.front());
    const float spread = call.arguments.floatOr(
        "spread", present.empty() ? usualSpread : call.document.find(present.front())->family->spread);
    return linkFamily(call.document, keys.front(), keys, spread, seed).map([&](const Document &linked) {
        const std::vector<GroupKey> members = membersOf(linked, keys.front());
        return Outcome{{{"members", members.size()}},
                       withPeaksOf(linked, call.document, members, call.progress),
                       about(subjectOf(call.document, {&keys.front(), 1}), FURIKO_TEXT("Link as a Family"))};
    });
}

Result<Outcome> runFamilyLeave(const Call &call)
{
    const std::vector<GroupKey> keys = groupsArgument(call);
    return outcomeOf(leaveFamily(call.document, keys),
                     about(subjectOf(call.document, keys), FURIKO_TEXT("Leave the Family")));
}

Result<Outcome> runFamilyOverride(const Call &call)
{
    const std::vector<GroupKey> keys = groupsArgument(call);
    const bool overrides = call.arguments.boolOr("override", true);
    Result<Document> next = call.document;
    for (const SegmentField field : segmentFields) {
        const std::optional<JsonNode> only = call.arguments.find("field");
        if (next && (!only || segmentFields[only->toChoice(segmentFieldNames)] == field))
            next = setOverride(std::move(*next), keys, field, overrides);
    }
    return outcomeOf(std::move(next),
                     about(subjectOf(call.document, keys),
                           overrides ? FURIKO_TEXT("Override a Value") : FURIKO_TEXT("Follow the Master")));
}

Result<Outcome> runFamilySuggest(const Call &call)
{
    Json families = Json::array();
    for (const std::vector<GroupKey> &keys : suggestFamilies(call.document)) {
        Json &family = families.emplace_back(Json{{"id", groupNumber(call.document, keys.front())}});
        for (const GroupKey key : std::span(keys).subspan(1))
            family["also"].push_back(groupNumber(call.document, key));
    }
    return Outcome{{{"families", std::move(families)}}};
}

} // namespace

Command familyLinkCommand()
{
    return {.name = "family_link",
            .label = FURIKO_TEXT("Link as a Family"),
            .description =
                "Make the groups of also follow the master id from now on. They take its pendulum, "
                "but keep their lengths and their peaks. Without also, its members are spread anew.",
            .pace = Command::Slow,
            .inputSchema = object(
                {{"id*", groupIdSchema()},
                 {"also", groupIdsSchema()},
                 {"spread",
                  number("The share by which reaction speeds differ either way; by default as it is, or 0.1",
                         0, widestSpread)},
                 {"seed", whole("Another number gives another spread", 0, 1'000'000)}}),
            .outputSchema = editSchema({{"members*", whole()}}),
            .run = runFamilyLink};
}

Command familyLeaveCommand()
{
    return {.name = "family_leave",
            .label = FURIKO_TEXT("Leave the Family"),
            .description = "Take groups out of their families. They keep their values.",
            .inputSchema = object({{"ids*", groupIdsSchema()}}),
            .outputSchema = editSchema(),
            .run = runFamilyLeave};
}

Command familyOverrideCommand()
{
    return {
        .name = "family_override",
        .label = FURIKO_TEXT("Override a Value"),
        .description =
            "Let members keep a value whatever their master does. Editing a member's value overrides it too.",
        .inputSchema = object({{"ids*", groupIdsSchema()},
                               {"field", choice("By default all", segmentFieldNames)},
                               {"override", truth("False follows the master again")}}),
        .outputSchema = editSchema(),
        .run = runFamilyOverride};
}

Command familySuggestCommand()
{
    return {.name = "family_suggest",
            .label = FURIKO_TEXT("Suggest Families"),
            .description =
                "List sets of groups that are nearly alike, each as the arguments for family_link.",
            .effect = Command::Reads,
            .inputSchema = object({}),
            .outputSchema =
                result({{"families*", list({}, result({{"id*", text()}, {"also*", list({}, text())}}))}}),
            .run = runFamilySuggest};
}

} // namespace furiko
