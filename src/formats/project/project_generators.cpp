#include "project/project_model.h"

#include "furiko/core/text.h"
#include "furiko/document/generator_results.h"
#include "furiko/formats/project/fields.h"
#include "furiko/rig/art.h"

#include <nlohmann/json.hpp>

namespace furiko {
namespace {

Json boxToJson(const Box &box)
{
    return {{"min", toJson(box.min)}, {"max", toJson(box.max)}};
}

Box boxFromJson(const JsonNode &node)
{
    const Box box{storedValue<Vec2>(node["min"]), storedValue<Vec2>(node["max"])};
    if (!(box.size().x > 0 && box.size().y > 0))
        node.fail(badProjectValue, {"{…}"});
    return box;
}

Swing swingFromJson(const JsonNode &node, const Rig &rig)
{
    auto swing = storedValue<Swing>(node, &rig);
    swing.bounds = boxFromJson(node["bounds"]);
    for (const JsonNode &warp : node["warps"].elements(generatorLimit))
        swing.warps.push_back(knownId(warp, rig, ObjectRef::DeformerKind));
    swing.isAutomatic = node.boolOr("automatic", false);
    return swing;
}

/// The points are stored as one flat list, x and y in turn.
Json pointListToJson(std::span<const Vec2> points)
{
    Json list = Json::array();
    for (const Vec2 point : points)
        list.insert(list.end(), {toJson(point.x), toJson(point.y)});
    return list;
}

std::vector<Vec2> pointListFromJson(const JsonNode &node)
{
    const std::vector<JsonNode> numbers = node.elements(JsonFile::valueLimit);
    std::vector<Vec2> points;
    for (std::size_t i = 0; i + 1 < numbers.size(); i += 2)
        points.push_back({numbers[i].toFloat(), numbers[i + 1].toFloat()});
    return points;
}

Json bakedMeshToJson(const BakedMesh &mesh)
{
    Json corners = Json::array(), offsets = Json::array();
    for (const Triangle &triangle : mesh.triangles)
        std::ranges::copy(triangle, std::back_inserter(corners));
    std::ranges::transform(mesh.offsets, std::back_inserter(offsets), pointListToJson);
    return {{"id", mesh.id},
            {"uvs", pointListToJson(mesh.uvs)},
            {"triangles", std::move(corners)},
            {"offsets", std::move(offsets)}};
}

BakedMesh bakedMeshFromJson(const JsonNode &node)
{
    BakedMesh mesh{node["id"].toText(), pointListFromJson(node["uvs"])};
    const auto vertexOf = [&](const JsonNode &corner) {
        return static_cast<std::uint16_t>(corner.toFloat(0, static_cast<float>(mesh.uvs.size()) - 1));
    };
    const std::vector<JsonNode> corners = node["triangles"].elements(JsonFile::valueLimit);
    for (std::size_t i = 0; i + 2 < corners.size(); i += 3)
        mesh.triangles.push_back({vertexOf(corners[i]), vertexOf(corners[i + 1]), vertexOf(corners[i + 2])});
    for (const JsonNode &offsets : node["offsets"].elements(generatorLimit)) {
        if (mesh.offsets.emplace_back(pointListFromJson(offsets)).size() != mesh.uvs.size())
            offsets.fail(badProjectValue, {"[…]"});
    }
    return mesh;
}

Json bakeToJson(const Bake &bake)
{
    Json meshes = Json::array();
    std::ranges::transform(*bake.meshes, std::back_inserter(meshes), bakedMeshToJson);
    Json shape = Json::array();
    for (const float number : bake.shapeDigest)
        shape.push_back(toJson(number));
    return {{"piece", bake.piece},
            {"parameters", bake.parameters},
            {"lift_parameter", bake.liftParameter},
            {"inputs", bake.inputs},
            {"r2", toJson(bake.r2)},
            {"amplitude", toJson(bake.amplitude)},
            {"lag", toJson(bake.lag)},
            {"settings_digest", bake.settingsDigest},
            {"shape_digest", std::move(shape)},
            {"meshes", std::move(meshes)}};
}

Bake bakeFromJson(const JsonNode &node, const Setup &setup, const Rig &rig)
{
    Bake bake{.piece = node["piece"].toText(),
              .liftParameter = node["lift_parameter"].toText(),
              .r2 = node["r2"].toFloat(),
              .amplitude = node["amplitude"].toFloat(),
              .lag = node["lag"].toFloat(),
              .settingsDigest = node["settings_digest"].toText()};
    for (const auto &[key, list] : {std::pair("parameters", &bake.parameters), {"inputs", &bake.inputs}}) {
        for (const JsonNode &id : node[key].elements(Setup::limit))
            list->push_back(id.toText());
    }
    for (const JsonNode &number : node["shape_digest"].elements(generatorLimit))
        bake.shapeDigest.push_back(number.toFloat());
    if (const std::optional<JsonNode> stored = node.find("meshes")) {
        std::vector<BakedMesh> meshes = mapped(stored->elements(generatorLimit), bakedMeshFromJson);
        bake.meshes = std::move(meshes);
    } else if (const Piece *piece = setup.piece(bake.piece)) {
        // A project before version 5 does not store them, so its keyforms are taken to be as baked.
        bake.meshes = measureBakedMeshes(rig, bake, piece->meshes);
    }
    return bake;
}

Json deletedLayerToJson(const DeletedLayer &layer)
{
    Json json{{"path", layer.path},
              {"role", roleNames[static_cast<int>(layer.role)]},
              {"id", layer.artId},
              {"digest", static_cast<std::int32_t>(layer.digest)},
              {"generated", layer.isGenerated}};
    if (!layer.onCanvas.isEmpty())
        json["on_canvas"] = boxToJson(layer.onCanvas);
    return json;
}

DeletedLayer deletedLayerFromJson(const JsonNode &node)
{
    if (!node.isObject()) // A project before version 5 has only the path.
        return {node.toText()};
    const std::optional<JsonNode> place = node.find("on_canvas");
    return {node["path"].toText(),
            static_cast<Role>(node["role"].toChoice(roleNames)),
            place ? boxFromJson(*place) : Box(),
            node["id"].toInt(),
            static_cast<std::uint32_t>(node["digest"].toInt()),
            node["generated"].toBool()};
}

Skeleton skeletonFromJson(const JsonNode &node, const Rig &rig)
{
    auto skeleton = storedValue<Skeleton>(node, &rig);
    if (skeleton.joints.size() < 2)
        node["joints"].fail(badProjectValue, {"[…]"});
    skeleton.isAutomatic = node.boolOr("automatic", false);
    if (const std::optional<JsonNode> arm = node.find("arm")) {
        skeleton.isArm = true;
        for (const JsonNode &id : (*arm)["rotations"].elements(Skeleton::mostBones))
            skeleton.rotations.push_back(id.toText());
        for (const JsonNode &id : (*arm)["bent"].elements(generatorLimit))
            skeleton.bent.push_back(knownId(id, rig, ObjectRef::MeshKind));
    }
    return skeleton;
}

SourceLayer sourceLayerFromJson(const JsonNode &node, const Model &model)
{
    constexpr Box anywhere{{-Image::sideLimit, -Image::sideLimit}, {Image::sideLimit, Image::sideLimit}};
    SourceLayer source{knownId(node["mesh"], *model.rig, ObjectRef::MeshKind),
                       node["path"].toText(),
                       static_cast<Role>(node["role"].toChoice(roleNames)),
                       boxFromJson(node["on_canvas"]),
                       storedValue<Vec2>(node["in_texture"]),
                       node["painted_area"].toFloat()};
    if (!anywhere.contains(source.onCanvas.min) || !anywhere.contains(source.onCanvas.max)
        || !Box{{}, anywhere.max}.contains(source.inTexture) || !anywhere.contains(source.onCanvas.size()))
        node.fail(badProjectValue, {source.path});
    if (const std::optional<JsonNode> more = node.find("art")) {
        source.side = static_cast<LayerSide>((*more)["side"].toChoice(layerSideNames));
        source.artId = (*more)["id"].toInt();
        source.digest = static_cast<std::uint32_t>((*more)["digest"].toInt());
        source.isHidden = (*more)["hidden"].toBool();
        source.isGenerated = (*more)["generated"].toBool();
        source.hasOwnMesh = more->boolOr("own_mesh", false);
        if (const std::optional<JsonNode> travel = more->find("travel"))
            source.travel = travel->toFloat(0, 1);
        source.variant = (*more)["variant"].toText();
        source.opacity = (*more)["opacity"].toFloat(0, 1);
        source.order = (*more)["order"].toFloat(0, 1000);
        source.blend = static_cast<ColorBlend>((*more)["blend"].toChoice(colorBlendNames));
        source.isMasked = (*more)["masked"].toBool();
        for (const auto &[key, list] : {std::pair("shown_by", &source.shownBy),
                                        {"hidden_by", &source.hiddenBy},
                                        {"bases", &source.bases}}) {
            for (const JsonNode &id : (*more)[key].elements(Art::layerLimit))
                list->push_back(id.toText());
        }
    }
    return source;
}

} // namespace

Json generatorsToJson(const Generators &generators)
{
    Json json{{"art", toUtf8(generators.art)}, {"density", toJson(generators.density)}};
    for (const DeletedLayer &layer : generators.deletedLayers)
        json["deleted_layers"].push_back(deletedLayerToJson(layer));
    for (const SourceLayer &source : generators.layers) {
        json["sheets"].push_back({{"mesh", source.mesh},
                                  {"path", source.path},
                                  {"role", roleNames[static_cast<int>(source.role)]},
                                  {"on_canvas", boxToJson(source.onCanvas)},
                                  {"in_texture", toJson(source.inTexture)},
                                  {"painted_area", toJson(source.paintedArea)}});
        json["sheets"].back()["art"] = {{"side", layerSideNames[static_cast<int>(source.side)]},
                                        {"travel", toJson(source.travel)},
                                        {"id", source.artId},
                                        {"digest", static_cast<std::int32_t>(source.digest)},
                                        {"hidden", source.isHidden},
                                        {"generated", source.isGenerated},
                                        {"own_mesh", source.hasOwnMesh},
                                        {"variant", source.variant},
                                        {"shown_by", source.shownBy},
                                        {"hidden_by", source.hiddenBy},
                                        {"opacity", toJson(source.opacity)},
                                        {"order", toJson(source.order)},
                                        {"blend", colorBlendNames[static_cast<int>(source.blend)]},
                                        {"bases", source.bases},
                                        {"masked", source.isMasked}};
    }
    for (const auto &[from, to] : generators.renamedParameters)
        json["renamed_parameters"].push_back({{"from", from}, {"to", to}});
    for (const Toggle &toggle : generators.toggles)
        json["toggles"].push_back(
            {{"parameter", toggle.parameter}, {"name", toggle.name}, {"path", toggle.path}});
    for (const FaceField &field : faceFields)
        json["face"][field.name] = toJson(generators.face.*field.member);
    for (const Swing &swing : generators.swings) {
        json["swings"].push_back(toJson(swing));
        json["swings"].back().update({{"warps", swing.warps}, {"bounds", boxToJson(swing.bounds)}});
        if (swing.isAutomatic)
            json["swings"].back()["automatic"] = true;
    }
    for (const Piece &piece : generators.simulation.pieces)
        json["pieces"].push_back(toJson(piece));
    for (const Collider &collider : generators.simulation.colliders)
        json["colliders"].push_back(toJson(collider));
    json["wind"] = toJson(generators.simulation.wind);
    for (const Bake &bake : generators.bakes)
        json["bakes"].push_back(bakeToJson(bake));
    for (const Skeleton &skeleton : generators.skeletons) {
        json["skeletons"].push_back(toJson(skeleton));
        if (skeleton.isAutomatic)
            json["skeletons"].back()["automatic"] = true;
        if (skeleton.isArm)
            json["skeletons"].back()["arm"] = {{"rotations", skeleton.rotations}, {"bent", skeleton.bent}};
    }
    return json;
}

Generators generatorsFromJson(const JsonNode &node, const Model &model)
{
    Generators generators{.art = pathFromUtf8(node["art"].toText()),
                          .density = node["density"].toFloat(0.25f, 4)};
    for (const JsonNode &source : node.elementsOf("sheets", Art::layerLimit))
        generators.layers.push_back(sourceLayerFromJson(source, model));
    for (const JsonNode &renamed : node.elementsOf("renamed_parameters", Art::layerLimit))
        generators.renamedParameters[renamed["from"].toText()] = renamed["to"].toText();
    for (const JsonNode &toggle : node.elementsOf("toggles", Art::layerLimit))
        generators.toggles.push_back(
            {toggle["parameter"].toText(), toggle["name"].toText(), toggle["path"].toText()});
    if (const std::optional<JsonNode> face = node.find("face")) {
        for (const FaceField &field : faceFields) {
            if (const std::optional<JsonNode> value = face->find(field.name))
                generators.face.*field.member = value->toFloat(0, FaceSettings::most);
        }
    }
    for (const JsonNode &layer : node.elementsOf("deleted_layers", generatorLimit))
        generators.deletedLayers.push_back(deletedLayerFromJson(layer));
    for (const JsonNode &swing : node.elementsOf("swings", generatorLimit))
        generators.swings.push_back(swingFromJson(swing, *model.rig));
    for (const JsonNode &skeleton : node.elementsOf("skeletons", generatorLimit))
        generators.skeletons.push_back(skeletonFromJson(skeleton, *model.rig));
    Setup &setup = generators.simulation;
    for (const JsonNode &piece : node.elementsOf("pieces", Setup::limit))
        setup.pieces.push_back(storedValue<Piece>(piece, &*model.rig));
    for (const JsonNode &collider : node.elementsOf("colliders", Setup::limit))
        setup.colliders.push_back(storedValue<Collider>(collider, &*model.rig));
    if (const std::optional<JsonNode> wind = node.find("wind"))
        setup.wind = storedValue<Wind>(*wind);
    setup = tidied(std::move(setup), *model.rig);
    for (const JsonNode &bake : node.elementsOf("bakes", Setup::limit))
        generators.bakes.push_back(bakeFromJson(bake, setup, *model.rig));
    return generators;
}

} // namespace furiko
