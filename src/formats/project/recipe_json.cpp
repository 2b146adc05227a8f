#include "furiko/formats/project/recipe_json.h"

#include "furiko/core/text.h"
#include "furiko/formats/project/group_json.h"
#include "project/project_model.h"

#include <nlohmann/json.hpp>

namespace furiko {

namespace {

constexpr Message notInRig{Severity::Error, "bad-value", FURIKO_TEXT("the model has no %1 with the id %2")};

// In the order of Material::Kind.
constexpr std::array<std::string_view, 2> materialKindNames{"springs", "elements"};
constexpr std::array<BoundedField<Swing>, 4> swingFields{{{"reach", &Swing::reach, 0, 1},
                                                          {"lift", &Swing::lift, 0, 1},
                                                          {"softness", &Swing::softness, 0, 1},
                                                          {"parallel", &Swing::parallel, 0, 1}}};

Json withFields(Json json, const auto &owner, const auto &fields)
{
    for (const auto &field : fields)
        json[std::string(field.name)] = toJson(owner.*field.value);
    return json;
}

void readFields(auto &owner, const JsonNode &node, const auto &fields)
{
    for (const auto &field : fields) {
        if (const std::optional<JsonNode> value = node.find(field.name))
            owner.*field.value = value->toFloat(field.least, field.most);
    }
}

template <typename Enum>
void readChoice(Enum &value, const JsonNode &node, std::string_view key,
                std::span<const std::string_view> names)
{
    if (const std::optional<JsonNode> word = node.find(key))
        value = static_cast<Enum>(word->toChoice(names));
}

template <typename Item>
void readList(std::vector<Item> &list, const JsonNode &node, std::string_view key, int limit,
              const auto &read)
{
    if (const std::optional<JsonNode> items = node.find(key)) {
        list.clear();
        for (const JsonNode &item : items->elements(limit))
            list.push_back(std::invoke(read, item));
    }
}

Material patched(Material base, const JsonNode &node)
{
    if (!node.isObject()) {
        std::array<std::string_view, materials.size()> names;
        std::ranges::transform(materials, names.begin(), &NamedMaterial::name);
        return materials[node.toChoice(names)].material;
    }
    readChoice(base.kind, node, "kind", materialKindNames);
    readFields(base, node, materialFields);
    return base;
}

} // namespace

Json pointToJson(Vec2 point)
{
    return {toJson(point.x), toJson(point.y)};
}

Vec2 pointFromJson(const JsonNode &node)
{
    const std::vector<JsonNode> parts = node.elements(2);
    if (parts.size() != 2)
        node.fail(badProjectValue, {"[…]"});
    return {parts[0].toFloat(), parts[1].toFloat()};
}

Json toJson(const ObjectRef &object)
{
    return {{"kind", objectKindNames[object.kind]}, {"id", object.id}};
}

Json toJson(const std::vector<ObjectRef> &objects)
{
    Json list = Json::array();
    for (const ObjectRef &object : objects)
        list.push_back(toJson(object));
    return list;
}

ObjectRef objectFromJson(const JsonNode &node, const Rig &rig)
{
    const auto kind = static_cast<ObjectRef::Kind>(node["kind"].toChoice(objectKindNames));
    return {kind, knownId(node["id"], rig, kind)};
}

Json toJson(std::span<const Dab> dabs)
{
    Json list = Json::array();
    for (const Dab &dab : dabs)
        list.push_back(
            {{"at", pointToJson(dab.at)}, {"radius", toJson(dab.radius)}, {"value", toJson(dab.value)}});
    return list;
}

Dab dabFromJson(const JsonNode &node)
{
    return {pointFromJson(node["at"]), node["radius"].toFloat(0, 1e6f), node["value"].toFloat(0, 1)};
}

Json toJson(const Skeleton &skeleton)
{
    Json joints = Json::array();
    std::ranges::transform(skeleton.joints, std::back_inserter(joints), pointToJson);
    return {{"id", skeleton.id},
            {"name", skeleton.name},
            {"meshes", skeleton.meshes},
            {"joints", std::move(joints)}};
}

std::string knownId(const JsonNode &node, const Rig &rig, ObjectRef::Kind kind)
{
    if (!indexOf(rig, {kind, node.toText()}))
        node.fail(notInRig, {std::string(objectKindNames[kind]), node.toText()});
    return node.toText();
}

Json toJson(const Swing &swing)
{

    return withFields({{"id", swing.id},
                       {"name", swing.name},
                       {"objects", toJson(swing.objects)},
                       {"root", sideNames[static_cast<int>(swing.root)]},
                       {"preset", swingPresetNames[static_cast<int>(swing.preset)]},
                       {"sideways", swing.sideways},
                       {"up_and_down", swing.upAndDown},
                       {"segments", swing.segments}},
                      swing, swingFields);
}

Swing patched(Swing base, const JsonNode &node, const Rig &rig)
{
    base.name = node.textOr("name", base.name);
    readList(base.objects, node, "objects", generatorLimit,
             [&](const JsonNode &item) { return objectFromJson(item, rig); });
    readChoice(base.root, node, "root", sideNames);
    readChoice(base.preset, node, "preset", swingPresetNames);
    base.sideways = node.boolOr("sideways", base.sideways);
    base.upAndDown = node.boolOr("up_and_down", base.upAndDown);
    if (const std::optional<JsonNode> segments = node.find("segments"))
        base.segments = static_cast<int>(segments->toFloat(1, Swing::mostSegments));
    readFields(base, node, swingFields);
    return base;
}

Json toJson(const Piece &piece)
{
    return withFields({{"id", piece.id},
                       {"name", piece.name},
                       {"enabled", piece.enabled},
                       {"meshes", piece.meshes},
                       {"material", withFields({{"kind", materialKindNames[piece.material.kind]}},
                                               piece.material, materialFields)},
                       {"root", sideNames[static_cast<int>(piece.root)]},
                       {"pins", toJson(piece.pins)},
                       {"stiffness", toJson(piece.stiffness)},
                       {"ignored", piece.ignored}},
                      piece, pieceFields);
}

Piece patched(Piece base, const JsonNode &node, const Rig &rig)
{
    base.name = node.textOr("name", base.name);
    base.enabled = node.boolOr("enabled", base.enabled);
    readList(base.meshes, node, "meshes", generatorLimit,
             [&](const JsonNode &item) { return knownId(item, rig, ObjectRef::MeshKind); });
    if (const std::optional<JsonNode> material = node.find("material"))
        base.material = patched(base.material, *material);
    readChoice(base.root, node, "root", sideNames);
    readList(base.pins, node, "pins", Piece::dabLimit, dabFromJson);
    readList(base.stiffness, node, "stiffness", Piece::dabLimit, dabFromJson);
    readList(base.ignored, node, "ignored", Setup::limit, &JsonNode::toText);
    readFields(base, node, pieceFields);
    return base;
}

Json toJson(const Collider &collider)
{
    return withFields({{"id", collider.id},
                       {"name", collider.name},
                       {"anchor", collider.anchor ? toJson(*collider.anchor) : Json()},
                       {"from", pointToJson(collider.from)},
                       {"to", pointToJson(collider.to)},
                       {"mode", colliderModeNames[collider.mode]},
                       {"ignored", collider.ignored}},
                      collider, colliderFields);
}

Collider patched(Collider base, const JsonNode &node, const Rig &rig)
{
    base.name = node.textOr("name", base.name);
    if (const std::optional<JsonNode> anchor = node.find("anchor"))
        base.anchor = objectFromJson(*anchor, rig);
    else if (std::ranges::count(node.keys(), "anchor") > 0)
        base.anchor.reset();
    const bool wasCircle = base.from == base.to;
    if (const std::optional<JsonNode> from = node.find("from"))
        base.from = pointFromJson(*from);
    const std::optional<JsonNode> to = node.find("to");
    base.to = to ? pointFromJson(*to) : wasCircle ? base.from : base.to;
    readChoice(base.mode, node, "mode", colliderModeNames);
    readList(base.ignored, node, "ignored", Setup::limit, &JsonNode::toText);
    readFields(base, node, colliderFields);
    return base;
}

Json toJson(const Wind &wind)
{
    return withFields({{"seed", wind.seed}, {"octaves", wind.octaves}}, wind, windFields);
}

Wind patched(Wind base, const JsonNode &node)
{
    if (const std::optional<JsonNode> seed = node.find("seed"))
        base.seed = seed->toInt();
    if (const std::optional<JsonNode> octaves = node.find("octaves"))
        base.octaves = static_cast<int>(octaves->toFloat(1, Wind::mostOctaves));
    readFields(base, node, windFields);
    return base;
}

Rgb colorFromJson(const JsonNode &node)
{
    static constexpr Message badColor{Severity::Error, "bad-value",
                                      FURIKO_TEXT("a colour takes three numbers")};
    const std::vector<JsonNode> channels = node.elements(3);
    if (channels.size() != 3)
        node.fail(badColor);
    return {channels[0].toFloat(0, 1), channels[1].toFloat(0, 1), channels[2].toFloat(0, 1)};
}

} // namespace furiko
