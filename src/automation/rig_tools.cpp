// Tools for what makes a model swing: swings and simulations.

#include "furiko/authoring/bake.h"
#include "furiko/authoring/pieces.h"
#include "furiko/authoring/swing.h"
#include "furiko/automation/baking.h"
#include "furiko/automation/picture.h"
#include "furiko/formats/group_json.h"
#include "furiko/formats/recipe_json.h"
#include "furiko/sim/fabric.h"
#include "tool_table.h"

namespace furiko {

namespace {

using namespace schema;

constexpr Message unknownId{
    Severity::Error, "bad-argument",
    FURIKO_TEXT("there is none with the id %1; inspect lists them, with the scope “%2”")};
constexpr Message nothingDrawn{Severity::Error, "bad-argument",
                               FURIKO_TEXT("a new one needs “%1” that are drawn in the default pose and not "
                                           "yet taken; inspect lists them, with the scope “rig”")};
constexpr Message objectsFixed{Severity::Error, "bad-argument",
                               FURIKO_TEXT("a swing keeps its objects; delete it, and put a new one")};
constexpr Message setupFull{Severity::Error, "too-many", FURIKO_TEXT("a document holds at most %1 of these")};

const Rig &rigOf(const Document &document)
{
    return *modelOf(document, {}).rig;
}

/// Null if no id is given.
template <typename Item>
const Item *itemNamed(const std::vector<Item> &items, const JsonNode &arguments, const char *scope)
{
    const std::optional<JsonNode> id = arguments.find("id");
    const auto found = id ? std::ranges::find(items, id->toText(), &Item::id) : items.end();
    if (id && found == items.end())
        id->fail(unknownId, {id->toText(), scope});
    return id ? &*found : nullptr;
}

Json pieceJson(const Document &document, const Piece &piece)
{
    Json json = toJson(piece);
    if (const Bake *bake = bakeOf(document, piece.id))
        json["bake"] = {{"r2", toJson(bake->r2)},
                        {"amplitude", toJson(bake->amplitude)},
                        {"lag", toJson(bake->lag)},
                        {"parameters", bake->allParameters()},
                        {"stale", isStale(document, *bake)}};
    return json;
}

ToolOutcome putSwingTool(const ToolScene &scene, const JsonNode &arguments, Progress &)
{
    const Rig &rig = rigOf(scene.document);
    const Swing *old = itemNamed(scene.document.recipes->swings, arguments, "swings");
    const Swing given = patched(old ? *old : Swing(), arguments, rig);
    std::optional<Swing> swing = old ? *old : proposeSwing(scene.document, given.objects);
    if (!swing)
        throw Error({nothingDrawn, {"objects"}});
    if (old && given.objects != old->objects)
        throw Error({objectsFixed});
    const std::vector<ObjectRef> objects = swing->objects;
    swing = patched(
        arguments.find("preset") && given.preset != swing->preset ? withPreset(*swing, given.preset) : *swing,
        arguments, rig);
    swing->objects = objects;
    Document edited = old && *swing == *old ? scene.document : putSwing(scene.document, *swing);
    if (edited == scene.document && !(old && withinLimits(*swing) == *old))
        throw Error({tooManyKeyforms});
    return {{{"swing", toJson(withinLimits(*swing))}}, std::move(edited)};
}

ToolOutcome deleteSwingTool(const ToolScene &scene, const JsonNode &arguments, Progress &)
{
    const std::string &id = itemNamed(scene.document.recipes->swings, arguments, "swings")->id;
    return {{{"id", id}},
            arguments.boolOr("keep_keyforms", false) ? flattenSwing(scene.document, id)
                                                     : removeSwing(scene.document, id)};
}

ToolOutcome putPieceTool(const ToolScene &scene, const JsonNode &arguments, Progress &)
{
    const Rig &rig = rigOf(scene.document);
    const Piece *old = itemNamed(scene.document.recipes->simulation.pieces, arguments, "simulations");
    const std::optional<Piece> base =
        old ? *old : proposePiece(scene.document, patched(Piece(), arguments, rig).meshes);
    if (!base)
        throw Error({nothingDrawn, {"meshes"}});
    Document edited = putPiece(scene.document, patched(*base, arguments, rig));
    const Setup &setup = edited.recipes->simulation;
    if (!setup.piece(base->id))
        throw Error({setupFull, {std::to_string(Setup::limit)}});
    const Piece &piece = *setup.piece(base->id);
    Json result{{"simulation", pieceJson(edited, piece)},
                {"notes", notesJson(faultsOf(setup, piece, Poser(rig).drawList()))}};
    return {std::move(result), std::move(edited)};
}

ToolOutcome deletePieceTool(const ToolScene &scene, const JsonNode &arguments, Progress &)
{
    const std::string &id = pieceNamed(scene.document, arguments["id"].toText()).id;
    return {{{"id", id}}, removePiece(scene.document, id)};
}

ToolOutcome bakeTool(const ToolScene &scene, const JsonNode &arguments, Progress &progress)
{
    Document document = scene.document;
    Diagnostics notes;
    Json result = bakeAndReport(document, arguments.textOr("id"), notes, progress);
    result["notes"] = notesJson(notes);
    return {std::move(result), std::move(document)};
}

ToolOutcome putColliderTool(const ToolScene &scene, const JsonNode &arguments, Progress &)
{
    const Rig &rig = rigOf(scene.document);
    const Collider *old = itemNamed(scene.document.recipes->simulation.colliders, arguments, "simulations");
    const Collider collider = patched(
        old ? *old : proposeCollider(scene.document, patched(Collider(), arguments, rig).anchor, false),
        arguments, rig);
    Document edited = putCollider(scene.document, collider);
    if (!edited.recipes->simulation.collider(collider.id))
        throw Error({setupFull, {std::to_string(Setup::limit)}});
    Json result{{"collider", toJson(*edited.recipes->simulation.collider(collider.id))}};
    return {std::move(result), std::move(edited)};
}

ToolOutcome deleteColliderTool(const ToolScene &scene, const JsonNode &arguments, Progress &)
{
    const std::string &id =
        itemNamed(scene.document.recipes->simulation.colliders, arguments, "simulations")->id;
    return {{{"id", id}}, removeCollider(scene.document, id)};
}

ToolOutcome windTool(const ToolScene &scene, const JsonNode &arguments, Progress &)
{
    rigOf(scene.document);
    const Wind wind = patched(scene.document.recipes->simulation.wind, arguments);
    return {{{"wind", toJson(wind)}}, setWind(scene.document, wind)};
}

Members withDialsOf(Members members, const auto &dials)
{
    for (const auto &dial : dials)
        members.emplace_back(dial.name, number({}, dial.least, dial.most));
    return members;
}

Json materialSchema()
{
    std::string names;
    for (const NamedMaterial &named : materials)
        names += (names.empty() ? "" : ", ") + std::string(named.name);
    Json json =
        object(withDialsOf({{"kind", choice({}, std::array<std::string_view, 2>{"springs", "elements"})}},
                           materialDials),
               "Values to change, or one of: " + names);
    json["type"] = Json::array({"object", "string"});
    return json;
}

} // namespace

Json swingsJson(const Document &document)
{
    Json json{{"swings", Json::array()}};
    for (const Swing &swing : document.recipes->swings)
        json["swings"].push_back(toJson(swing));
    return json;
}

Json simulationsJson(const Document &document)
{
    const Setup &setup = document.recipes->simulation;
    Json json{{"simulations", Json::array()}, {"colliders", Json::array()}, {"wind", toJson(setup.wind)}};
    for (const Piece &piece : setup.pieces)
        json["simulations"].push_back(pieceJson(document, piece));
    for (const Collider &collider : setup.colliders)
        json["colliders"].push_back(toJson(collider));
    return json;
}

Json rigJson(const Document &document)
{
    const Rig &rig = rigOf(document);
    const Poser rest(rig);
    const auto listOf = [&](ObjectRef::Kind kind, const auto &objects) {
        Json items = Json::array();
        for (const auto &own : objects) {
            const ObjectRef object{kind, own->id};
            Json &json = items.emplace_back(
                Json{{"id", own->id}, {"name", labelOf(rig, object)}, {"shown", isShown(rig, object)}});
            if (const int part = partOf(rig, object); part != noIndex)
                json["part"] = rig.parts[part]->id;
            if (const int deformer = parentDeformerOf(rig, object); deformer != noIndex)
                json["deformer"] = rig.deformers[deformer]->id;
            for (const Axis &axis : axesOf(rig, object))
                json["parameters"].push_back(rig.parameters[axis.parameter].id);
            if (const Box box = boundsOf(rest, std::array{object});
                !box.isEmpty() && std::isfinite(norm(box.size())))
                json["bounds"] = {toJson(box.min.x), toJson(box.min.y), toJson(box.max.x), toJson(box.max.y)};
        }
        return items;
    };
    return {{"parts", listOf(ObjectRef::PartKind, rig.parts)},
            {"deformers", listOf(ObjectRef::DeformerKind, rig.deformers)},
            {"meshes", listOf(ObjectRef::MeshKind, rig.meshes)}};
}

std::vector<Tool> rigTools()
{
    const Json objectRef =
        object({{"kind*", choice({}, std::array<std::string_view, 3>{"part", "deformer", "mesh"})},
                {"id*", text()}});
    const Json point = list(
        "[x, y] in model units at rest, with +y down, as the bounds of inspect's scope “rig” are", number());
    const Json dabs = list("Touches of a brush, in order",
                           object({{"at*", point}, {"radius*", number()}, {"value*", number({}, 0, 1)}}));
    const Json id = text("Without one, a new one is made");
    const Json root = choice("The side that it is held at", sideNames);
    const Json deleted = result({{"id*", text()}});
    return {
        {"swing_put",
         "Make meshes or deformers swing, or change a swing: it brings a warp, parameters and a pendulum "
         "group.",
         Tool::Edits,
         object({{"id", id},
                 {"name", text()},
                 {"objects", list({}, objectRef)},
                 {"root", root},
                 {"preset", choice({}, swingPresetNames)},
                 {"sideways", truth()},
                 {"up_and_down", truth()},
                 {"segments", whole({}, 1, Swing::mostSegments)},
                 {"reach", number("Of the tip sideways, as a share of the length", 0, SwingShape::mostReach)},
                 {"lift", number("The same up and down", 0, SwingShape::mostLift)},
                 {"softness", number({}, 0, 1)},
                 {"parallel", number({}, 0, 1)}}),
         result({{"swing*", result()}}), putSwingTool},
        {"swing_delete", "Remove a swing with all that it made.", Tool::Destroys,
         object({{"id*", text()},
                 {"keep_keyforms", truth("Leave what it made as plain keyforms and custom groups")}}),
         deleted, deleteSwingTool},
        {"simulation_put",
         "Simulate meshes as hair, cloth or jelly, or change a simulation. It moves in a runtime only once "
         "it is baked.",
         Tool::Edits,
         object(withDialsOf({{"id", id},
                             {"name", text()},
                             {"enabled", truth()},
                             {"meshes", list("Their ids", text())},
                             {"material", materialSchema()},
                             {"root", root},
                             {"pins", dabs},
                             {"stiffness", dabs},
                             {"ignored", list("Colliders", text())},
                             {"bake", table("As inspect gives it; ignored",
                                            {{"type", {"number", "boolean", "array"}}, {"items", text()}})}},
                            pieceDials)),
         result({{"simulation*", result()}, {"notes*", list({}, text())}}), putPieceTool},
        {"simulation_delete", "Remove a simulation with all that its bake made.", Tool::Destroys,
         object({{"id*", text()}}), deleted, deletePieceTool},
        {"simulation_bake",
         "Bake simulations into keyforms and pendulum groups. An r2 above 0.8 looks like the simulation.",
         Tool::Edits, object({{"id", text("By default all that are on")}}),
         result({{"simulations*", list({}, result({{"id*", text()},
                                                   {"r2*", number()},
                                                   {"amplitude*", number()},
                                                   {"seconds*", number()}}))}}),
         bakeTool},
        {"simulation_collider_put",
         "Add or change a collider: a circle about “from”, or a capsule from there to “to”.", Tool::Edits,
         object(withDialsOf({{"id", id},
                             {"name", text()},
                             {"anchor", orNull(objectRef)},
                             {"from", point},
                             {"to", point},
                             {"mode", choice({}, colliderModeNames)},
                             {"ignored", list("Simulations", text())}},
                            colliderDials)),
         result({{"collider*", result()}}), putColliderTool},
        {"simulation_collider_delete", "Remove a collider.", Tool::Destroys, object({{"id*", text()}}),
         deleted, deleteColliderTool},
        {"simulation_wind", "Set the wind that the editor's live simulation shows. It is not baked.",
         Tool::Edits,
         object(withDialsOf({{"seed", whole()}, {"octaves", whole({}, 1, Wind::mostOctaves)}}, windDials)),
         result({{"wind*", result()}}), windTool},
    };
}

} // namespace furiko
