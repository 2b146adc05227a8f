#include "project/project_model.h"

#include "furiko/core/text.h"
#include "furiko/formats/project/group_json.h"
#include "furiko/formats/project/recipe_json.h"
#include "furiko/rig/art.h"

#include <nlohmann/json.hpp>

namespace furiko {
namespace {

Json boxToJson(const Box &box)
{
    return {{"min", pointToJson(box.min)}, {"max", pointToJson(box.max)}};
}

Box boxFromJson(const JsonNode &node)
{
    const Box box{pointFromJson(node["min"]), pointFromJson(node["max"])};
    if (!(box.size().x > 0 && box.size().y > 0))
        node.fail(badProjectValue, {"{…}"});
    return box;
}

Swing swingFromJson(const JsonNode &node, const Rig &rig)
{
    Swing swing = patched(Swing{.id = node["id"].toText(), .bounds = boxFromJson(node["bounds"])}, node, rig);
    for (const JsonNode &warp : node["warps"].elements(recipeLimit))
        swing.warps.push_back(knownId(warp, rig, ObjectRef::DeformerKind));
    swing.isAutomatic = node.boolOr("automatic", false);
    return swing;
}

Json bakeToJson(const Bake &bake)
{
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
            {"shape_digest", std::move(shape)}};
}

Bake bakeFromJson(const JsonNode &node)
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
    for (const JsonNode &number : node["shape_digest"].elements(recipeLimit))
        bake.shapeDigest.push_back(number.toFloat());
    return bake;
}

Skeleton skeletonFromJson(const JsonNode &node, const Rig &rig)
{
    Skeleton skeleton{node["id"].toText(), node["name"].toText()};
    for (const JsonNode &mesh : node["meshes"].elements(recipeLimit))
        skeleton.meshes.push_back(knownId(mesh, rig, ObjectRef::MeshKind));
    for (const JsonNode &joint : node["joints"].elements(Skeleton::mostBones + 1))
        skeleton.joints.push_back(pointFromJson(joint));
    if (skeleton.joints.size() < 2)
        node["joints"].fail(badProjectValue, {"[…]"});
    skeleton.isAutomatic = node.boolOr("automatic", false);
    return skeleton;
}

SourceLayer sourceLayerFromJson(const JsonNode &node, const Model &model)
{
    constexpr Box anywhere{{-Image::sideLimit, -Image::sideLimit}, {Image::sideLimit, Image::sideLimit}};
    SourceLayer source{knownId(node["mesh"], *model.rig, ObjectRef::MeshKind),
                       node["path"].toText(),
                       static_cast<Role>(node["role"].toChoice(roleNames)),
                       boxFromJson(node["on_canvas"]),
                       pointFromJson(node["in_texture"]),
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

Json recipesToJson(const Recipes &recipes)
{
    Json json{{"art", toUtf8(recipes.art)},
              {"density", toJson(recipes.density)},
              {"deleted_layers", recipes.deletedLayers},
              {"hand_edited", recipes.isHandEdited}};
    for (const SourceLayer &source : recipes.layers) {
        json["sheets"].push_back({{"mesh", source.mesh},
                                  {"path", source.path},
                                  {"role", roleNames[static_cast<int>(source.role)]},
                                  {"on_canvas", boxToJson(source.onCanvas)},
                                  {"in_texture", pointToJson(source.inTexture)},
                                  {"painted_area", toJson(source.paintedArea)}});
        if (recipes.hasArtDetails())
            json["sheets"].back()["art"] = {{"side", layerSideNames[static_cast<int>(source.side)]},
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
    for (const auto &[from, to] : recipes.renamedParameters)
        json["renamed_parameters"].push_back({{"from", from}, {"to", to}});
    for (const Toggle &toggle : recipes.toggles)
        json["toggles"].push_back(
            {{"parameter", toggle.parameter}, {"name", toggle.name}, {"path", toggle.path}});
    for (const FaceField &field :
         recipes.automatic ? std::span<const FaceField>(faceFields) : std::span<const FaceField>())
        json["face"][field.name] = toJson(recipes.face.*field.member);
    for (const Swing &swing : recipes.swings) {
        json["swings"].push_back(toJson(swing));
        json["swings"].back().update({{"warps", swing.warps}, {"bounds", boxToJson(swing.bounds)}});
        if (swing.isAutomatic)
            json["swings"].back()["automatic"] = true;
    }
    for (const Piece &piece : recipes.simulation.pieces)
        json["pieces"].push_back(toJson(piece));
    for (const Collider &collider : recipes.simulation.colliders)
        json["colliders"].push_back(toJson(collider));
    json["wind"] = toJson(recipes.simulation.wind);
    for (const Bake &bake : recipes.bakes)
        json["bakes"].push_back(bakeToJson(bake));
    for (const Skeleton &skeleton : recipes.skeletons) {
        json["skeletons"].push_back(toJson(skeleton));
        if (skeleton.isAutomatic)
            json["skeletons"].back()["automatic"] = true;
    }
    return json;
}

Recipes recipesFromJson(const JsonNode &node, const Model &model)
{

    Recipes recipes{.art = pathFromUtf8(node["art"].toText()),
                    .density = node["density"].toFloat(0.25f, 4),
                    .isHandEdited = node["hand_edited"].toBool()};
    for (const JsonNode &source : node.elementsOf("sheets", Art::layerLimit))
        recipes.layers.push_back(sourceLayerFromJson(source, model));
    for (const JsonNode &renamed : node.elementsOf("renamed_parameters", Art::layerLimit))
        recipes.renamedParameters[renamed["from"].toText()] = renamed["to"].toText();
    for (const JsonNode &toggle : node.elementsOf("toggles", Art::layerLimit))
        recipes.toggles.push_back(
            {toggle["parameter"].toText(), toggle["name"].toText(), toggle["path"].toText()});
    if (const std::optional<JsonNode> face = node.find("face")) {
        for (const FaceField &field : faceFields)
            recipes.face.*field.member = (*face)[field.name].toFloat(0, FaceSettings::most);
    }
    for (const JsonNode &path : node.elementsOf("deleted_layers", recipeLimit))
        recipes.deletedLayers.push_back(path.toText());
    for (const JsonNode &swing : node.elementsOf("swings", recipeLimit))
        recipes.swings.push_back(swingFromJson(swing, *model.rig));
    for (const JsonNode &skeleton : node.elementsOf("skeletons", recipeLimit))
        recipes.skeletons.push_back(skeletonFromJson(skeleton, *model.rig));
    Setup &setup = recipes.simulation;
    for (const JsonNode &piece : node.elementsOf("pieces", Setup::limit))
        setup.pieces.push_back(patched(Piece{piece["id"].toText()}, piece, *model.rig));
    for (const JsonNode &collider : node.elementsOf("colliders", Setup::limit))
        setup.colliders.push_back(patched(Collider{collider["id"].toText()}, collider, *model.rig));
    if (const std::optional<JsonNode> wind = node.find("wind"))
        setup.wind = patched(Wind(), *wind);
    setup = tidied(std::move(setup), *model.rig);
    for (const JsonNode &bake : node.elementsOf("bakes", Setup::limit))
        recipes.bakes.push_back(bakeFromJson(bake));
    return recipes;
}

} // namespace furiko
