// Tools that edit physics groups.

#include "furiko/automation/opening.h"
#include "furiko/automation/reports.h"
#include "furiko/core/text.h"
#include "furiko/document/edits.h"
#include "furiko/document/group_edits.h"
#include "furiko/document/import.h"
#include "furiko/formats/group_json.h"
#include "tool_table.h"

namespace furiko {

namespace {

using namespace schema;

constexpr Message notModelParameter{
    Severity::Error, "missing-parameter",
    FURIKO_TEXT("the model has no parameter %1; inspect lists them, with the scope “parameters”")};
constexpr Message noRoomForGroup{Severity::Error, "too-many",
                                 FURIKO_TEXT("a document holds at most %1 groups")};
constexpr Message needsSegment{Severity::Error, "bad-argument",
                               FURIKO_TEXT("a pendulum needs at least one segment")};
constexpr Message needsId{Severity::Error, "bad-argument", FURIKO_TEXT("an id cannot be empty")};
constexpr Message rangeOutOfOrder{Severity::Error, "bad-argument",
                                  FURIKO_TEXT("min, default and max must be in that order")};
constexpr Message generatedStays{Severity::Error, "bad-argument",
                                 FURIKO_TEXT("“%1” is generated and unchanged, and goes only with its "
                                             "source; put enabled: false to switch it off")};
constexpr Message listedTwice{Severity::Error, "bad-argument", FURIKO_TEXT("%1 is listed twice")};

constexpr float huge = 1e6f;
constexpr std::array<std::string_view, 3> typeNames{"x", "y", "angle"};

struct SegmentArgument {
    const char *name;
    SegmentField field;
    const char *about;
};

constexpr std::array<SegmentArgument, 4> segmentArguments{
    {{"length", SegmentField::Length, "Usually 1 to 30; longer swings slower"},
     {"mobility", SegmentField::Mobility, "The share of its speed that survives a step; usually 0.7 to 1"},
     {"delay", SegmentField::Delay, "How fast its time runs; usually 0.3 to 2"},
     {"acceleration", SegmentField::Acceleration, "Its gravity; usually 0.5 to 3"}}};

/// A value that the group already has is never refused, however odd, so that what inspect gave can be put
/// back.
float numberOf(const JsonNode &node, const char *key, float fallback, float least, float most,
               const auto &present)
{
    const std::optional<JsonNode> value = node.find(key);
    return !value                                              ? fallback
           : std::ranges::count(present, value->toFloat()) > 0 ? value->toFloat()
                                                               : value->toFloat(least, most);
}

template <typename Item>
std::vector<float> valuesIn(const std::vector<Item> &items, const auto &valueOf)
{
    std::vector<float> values(items.size());
    std::ranges::transform(items, values.begin(),
                           [&](const Item &item) { return static_cast<float>(std::invoke(valueOf, item)); });
    return values;
}

template <typename Wire>
Wire wireOf(const JsonNode &node, const std::vector<Wire> &old, const Document &document)
{
    Wire wire{node["parameter"].toText()};
    if (wire.parameter.empty())
        node["parameter"].fail(needsId);
    if (document.model && !document.parameters->contains(wire.parameter)
        && std::ranges::count(old, wire.parameter, &Wire::parameter) == 0)
        node["parameter"].fail(notModelParameter, {wire.parameter});
    wire.weight = numberOf(node, "weight", wire.weight, 0, 100, valuesIn(old, &Wire::weight));
    if (const std::optional<JsonNode> type = node.find("type"))
        wire.type = static_cast<Channel>(type->toChoice(typeNames));
    wire.reflect = node.boolOr("reflect", false);
    return wire;
}

Group withSegments(Group group, const JsonNode &arguments)
{
    if (const std::optional<JsonNode> given = arguments.find("segments")) {
        std::vector<Segment> segments;
        for (const JsonNode &node : given->elements(limits::segments)) {
            Segment &segment = segments.emplace_back(blankSegment);
            for (const SegmentArgument &own : segmentArguments)
                fieldOf(segment, own.field) = numberOf(
                    node, own.name, fieldOf(segment, own.field), 0, huge,
                    valuesIn(group.segments, [&](const Segment &old) { return fieldOf(old, own.field); }));
        }
        const bool differs = toJson(segments) != toJson(group.segments);
        if (differs && segments.empty())
            given->fail(needsSegment);
        if (differs)
            group = replaceSegments(std::move(group), std::move(segments));
    }
    if (const std::optional<JsonNode> count = arguments.find("segment_count");
        count && count->toInt() != group.segmentCount()) {
        std::vector<Segment> segments = group.segments;
        segments.resize(count->toInt(), segments.empty() ? blankSegment : segments.back());
        group = replaceSegments(std::move(group), std::move(segments));
    }
    for (const SegmentArgument &own : segmentArguments) {
        if (const std::optional<JsonNode> value = arguments.find(own.name))
            group = setSegmentValue(std::move(group), {}, own.field, value->toFloat());
    }
    return group;
}

Group withWires(Group group, const JsonNode &arguments, const Document &document)
{
    if (const std::optional<JsonNode> given = arguments.find("inputs")) {
        const std::vector<Input> old = std::exchange(group.inputs, {});
        for (const JsonNode &node : given->elements(limits::wires))
            group.inputs.push_back(wireOf(node, old, document));
    }
    if (const std::optional<JsonNode> given = arguments.find("outputs")) {
        const std::vector<Output> old = std::exchange(group.outputs, {});
        for (const JsonNode &node : given->elements(limits::wires)) {
            Output &output = group.outputs.emplace_back(wireOf(node, old, document));
            output.vertex =
                static_cast<int>(numberOf(node, "vertex", 1, 1, static_cast<float>(group.segmentCount()),
                                          valuesIn(old, &Output::vertex)));
            output.scale = numberOf(node, "scale", 1, -huge, huge, valuesIn(old, &Output::scale));
        }
    }
    for (Output &output : group.outputs)
        output.scale = arguments.floatOr("output_scale", output.scale);
    return group;
}

Normalization rangeOf(const Normalization &old, const JsonNode &node)
{
    const Normalization range{node.floatOr("min", old.minimum), node.floatOr("default", old.centre),
                              node.floatOr("max", old.maximum)};
    if (range != old && !(range.minimum <= range.centre && range.centre <= range.maximum))
        node.fail(rangeOutOfOrder);
    return range;
}

ToolOutcome put(const ToolScene &scene, const JsonNode &arguments, Progress &)
{
    Document document = scene.document;
    const std::string id = arguments["id"].toText();
    const bool isNew = !id.starts_with('#') && std::ranges::none_of(document.groups, [&](const auto &entry) {
        return entry->group->id == id;
    });
    if (isNew && id.empty())
        arguments["id"].fail(needsId);
    const GroupKey key = isNew ? document.nextKey() : groupArgument(scene, arguments);
    Group group =
        *(isNew
              ? addBlankGroup({.parameters = document.parameters, .model = document.model}, id).groups.back()
              : document.groups[*document.indexOf(key)])
             ->group;

    group.id = isNew ? id : group.id;
    group.name = arguments.textOr("name", group.name);
    group = withWires(withSegments(std::move(group), arguments), arguments, document);
    for (const auto &[name, range] : {std::pair("position", &Group::position), {"angle", &Group::angle}}) {
        if (const std::optional<JsonNode> both = arguments.find("normalization"); both && both->find(name))
            group.*range = rangeOf(group.*range, (*both)[name]);
    }
    document = isNew ? addGroup(std::move(document), group)
                     : editGroup(std::move(document), key, [&](const Group &) { return group; });
    if (!document.find(key))
        throw Error({noRoomForGroup, {std::to_string(limits::groups)}});
    const GroupEntry entry = *document.find(key);
    document = setEnabled(std::move(document), std::array{key}, arguments.boolOr("enabled", entry.enabled));
    return groupOutcome(setFreeWiring(std::move(document), std::array{key},
                                      arguments.boolOr("free_wiring", entry.freeWiring)),
                        key);
}

ToolOutcome remove(const ToolScene &scene, const JsonNode &arguments, Progress &)
{
    const std::array keys{groupArgument(scene, arguments)};
    const GroupEntry &entry = *scene.document.find(keys[0]);
    const bool isCustom = entry.origin == Origin::Custom;
    if (!isCustom && !entry.isModified())
        throw Error({generatedStays, {entry.group->label()}});
    return {{{"id", entry.group->id}, {"restored", !isCustom}},
            isCustom ? removeGroups(scene.document, keys) : restoreGenerated(scene.document, keys)};
}

ToolOutcome configure(const ToolScene &scene, const JsonNode &arguments, Progress &)
{
    Document document = setFps(scene.document, arguments.floatOr("fps", scene.document.fps));
    std::vector<GroupKey> moved;
    for (const JsonNode &id : arguments.elementsOf("order", limits::groups)) {
        const GroupKey key = groupNamed(scene.document, id.toText());
        if (std::ranges::count(moved, key) > 0)
            id.fail(listedTwice, {id.toText()});
        document = moveGroups(std::move(document), std::array{key}, static_cast<int>(moved.size()));
        moved.push_back(key);
    }
    Json order = Json::array();
    for (const Shared<GroupEntry> &entry : document.groups)
        order.push_back(entry->group->id);
    Json result{{"fps", toJson(document.fps)}, {"order", std::move(order)}};
    return {std::move(result), std::move(document)};
}

ToolOutcome importFile(const ToolScene &scene, const JsonNode &arguments, Progress &)
{
    const Opened source = refusingDamage(openFile(pathArgument(scene, arguments["path"]), Pixels::Skip));
    ImportResult outcome = importGroups(scene.document, source.document);
    Json result{{"imported", Json::array()},
                {"disabled", Json::array()},
                {"missing_parameters", outcome.missingParameters}};
    for (const ImportResult::Arrival &arrival : outcome.imported)
        result["imported"].push_back(outcome.document.find(arrival.key)->group->id);
    for (const GroupKey key : outcome.disabled)
        result["disabled"].push_back(outcome.document.find(key)->group->id);
    return {std::move(result), std::move(outcome.document)};
}

Json putSchema()
{
    const Json range = object({{"min", number()}, {"default", number()}, {"max", number()}});
    const Members wire{{"parameter*", text()},
                       {"weight", number("Percent, from 0 to 100; by default 100")},
                       {"reflect", truth("Inverts it")}};
    Members input = wire;
    input.emplace_back(
        "type", choice("x pushes the root sideways, and angle tilts gravity; by default x", typeNames));
    Members output = wire;
    output.insert(output.end(), {{"vertex", whole("The segment that it reads, from 1")},
                                 {"scale", number("Parameter units per radian")},
                                 {"type", choice("Runtimes play only angle, the default", typeNames)}});
    Members segment;
    for (const SegmentArgument &own : segmentArguments)
        segment.emplace_back(own.name, number(own.about));

    Members members{{"id*", text("A group's id, #3 for the third, or a new id")},
                    {"name", text()},
                    {"enabled", truth()},
                    {"free_wiring", truth("Lets it play with wiring that Furiko otherwise refuses")},
                    {"inputs", list({}, object(input))},
                    {"outputs", list({}, object(output))},
                    {"segments", list("From the root", object(segment))},
                    {"normalization", object({{"position", range}, {"angle", range}},
                                             "What the ends and the middle of an input's range map to")},
                    {"segment_count", whole({}, 1, limits::segments)},
                    {"output_scale", number("For all outputs", -huge, huge)}};
    for (const SegmentArgument &own : segmentArguments)
        members.emplace_back(own.name, number(own.field == SegmentField::Length ? "The total of all segments"
                                                                                : "For all segments",
                                              0, huge));
    const std::string ignored = "As inspect gives it; ignored";
    for (const char *name : {"origin", "issue", "warning", "replaced_by"})
        members.emplace_back(name, text(ignored));
    for (const char *name : {"active", "modified"})
        members.emplace_back(name, truth(ignored));
    return object(members);
}

} // namespace

std::vector<Tool> groupTools()
{
    const Json ids = list({}, text());
    return {
        {"physics_put",
         "Make or change a pendulum group. Only what is given changes, and lists are replaced whole. A new "
         "group has head and body "
         "inputs, one segment and no output. The result says whether it is active, or why not.",
         Tool::Edits, putSchema(), result({{"group*", result()}, {"changed*", truth()}}), put},
        {"physics_delete",
         "Delete a custom group, or take a modified generated one back to what its source made.",
         Tool::Destroys, object({{"id*", groupIdSchema()}}),
         result({{"id*", text()}, {"restored*", truth()}}), remove},
        {"physics_config",
         "Set the order in which groups are evaluated, or the frame rate. To keep the feel at a new rate, "
         "use physics_retime.",
         Tool::Edits,
         object({{"order", list("These groups come first", groupIdSchema())},
                 {"fps", number("0 is Unlimited", 0, limits::fps)}}),
         result({{"fps*", number()}, {"order*", ids}}), configure},
        {"physics_import",
         "Append the groups of another file. One with an id that is taken replaces that group, and custom "
         "groups that drive the same "
         "outputs are switched off.",
         Tool::Edits, object({{"path*", text()}}),
         result({{"imported*", ids}, {"disabled*", ids}, {"missing_parameters*", ids}}), importFile},
    };
}

} // namespace furiko
