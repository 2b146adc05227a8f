#include "arguments/arguments.h"

#include "furiko/authoring/hand_edits.h"
#include "furiko/formats/project/recipe_json.h"

#include <set>

namespace furiko {

namespace {

constexpr Message unknownParameter{
    Severity::Error, "missing-parameter",
    FURIKO_TEXT("there is no parameter %1; inspect lists them, with the scope “parameters”")};
constexpr Message emptyParameterId{Severity::Error, "bad-argument", FURIKO_TEXT("an id cannot be empty")};
constexpr Message emptyList{Severity::Error, "bad-argument", FURIKO_TEXT("the list cannot be empty")};
constexpr Message passedOverOne{Severity::Notice, "passed-over", FURIKO_TEXT("one is left as it was")};

constexpr int mostObjects = 100'000;

template <typename Item>
std::vector<Item> distinctItems(const JsonNode &list, int limit, const auto &read)
{
    std::vector<Item> items;
    std::set<Item> seen;
    for (const JsonNode &node : list.elements(limit)) {
        if (Item item = read(node); seen.insert(item).second)
            items.push_back(std::move(item));
    }
    if (items.empty())
        list.fail(emptyList);
    return items;
}

} // namespace

Json groupIdSchema()
{
    return text("The group's id, or #3 for the third");
}

Json groupIdsSchema()
{
    return list("The groups, by id or as #3 for the third", text());
}

GroupKey groupArgument(const Call &call)
{
    return groupNamed(call.document, call.arguments["id"].toText());
}

std::vector<GroupKey> groupsArgument(const Call &call)
{
    return distinctItems<GroupKey>(call.arguments["ids"], limits::groups, [&](const JsonNode &id) {
        return groupNamed(call.document, id.toText());
    });
}

std::vector<GroupKey> groupsOrAllArgument(const Call &call)
{
    return call.arguments.elementsOf("ids", limits::groups).empty() ? call.document.keys()
                                                                    : groupsArgument(call);
}

std::vector<GroupKey> groupAndOthersArgument(const Call &call)
{
    std::vector keys{groupArgument(call)};
    for (const JsonNode &id : call.arguments.elementsOf("also", limits::groups)) {
        if (const GroupKey key = groupNamed(call.document, id.toText()); std::ranges::count(keys, key) == 0)
            keys.push_back(key);
    }
    return keys;
}

Json objectSchema()
{
    return object({{"kind*", choice({}, objectKindNames)}, {"id*", text()}});
}

Json objectsSchema()
{
    return list("As inspect lists them, with the scope “rig”", objectSchema());
}

std::vector<ObjectRef> objectsArgument(const Call &call)
{
    const Rig &rig = *modelOf(call.document).rig;
    return distinctItems<ObjectRef>(call.arguments["objects"], mostObjects,
                                    [&](const JsonNode &node) { return objectFromJson(node, rig); });
}

Json pointSchema()
{
    return list("[x, y] in model units at rest, with +y down, as the bounds of inspect's scope “rig” are",
                number());
}

int parameterArgument(const ParameterTable &table, const JsonNode &id)
{
    const std::optional<int> index = table.indexOf(id.toText());
    if (!index)
        id.fail(unknownParameter, {id.toText()});
    return *index;
}

const std::string &wireArgument(const Document &document, const JsonNode &id)
{
    if (id.toText().empty())
        id.fail(emptyParameterId);
    if (document.model)
        parameterArgument(*document.parameters, id);
    return id.toText();
}

Json poseSchema(const std::string &about)
{
    return table(about + ": values by parameter id. Others are at their defaults", number());
}

std::vector<float> poseArgument(const Call &call, std::string_view key)
{
    const ParameterTable &parameters = *call.document.parameters;
    std::vector<float> pose = parameters.defaultPose();
    const std::optional<JsonNode> values = call.arguments.find(key);
    for (const std::string &id : values ? values->keys() : std::vector<std::string>()) {
        const std::optional<int> index = parameters.indexOf(id);
        if (!index)
            values->fail(unknownParameter, {id});
        pose[*index] = parameters[*index].clamped((*values)[id].toFloat());
    }
    return pose;
}

Json testMotionSchema()
{
    return choice("The test motion; by default the first that moves the group's inputs", testMotionIds);
}

std::optional<TestMotion> testMotionArgument(const Call &call)
{
    const std::optional<JsonNode> motion = call.arguments.find("motion");
    return motion ? std::optional(testMotions[motion->toChoice(testMotionIds)]) : std::nullopt;
}

std::filesystem::path pathArgument(const Call &call, std::string_view key)
{
    return absolutePath(pathFrom(call.snapshot.directory, pathFromUtf8(call.arguments[key].toText())));
}

Json measuredJson(float value)
{
    return toJson(std::isfinite(value) ? rounded(value, 4) + 0.0f : 0);
}

Json amountJson(std::optional<float> value)
{
    return value && std::isfinite(*value) ? toJson(rounded(*value, 3)) : Json();
}

Json editSchema(Members more)
{
    more.insert(more.end(), {{"changed*", truth()}, {"notes", list({}, text())}});
    return result(more);
}

Result<Outcome> outcomeOf(Result<Document> edited, std::optional<Phrase> label, Json result)
{
    return std::move(edited).map(
        [&](Document next) { return Outcome{std::move(result), std::move(next), std::move(label)}; });
}

Result<Outcome> asFinal(Result<Outcome> outcome)
{
    if (outcome)
        outcome->isFinal = true;
    return outcome;
}

Result<Outcome> groupOutcome(Result<Document> edited, GroupKey key)
{
    Json result =
        edited ? Json{{"group", groupJson(*edited, Status(*edited), *edited->indexOf(key))}} : Json();
    return outcomeOf(std::move(edited), {}, std::move(result));
}

Result<Outcome> editGivenGroups(const Call &call, const GroupEdit &edit)
{
    Diagnostics passedOver;
    Result<Outcome> outcome = outcomeOf(editGroups(call.document, groupsArgument(call), edit, &passedOver));
    return withPassedOver(std::move(outcome), passedOver);
}

Result<Outcome> editGivenObjects(const Call &call, Phrase action, const ObjectEdit &edit)
{
    const std::vector<ObjectRef> objects = objectsArgument(call);
    Diagnostics passedOver;
    Result<Outcome> outcome =
        outcomeOf(editObjects(call.document, objects, edit, &passedOver),
                  about(subjectOf(*modelOf(call.document).rig, objects), std::move(action)));
    return withPassedOver(std::move(outcome), passedOver);
}

Result<Outcome> withKeptParameters(Result<Outcome> outcome, const Call &call)
{
    if (outcome && outcome->edited)
        std::ranges::move(keptParameterNotes(*outcome->edited, call.document),
                          std::back_inserter(outcome->notes));
    return outcome;
}

Result<Outcome> withPassedOver(Result<Outcome> outcome, const Diagnostics &reasons)
{
    for (const Diagnostic &reason : outcome ? reasons : Diagnostics())
        outcome->notes.push_back({passedOverOne, {}, {}, {reason}});
    return outcome;
}

Json keyformSchema()
{
    return poseSchema("The keyform at the keys nearest to this pose");
}

ObjectRef objectArgument(const Call &call)
{
    return objectFromJson(call.arguments["object"], *modelOf(call.document).rig);
}

Result<Outcome> editGivenObject(const Call &call, const char *action, const ObjectEdit &edit)
{
    const ObjectRef object = objectArgument(call);
    return outcomeOf(editObjects(call.document, {&object, 1}, edit),
                     about(labelOf(*modelOf(call.document).rig, object), action));
}

Json verticesSchema(const std::string &about)
{
    return list(about, whole("From 0, as keyform_inspect lists its points", 0,
                             std::numeric_limits<std::uint16_t>::max()));
}

std::vector<int> verticesArgument(const Call &call)
{
    std::vector<int> vertices;
    for (const JsonNode &vertex :
         call.arguments.elementsOf("vertices", std::numeric_limits<std::uint16_t>::max()))
        vertices.push_back(vertex.toInt());
    return vertices;
}

} // namespace furiko
