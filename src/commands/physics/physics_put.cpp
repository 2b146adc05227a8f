#include "arguments/arguments.h"
#include "furiko/document/presets.h"
#include "physics/group_arguments.h"

namespace furiko {

namespace {

constexpr Message notModelParameter{
    Severity::Error, "missing-parameter",
    FURIKO_TEXT("the model has no parameter %1; inspect lists them, with the scope “parameters”")};

constexpr Message needsSegment{Severity::Error, "bad-argument",
                               FURIKO_TEXT("a pendulum needs at least one segment")};
constexpr Message needsId{Severity::Error, "bad-argument", FURIKO_TEXT("an id cannot be empty")};
constexpr Message rangeOutOfOrder{Severity::Error, "bad-argument",
                                  FURIKO_TEXT("min, default and max must be in that order")};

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
        wire.type = static_cast<Channel>(type->toChoice(channelNames));
    wire.reflect = node.boolOr("reflect", false);
    return wire;
}

Group withGivenSegments(Group group, const JsonNode &arguments)
{
    if (const std::optional<JsonNode> given = arguments.find("segments")) {
        std::vector<Segment> segments;
        for (const JsonNode &node : given->elements(limits::segments)) {
            Segment &segment = segments.emplace_back(blankSegment);
            for (const SegmentArgument &own : segmentArguments)
                fieldOf(segment, own.field) = numberOf(
                    node, own.name, fieldOf(segment, own.field), 0, hugeValue,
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
            group = setSegmentValue(group, {}, own.field, value->toFloat()).value_or(group);
    }
    return group;
}

Group withGivenWires(Group group, const JsonNode &arguments, const Document &document)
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
            output.scale = numberOf(node, "scale", 1, -hugeValue, hugeValue, valuesIn(old, &Output::scale));
        }
    }
    for (Output &output : group.outputs)
        output.scale = arguments.floatOr("output_scale", output.scale);
    return group;
}

Json putSchema()
{
    const Members wire{{"parameter*", text()},
                       {"weight", number("Percent, from 0 to 100; by default 100")},
                       {"reflect", truth("Inverts it")}};
    Members input = wire;
    input.emplace_back(
        "type", choice("x pushes the root sideways, and angle tilts gravity; by default x", channelNames));
    Members output = wire;
    output.insert(output.end(), {{"vertex", whole("The segment that it reads, from 1")},
                                 {"scale", number("Parameter units per radian")},
                                 {"type", choice("Runtimes play only angle, the default", channelNames)}});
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
                    {"normalization", normalizationSchema()},
                    {"segment_count", whole({}, 1, limits::segments)},
                    {"output_scale", number("For all outputs", -hugeValue, hugeValue)}};
    for (const SegmentArgument &own : segmentArguments)
        members.emplace_back(own.name, number(own.field == SegmentField::Length ? "The total of all segments"
                                                                                : "For all segments",
                                              0, hugeValue));
    const std::string ignored = "As inspect gives it; ignored";
    for (const char *name : {"origin", "issue", "warning", "replaced_by", "folder"})
        members.emplace_back(name, text(ignored));
    for (const char *name : {"active", "modified"})
        members.emplace_back(name, truth(ignored));
    members.emplace_back("family", Json{{"type", "object"}, {"description", ignored}});
    return object(members);
}

Result<Outcome> runPhysicsPut(const Call &call)
{
    const JsonNode &arguments = call.arguments;
    const Document &document = call.document;
    const std::string &id = arguments["id"].toText();
    const bool isNew = !id.starts_with('#') && std::ranges::none_of(document.groups, [&](const auto &entry) {
        return entry->group->id == id;
    });
    if (isNew && id.empty())
        arguments["id"].fail(needsId);
    const GroupKey key = isNew ? document.nextKey() : groupArgument(call);
    const GroupEntry old = isNew ? GroupEntry{.group = blankGroup(document)} : *document.find(key);

    Group group = withNormalization(
        withGivenWires(withGivenSegments(*old.group, arguments), arguments, document), arguments);
    group.id = isNew ? id : group.id;
    group.name = arguments.textOr("name", isNew ? id : group.name);
    for (const auto &[name, member] : {std::pair("position", &Group::position), {"angle", &Group::angle}}) {
        if (const Normalization &range = group.*member;
            range != (*old.group).*member
            && !(range.minimum <= range.centre && range.centre <= range.maximum))
            arguments["normalization"][name].fail(rangeOutOfOrder);
    }

    const std::array keys{key};
    Result<Document> next =
        isNew ? addGroup(document, group) : editGroup(document, key, [&](const Group &) { return group; });
    return groupOutcome(next.and_then([&](const Document &edited) {
                                return setEnabled(edited, keys, arguments.boolOr("enabled", old.enabled));
                            })
                            .and_then([&](const Document &edited) {
                                return setFreeWiring(edited, keys,
                                                     arguments.boolOr("free_wiring", old.freeWiring));
                            }),
                        key);
}

} // namespace

Command physicsPutCommand()
{
    return {.name = "physics_put",
            .label = FURIKO_TEXT("Change Group"),
            .description = "Make or change a pendulum group. Only what is given changes, and lists are "
                           "replaced whole. A new group has head and body inputs, one segment and no output. "
                           "The result says whether it is active, or why not.",
            .inputSchema = putSchema(),
            .outputSchema = editSchema({{"group*", result()}}),
            .run = runPhysicsPut};
}

} // namespace furiko
