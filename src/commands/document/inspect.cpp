#include "furiko/commands/file_commands.h"

#include "furiko/document/expressions.h"
#include "furiko/document/group_edits.h"
#include "furiko/document/kinds.h"
#include "furiko/document/vts.h"
#include "furiko/model/motion.h"
#include "running/command_fields.h"

namespace furiko {
namespace {

Json layersJson(const Generators &generators)
{
    Json layers = Json::array();
    for (const SourceLayer &layer : generators.layers)
        layers.push_back({{"mesh", layer.mesh},
                          {"path", layer.path},
                          {"role", roleNames[static_cast<int>(layer.role)]},
                          {"side", layerSideNames[static_cast<int>(layer.side)]},
                          {"travel", toJson(layer.travel)}});
    Json json{{"art", toUtf8(generators.art)},
              {"density", toJson(generators.density)},
              {"layers", std::move(layers)}};
    for (const FaceField &field : faceFields)
        json[field.name] = toJson(generators.face.*field.member);
    return json;
}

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
             {"pose",
              field::write(namedPose(*document.parameters, poseOf(*expression, *document.parameters)), {})}});
    return {{"parts", listOf(ObjectRef::PartKind, rig.parts)},
            {"deformers", listOf(ObjectRef::DeformerKind, rig.deformers)},
            {"meshes", listOf(ObjectRef::MeshKind, rig.meshes)},
            {"glues", std::move(glues)},
            {"expressions", std::move(expressions)}};
}

Json physicsJson(const Document &document)
{
    Json json{{"fps", toJson(document.fps)},
              {"parameters", toJson(document.parameters->list())},
              {"groups", Json::array()},
              {"takes", Json::array()},
              {"revisions", Json::array()}};
    json["groups"] = groupsJson(document, document.keys());
    for (const Region &region : document.delivery->regions)
        json["regions"].push_back(
            {{"name", region.name}, {"centre", toJson(region.centre)}, {"radii", toJson(region.radii)}});
    for (const Shared<Take> &take : document.takes)
        json["takes"].push_back({{"name", take->name}, {"duration", toJson(take->duration)}});
    for (const Shared<Revision> &revision : document.revisions)
        json["revisions"].push_back({{"name", revision->name}});
    return json;
}

Json motionsJson(const Document &document)
{
    Json list = Json::array();
    const auto add = [&](const std::vector<Shared<Motion>> &motions, const char *source) {
        for (int number = 1; const Shared<Motion> &motion : motions) {
            list.push_back({{"name", motion->name},
                            {"source", source},
                            {"number", number++},
                            {"duration", toJson(motion->duration)},
                            {"loop", motion->loops},
                            {"curves", motion->curves.size()}});
            if (motion->group)
                list.back()["group"] = *motion->group;
        }
    };
    if (document.loadedModel())
        add(document.loadedModel()->motions, "model");
    add(document.takes, "project");
    return list;
}

Json simulationsJson(const Document &document)
{
    const Setup &setup = document.generators->simulation;
    Json json{
        {"simulations", Json::array()}, {"colliders", toJson(setup.colliders)}, {"wind", toJson(setup.wind)}};
    for (const Piece &piece : setup.pieces)
        json["simulations"].push_back(pieceJson(document, piece));
    return json;
}

Json vtsJson(const Document &document)
{
    const VtsSettings settings = vtsOf(document);
    Json json{{"file", document.modelSource() ? document.modelSource()->vtsFile : ""},
              {"fps", toJson(settings.fps.value_or(document.fps))},
              {"strength", toJson(settings.strength)},
              {"multipliers", field::write(settings.strengths, {})},
              {"idle_animation", settings.idleAnimation},
              {"mappings", toJson(*settings.mappings)},
              {"hotkeys", Json::array()}};
    for (const VtsSettings::Hotkey &hotkey : settings.hotkeys)
        json["hotkeys"].push_back({{"name", hotkey.name}, {"action", hotkey.action}, {"file", hotkey.file}});
    if (const std::optional<Phrase> summary = vtsDifferencesOf(document).summary)
        json["differences"] = describe(*summary);
    return json;
}

/// docs/command-line.md promises these shapes.
Json scopeJson(const Document &document, Inspect::Scope scope)
{
    switch (scope) {
    case Inspect::Parameters:
        return {{"parameters", toJson(document.parameters->list())}};
    case Inspect::Objects:
        return rigJson(document);
    case Inspect::Swings:
        return {{"swings", toJson(document.generators->swings)}};
    case Inspect::Skeletons:
        return {{"skeletons", toJson(document.generators->skeletons)}};
    case Inspect::Simulations:
        return simulationsJson(document);
    case Inspect::Motions:
        return {{"motions", motionsJson(document)}};
    case Inspect::Layers:
        return layersJson(*document.generators);
    default:
        return scope == Inspect::Vts ? vtsJson(document) : physicsJson(document);
    }
}

Json groupJson(const Document &document, const Status &statuses, int index, GroupKind kind)
{
    const GroupEntry &entry = *document.groups[index];
    const GroupStatus &status = statuses[index];
    const Group &group = *entry.group;
    Json json{{"id", group.id},
              {"name", group.name},
              {"origin", originName(entry.origin)},
              {"enabled", entry.enabled},
              {"active", status.isActive()}};
    if (status.state == GroupState::Invalid)
        json["issue"] = describe(*status.issue);
    else if (status.isActive() && status.issue)
        json["warning"] = describe(*status.issue);
    if (status.replacedBy)
        json["replaced_by"] = document.find(*status.replacedBy)->group->id;
    json["modified"] = entry.isModified();
    json["free_wiring"] = entry.freeWiring;
    json["kind"] = groupKindNames[static_cast<int>(kind)];
    json["locked"] = entry.isLocked;
    if (const auto &[amount, speed, bounce] = entry.adjusted; entry.adjusted != Adjustment())
        json["adjusted"] = {{"amount", measuredJson(amount)},
                            {"speed", measuredJson(speed)},
                            {"bounce", measuredJson(bounce)}};
    if (!entry.folder.empty())
        json["folder"] = entry.folder;
    if (entry.family) {
        json["family"] = {{"master", document.find(entry.family->master)->group->id},
                          {"overrides", Json::array()}};
        for (std::size_t i = 0; i < segmentFieldNames.size(); ++i) {
            if (entry.family->overrides[i])
                json["family"]["overrides"].push_back(segmentFieldNames[i]);
        }
    }
    json["inputs"] = toJson(group.inputs);
    json["outputs"] = toJson(group.outputs);
    json["segments"] = toJson(group.segments);
    json["normalization"] = toJson(group.position, group.angle);
    return json;
}

} // namespace

Json groupsJson(const Document &document, GroupKeys keys)
{
    const Status status(document);
    const std::vector<GroupKind> kinds = kindsOf(document);
    return mapped(keys, [&](GroupKey key) {
        const int index = *document.indexOf(key);
        return groupJson(document, status, index, kinds[index]);
    });
}

void Inspect::define(CommandFields &fields)
{
    const auto listReport = [](FieldList &result, Scope &shown) {
        result.computed<float>("fps");
        for (const char *name :
             {"parameters", "groups", "takes", "revisions", "regions", "parts", "deformers", "meshes",
              "swings", "skeletons", "simulations", "colliders", "layers", "glues", "expressions", "motions"})
            result.computed<std::vector<AnyObject>>(name);
        result.computed<AnyObject>("", [&] { return scopeJson(result.document(), shown); });
    };
    fields.declare(this, "inspect", FURIKO_TEXT("Inspect"), Reads,
                   "Show the open document: its physics groups in evaluation order with the frame rate (0 is "
                   "Unlimited) and its takes, or another scope.",
                   listReport);
    fields("scope", scope, "By default physics")
        .oneOf({"physics", "parameters", "rig", "swings", "skeletons", "simulations", "layers", "vts",
                "motions"});
}

Result<Change> Inspect::run(const Call &, Scope &shown) const
{
    shown = scope; // The document itself is all that there is to report.
    return {};
}

} // namespace furiko
