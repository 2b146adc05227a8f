#include "document/scopes.h"

#include "furiko/authoring/bake.h"
#include "furiko/authoring/pieces.h"
#include "furiko/commands/reports.h"
#include "furiko/document/expressions.h"
#include "furiko/document/model_edits.h"
#include "furiko/formats/project/group_json.h"
#include "furiko/formats/project/recipe_json.h"
#include "furiko/model/motion.h"

namespace furiko {

Json rigJson(const Document &document)
{
    const Rig &rig = *modelOf(document).rig;
    const Poser rest(rig);
    const auto listOf = [&](ObjectRef::Kind kind, const auto &objects) {
        Json items = Json::array();
        for (const auto &own : objects) {
            const ObjectRef object{kind, own->id};
            Json &json = items.emplace_back(Json{{"id", own->id},
                                                 {"name", labelOf(rig, object)},
                                                 {"shown", isShown(rig, object)},
                                                 {"locked", own->locked}});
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
    Json glues = Json::array(), expressions = Json::array();
    for (const Shared<Glue> &glue : rig.glues)
        glues.push_back({{"mesh", rig.meshes[glue->meshes[0]]->id},
                         {"other", rig.meshes[glue->meshes[1]]->id},
                         {"pairs", glue->pairs.size()}});
    for (const Shared<Expression> &expression : modelOf(document).expressions)
        expressions.push_back(
            {{"name", expression->name},
             {"pose", poseArguments(*document.parameters, poseOf(*expression, *document.parameters))}});
    return {{"parts", listOf(ObjectRef::PartKind, rig.parts)},
            {"deformers", listOf(ObjectRef::DeformerKind, rig.deformers)},
            {"meshes", listOf(ObjectRef::MeshKind, rig.meshes)},
            {"glues", std::move(glues)},
            {"expressions", std::move(expressions)}};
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

Json simulationsJson(const Document &document)
{
    const Setup &setup = document.generators->simulation;
    Json json{{"simulations", Json::array()}, {"colliders", Json::array()}, {"wind", toJson(setup.wind)}};
    for (const Piece &piece : setup.pieces)
        json["simulations"].push_back(pieceJson(document, piece));
    for (const Collider &collider : setup.colliders)
        json["colliders"].push_back(toJson(collider));
    return json;
}

} // namespace furiko
