#include "support/random_commands.h"

#include "furiko/document/vts.h"

#include "furiko/model/motion.h"
#include <algorithm>
#include <array>

namespace furiko::test {

namespace {

class ArgumentMaker
{
public:
    ArgumentMaker(const Command &command, const Document &document, Random &random)
        : m_command(command)
        , m_document(document)
        , m_random(random)
    {}

    nlohmann::json valueFor(const std::string &key, const Json &schema)
    {
        const std::string type =
            m_random.oneIn(60) || !schema["type"].is_string() ? "string" : schema["type"].get<std::string>();
        if (type == "string")
            return schema.contains("enum") ? m_random.pick(schema["enum"]).get<std::string>() : wordFor(key);
        if (type == "boolean")
            return m_random.oneIn(2);
        if (type == "number" || type == "integer")
            return m_random.pick(std::array{0.0, 1.0, 1.0, 1.0, 2.0, 0.5, 0.1, -3.0, 50.0, 1e30});
        if (type == "array") {
            nlohmann::json items = nlohmann::json::array();
            for (int i = m_random.oneIn(10) ? 0 : 1 + m_random.below(2); i > 0; --i)
                items.push_back(valueFor(key, schema["items"]));
            return items;
        }
        if (key == "object" || key == "objects")
            return someObject();
        if (key == "values" && m_command.name == "motion_key")
            return {{idFrom(m_document.parameters->list()), m_random.between(-1, 1)}};
        nlohmann::json value = nlohmann::json::object();
        const Json members = schema.value("properties", Json::object());
        for (const auto &[name, member] : members.items()) {
            if (std::ranges::count(schema.value("required", Json::array()), Json(name)) > 0
                || m_random.oneIn(name == "motion"                       ? 1
                                  : m_command.name.starts_with("motion") ? 10
                                                                         : 5))
                value[name] = valueFor(name, member);
        }
        return value;
    }

private:
    const Rig &rig() const { return *m_document.loadedModel()->rig; }

    std::string idFrom(const auto &items)
    {
        if (items.empty())
            return "None";
        const auto &item = m_random.pick(items);
        if constexpr (requires { item.id; })
            return item.id;
        else
            return item->id;
    }

    nlohmann::json someObject()
    {
        const int roll = m_random.below(6);
        if (roll == 0)
            return {{"kind", "part"}, {"id", idFrom(rig().parts)}};
        if (roll < 3)
            return {{"kind", "deformer"}, {"id", idFrom(rig().deformers)}};
        return {{"kind", "mesh"}, {"id", idFrom(rig().meshes)}};
    }

    std::string wordFor(const std::string &key)
    {
        const Generators &generators = *m_document.generators;
        const auto isFor = [&](std::string_view family) { return m_command.name.starts_with(family); };
        if (m_random.oneIn(12) || key == "name" || key == "new_id")
            return m_random.pick(std::array{"", "New", "Other", "ParamNew", "ParamAngleX", "髪 <b>\"%1\""});
        if (key == "parameter" || key == "curves" || key == "onto" || isFor("parameter") || isFor("recipe"))
            return idFrom(m_document.parameters->list());
        if (key == "meshes" || key == "mask")
            return idFrom(rig().meshes);
        if (key == "deformer")
            return idFrom(rig().deformers);
        if (key == "part")
            return idFrom(rig().parts);
        if (key == "motion" && !m_document.loadedModel()->motions.empty() && !m_random.oneIn(3))
            return m_random.pick(m_document.loadedModel()->motions)->name;
        if (key == "take" || key == "motion")
            return m_document.takes.empty() ? "None" : m_random.pick(m_document.takes)->name;
        if (isFor("swing"))
            return idFrom(generators.swings);
        if (isFor("skeleton"))
            return idFrom(generators.skeletons);
        if (isFor("simulation"))
            return isFor("simulation_collider") == (key == "id") ? idFrom(generators.simulation.colliders)
                                                                 : idFrom(generators.simulation.pieces);
        return "#" + std::to_string(1 + m_random.below(m_document.groupCount() + 1));
    }

    const Command &m_command;
    const Document &m_document;
    Random &m_random;
};

} // namespace

nlohmann::json randomArguments(const Command &command, const Document &document, Random &random)
{
    return ArgumentMaker(command, document, random).valueFor({}, inputSchemaOf(command));
}

std::vector<std::string> danglingReferences(const Document &document)
{
    const Model &model = *document.loadedModel();
    const Generators &generators = *document.generators;
    std::vector<std::string> dangling;
    const auto need = [&](bool exists, const char *where, const std::string &id) {
        if (!exists)
            dangling.push_back(where + (" names " + id));
    };
    const auto parameters = [&](const char *where, const std::vector<std::string> &ids) {
        for (const std::string &id : ids)
            need(document.parameters->contains(id), where, id);
    };
    const auto objects = [&](const char *where, ObjectRef::Kind kind, const std::vector<std::string> &ids) {
        for (const std::string &id : ids)
            need(indexOf(*model.rig, {kind, id}).has_value(), where, id);
    };
    const auto curves = [&](const char *where, const Motion &motion) {
        for (const Curve &curve : motion.curves)
            need(curve.target != Curve::Target::Parameter || document.parameters->contains(curve.id), where,
                 curve.id);
    };

    need(*document.parameters == model.rig->parameterTable(), "the table", "other parameters than the rig");
    for (const Shared<GroupEntry> &entry : document.groups) {
        parameters("a group", entry->group->parameters());
        parameters("a generated group", entry->generated.value_or(Group())->parameters());
    }
    for (const VtsSettings settings = vtsOf(document); const Mapping &mapping : *settings.mappings)
        parameters("a mapping", {mapping.output});
    for (const Shared<Revision> &revision : document.revisions) {
        for (const Shared<GroupEntry> &entry : revision->groups)
            parameters("a revision", entry->group->parameters());
    }
    for (const Shared<Take> &take : document.takes)
        curves("a take", *take);
    for (const Shared<Motion> &motion : model.motions)
        curves("a motion", *motion);
    for (const Shared<Expression> &expression : model.expressions) {
        for (const Expression::Change &change : expression->changes)
            parameters("an expression", {change.parameter});
    }
    parameters("EyeBlink", model.eyeBlink);
    parameters("LipSync", model.lipSync);
    for (const HitArea &area : model.hitAreas)
        objects("a hit area", ObjectRef::MeshKind, {area.mesh});

    for (const SourceLayer &layer : generators.layers)
        objects("a layer", ObjectRef::MeshKind, {layer.mesh});
    for (const Swing &swing : generators.swings) {
        objects("a swing", ObjectRef::DeformerKind, swing.warps);
        for (const ObjectRef &object : swing.objects)
            objects("a swing", object.kind, {object.id});
    }
    for (const Skeleton &skeleton : generators.skeletons)
        objects("a skeleton", ObjectRef::MeshKind, skeleton.meshes);
    for (const Piece &piece : generators.simulation.pieces) {
        objects("a piece", ObjectRef::MeshKind, piece.meshes);
        for (const std::string &id : piece.ignored)
            need(generators.simulation.collider(id), "a piece", id);
    }
    for (const Collider &collider : generators.simulation.colliders) {
        if (collider.anchor)
            objects("a collider", collider.anchor->kind, {collider.anchor->id});
        for (const std::string &id : collider.ignored)
            need(generators.simulation.piece(id), "a collider", id);
    }
    for (const Bake &bake : generators.bakes) {
        need(generators.simulation.piece(bake.piece), "a bake", bake.piece);
        parameters("a bake", bake.allParameters());
        parameters("a bake", bake.inputs);
    }
    return dangling;
}

} // namespace furiko::test
