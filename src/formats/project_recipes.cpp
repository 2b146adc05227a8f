#include "project_model.h"

#include "furiko/core/text.h"
#include "furiko/formats/group_json.h"
#include "furiko/rig/art.h"

#include <nlohmann/json.hpp>

namespace furiko {
namespace {

// In the order of ObjectRef::Kind.
constexpr std::array<std::string_view, 3> objectKindNames{"part", "deformer", "mesh"};
constexpr int recipeLimit = 10'000;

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

float within(const JsonNode &node, float least, float most)
{
    if (node.toFloat() < least || node.toFloat() > most)
        node.fail(badProjectValue, {formatNumber(node.toFloat())});
    return node.toFloat();
}

std::string knownId(const JsonNode &node, const Rig &rig, ObjectRef::Kind kind)
{
    if (!indexOf(rig, {kind, node.toText()}))
        node.fail(badProjectValue, {node.toText()});
    return node.toText();
}

Json swingToJson(const Swing &swing)
{
    Json objects = Json::array();
    for (const ObjectRef &object : swing.objects)
        objects.push_back({{"kind", objectKindNames[object.kind]}, {"id", object.id}});
    return {{"id", swing.id},
            {"name", swing.name},
            {"objects", std::move(objects)},
            {"warps", swing.warps},
            {"bounds", boxToJson(swing.bounds)},
            {"root", sideNames[static_cast<int>(swing.root)]},
            {"preset", swingPresetNames[static_cast<int>(swing.preset)]},
            {"sideways", swing.sideways},
            {"up_and_down", swing.upAndDown},
            {"segments", swing.segments},
            {"reach", toJson(swing.reach)},
            {"lift", toJson(swing.lift)},
            {"softness", toJson(swing.softness)},
            {"parallel", toJson(swing.parallel)}};
}

Swing swingFromJson(const JsonNode &node, const Rig &rig)
{
    Swing swing{.id = node["id"].toText(),
                .name = node["name"].toText(),
                .bounds = boxFromJson(node["bounds"]),
                .root = static_cast<Side>(node["root"].toChoice(sideNames)),
                .preset = static_cast<SwingPreset>(node["preset"].toChoice(swingPresetNames)),
                .sideways = node["sideways"].toBool(),
                .upAndDown = node["up_and_down"].toBool(),
                .segments = static_cast<int>(within(node["segments"], 1, Swing::mostSegments)),
                .reach = within(node["reach"], 0, 1),
                .lift = within(node["lift"], 0, 1),
                .softness = within(node["softness"], 0, 1),
                .parallel = within(node["parallel"], 0, 1)};
    for (const JsonNode &object : node["objects"].elements(recipeLimit)) {
        const auto kind = static_cast<ObjectRef::Kind>(object["kind"].toChoice(objectKindNames));
        swing.objects.push_back({kind, knownId(object["id"], rig, kind)});
    }
    for (const JsonNode &warp : node["warps"].elements(recipeLimit))
        swing.warps.push_back(knownId(warp, rig, ObjectRef::DeformerKind));
    return swing;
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
    return skeleton;
}

Sheet sheetFromJson(const JsonNode &node, const Model &model)
{
    constexpr Box anywhere{{0, 0}, {Image::sideLimit, Image::sideLimit}};
    Sheet sheet{knownId(node["mesh"], *model.rig, ObjectRef::MeshKind),
                node["path"].toText(),
                static_cast<Role>(node["role"].toChoice(roleNames)),
                boxFromJson(node["on_canvas"]),
                pointFromJson(node["in_texture"]),
                node["painted_area"].toFloat()};
    if (!anywhere.contains(sheet.onCanvas.min) || !anywhere.contains(sheet.onCanvas.max)
        || !anywhere.contains(sheet.inTexture))
        node.fail(badProjectValue, {sheet.path});
    return sheet;
}

} // namespace

Json recipesToJson(const Recipes &recipes, const std::filesystem::path &folder)
{
    Json json{{"art", recipes.art.empty() ? "" : toUtf8(recipes.art.lexically_proximate(folder))},
              {"density", toJson(recipes.density)},
              {"hand_edited", recipes.isHandEdited}};
    for (const Sheet &sheet : recipes.sheets) {
        json["sheets"].push_back({{"mesh", sheet.mesh},
                                  {"path", sheet.path},
                                  {"role", roleNames[static_cast<int>(sheet.role)]},
                                  {"on_canvas", boxToJson(sheet.onCanvas)},
                                  {"in_texture", pointToJson(sheet.inTexture)},
                                  {"painted_area", toJson(sheet.paintedArea)}});
    }
    for (const Swing &swing : recipes.swings)
        json["swings"].push_back(swingToJson(swing));
    for (const Skeleton &skeleton : recipes.skeletons) {
        Json joints = Json::array();
        for (const Vec2 joint : skeleton.joints)
            joints.push_back(pointToJson(joint));
        json["skeletons"].push_back({{"id", skeleton.id},
                                     {"name", skeleton.name},
                                     {"meshes", skeleton.meshes},
                                     {"joints", std::move(joints)}});
    }
    return json;
}

Recipes recipesFromJson(const JsonNode &node, const Model &model, const std::filesystem::path &folder)
{
    const std::string &art = node["art"].toText();
    Recipes recipes{.art = art.empty() ? "" : (folder / pathFromUtf8(art)).lexically_normal(),
                    .density = within(node["density"], 0.25f, 4),
                    .isHandEdited = node["hand_edited"].toBool()};
    for (const JsonNode &sheet : node.elementsOf("sheets", Art::layerLimit))
        recipes.sheets.push_back(sheetFromJson(sheet, model));
    for (const JsonNode &swing : node.elementsOf("swings", recipeLimit))
        recipes.swings.push_back(swingFromJson(swing, *model.rig));
    for (const JsonNode &skeleton : node.elementsOf("skeletons", recipeLimit))
        recipes.skeletons.push_back(skeletonFromJson(skeleton, *model.rig));
    return recipes;
}

} // namespace furiko
