#pragma once

#include "arguments/schema.h"
#include "furiko/commands/command.h"
#include "furiko/commands/reports.h"
#include "furiko/core/text.h"
#include "furiko/document/edits.h"
#include "furiko/document/model_edits.h"
#include "furiko/document/step_labels.h"
#include "furiko/formats/project/group_json.h"
#include "furiko/tuning/test_motion.h"

#include <algorithm>

namespace furiko {

// What the files of commands share: the arguments that recur, each with its schema and its reader, and the
// usual outcomes. A reader throws Error for what names nothing.

using namespace schema;

/// Beyond any value that a rigger means.
inline constexpr float hugeValue = 1e6f;

Json groupIdSchema();
Json groupIdsSchema();
/// From "id".
GroupKey groupArgument(const Call &call);
/// From "ids": at least one, each once, in the order given.
std::vector<GroupKey> groupsArgument(const Call &call);

/// The same, or all groups if there are no "ids".
std::vector<GroupKey> groupsOrAllArgument(const Call &call);
/// The group of "id", and those of "also".
std::vector<GroupKey> groupAndOthersArgument(const Call &call);

Json objectSchema();
Json objectsSchema();
/// From "objects": at least one, each once.
std::vector<ObjectRef> objectsArgument(const Call &call);
/// From "object".
ObjectRef objectArgument(const Call &call);
Json verticesSchema(const std::string &about);
/// From "vertices"; none if they are not given.
std::vector<int> verticesArgument(const Call &call);
Json keyformSchema();

/// [x, y]
Json pointSchema();

/// Its place in the table.
int parameterArgument(const ParameterTable &table, const JsonNode &id);
/// One that a group can be wired to: any, unless there is a model.
const std::string &wireArgument(const Document &document, const JsonNode &id);
Json poseSchema(const std::string &about);
/// The default pose, with the values of an object by parameter if that member is given.
std::vector<float> poseArgument(const Call &call, std::string_view key);

Json testMotionSchema();
/// From "motion".
std::optional<TestMotion> testMotionArgument(const Call &call);

std::filesystem::path pathArgument(const Call &call, std::string_view key = "path");

/// With a number for each of the fields.
Members withFieldsOf(Members members, const auto &fields)
{
    for (const auto &field : fields)
        members.emplace_back(field.name, number({}, field.least, field.most));
    return members;
}

/// Changes `value` if the member is given.
template <typename Value>
void readInto(Value &value, const JsonNode &node, std::string_view key)
{
    if constexpr (std::is_same_v<Value, bool>)
        value = node.boolOr(key, value);
    else if constexpr (std::is_same_v<Value, float>)
        value = node.floatOr(key, value);
    else
        value = node.textOr(key, value);
}

/// The one of `items` that "id" names, or null if none is given. `scope` is that of inspect which lists them.
template <typename Item>
const Item *itemArgument(const Call &call, const std::vector<Item> &items, const char *scope)
{
    static constexpr Message unknownId{
        Severity::Error, "bad-argument",
        FURIKO_TEXT("there is none with the id %1; inspect lists them, with the scope “%2”")};
    const std::optional<JsonNode> id = call.arguments.find("id");
    const auto found = id ? std::ranges::find(items, id->toText(), &Item::id) : items.end();
    if (id && found == items.end())
        id->fail(unknownId, {id->toText(), scope});
    return id ? &*found : nullptr;
}

/// A measured value, without the digits that are only rounding.
Json measuredJson(float value);
/// The same to three decimals, or null if there is none.
Json amountJson(std::optional<float> value);

/// {changed, notes}, with any other members.
Json editSchema(Members more = {});
Result<Outcome> outcomeOf(Result<Document> edited, std::optional<Phrase> label = {},
                          Json result = Json::object());
/// See Outcome::isFinal.
Result<Outcome> asFinal(Result<Outcome> outcome);
/// With the group as inspect shows it, under "group".
Result<Outcome> groupOutcome(Result<Document> edited, GroupKey key);
/// With a note for each of several things that an edit had to pass over.
Result<Outcome> withPassedOver(Result<Outcome> outcome, const Diagnostics &reasons);
/// With a note for each generated parameter that stays because it has work by hand.
Result<Outcome> withKeptParameters(Result<Outcome> outcome, const Call &call);
/// Edits the groups of "ids".
Result<Outcome> editGivenGroups(const Call &call, const GroupEdit &edit);
/// The same for "objects".
Result<Outcome> editGivenObjects(const Call &call, Phrase action, const ObjectEdit &edit);
/// The same for "object".
Result<Outcome> editGivenObject(const Call &call, const char *action, const ObjectEdit &edit);

} // namespace furiko
