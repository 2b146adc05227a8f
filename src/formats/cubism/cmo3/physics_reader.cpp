#include "cubism/cmo3/project_physics.h"
#include "furiko/core/result.h"

namespace furiko::cmo3 {
namespace {

constexpr Message wireLeftOut{Severity::Warning, "cmo3-left-out",
                              FURIKO_TEXT("an input or an output of “%1” is left out")};

class PhysicsReader
{
public:
    explicit PhysicsReader(ProjectPhysics &project)
        : m_project(project)
    {}

    void readParameters(const Object &list)
    {
        std::vector<Parameter> parameters;
        for (const Object &item : list.items()) {
            const float minimum = item["minValue"].number();
            const Parameter &parameter =
                parameters.emplace_back(Parameter{item.id(), minimum, item["maxValue"].number(minimum),
                                                  item["defaultValue"].number(), item.textOf("name")});
            m_project.parameterGuids.emplace(parameter.id, Guid::of(item["guid"]));
            m_parameterIds.emplace(item["guid"].uuid(), parameter.id);
        }
        m_project.parameters = ParameterTable(std::move(parameters));
    }

    void readPhysics(const Object &set)
    {
        for (const Object &item : field(set, "_sourceCubismPhysics").items(limits::groups))
            readGroup(item);
        if (const std::optional<Object> selected = optionalField(set, "selectedCubismPhysics"))
            m_project.selected = Guid::of(*selected);
        const std::optional<Object> fps = optionalField(set, "settingFPS");
        m_project.hasFpsField = fps.has_value();
        m_project.physics.fps = fps && fps->type() != "null" ? fps->number(0, limits::fps) : unlimitedFps;
        finish(set);
    }

private:
    Object field(const Object &object, const char *name)
    {
        m_known.insert(object[name].site());
        return object[name];
    }

    std::optional<Object> optionalField(const Object &object, const char *name)
    {
        return object.findEvenNull(name) ? std::optional(field(object, name)) : std::nullopt;
    }

    void finish(const Object &object)
    {
        for (const Object &own : object.items()) {
            if (!m_project.unknownField && !m_known.contains(own.site()))
                m_project.unknownField = own.place();
        }
    }

    static Vec2 vectorOf(const Object &vector) { return {vector["x"].number(), vector["y"].number()}; }

    Channel channelOf(const Object &wire)
    {
        return static_cast<Channel>(field(wire, "type").choice(channelNames));
    }

    std::string parameterOf(const Object &guid) const
    {
        const auto found = m_parameterIds.find(guid.uuid());
        if (found == m_parameterIds.end())
            guid.fail(danglingReference, {std::string(guid.uuid().substr(0, 40))});
        return found->second;
    }

    /// Such a wire is left out, and writing other physics would lose it.
    bool isDangling(const Object &wire, const char *parameter, const Group &group)
    {
        const Result<std::string> id = attempt<std::string>([&] { return parameterOf(wire[parameter]); });
        if (!id) {
            m_project.notes.push_back({wireLeftOut, {group.label()}, {}, {id.error()}});
            m_project.unknownField = id.error().place;
        }
        return !id;
    }

    void readGroup(const Object &source)
    {
        Group &group = m_project.physics.groups.emplace_back(
            Group{std::string(field(source, "id").attribute("idstr")), field(source, "name").text()});
        ProjectPhysics::Guids &guids =
            m_project.guids.emplace_back(ProjectPhysics::Guids{Guid::of(field(source, "guid"))});
        for (const Object &item : field(source, "inputs").items(limits::wires)) {
            if (isDangling(item, "source", group))
                continue;
            group.inputs.push_back({parameterOf(field(item, "source")), field(item, "weight").number(),
                                    channelOf(item), field(item, "isReverse").boolean()});
            guids.inputs.push_back(Guid::of(field(item, "guid")));
            for (const char *unused : {"angleScale", "translationScale"})
                optionalField(item, unused);
            finish(item);
        }
        for (const Object &item : field(source, "outputs").items(limits::wires)) {
            if (isDangling(item, "destination", group))
                continue;
            const Channel type = channelOf(item);
            const Vec2 shift = vectorOf(field(item, "translationScale"));
            const std::array scales{shift.x, shift.y, field(item, "angleScale").number()};
            group.outputs.push_back({parameterOf(field(item, "destination")),
                                     static_cast<int>(field(item, "vertexIndex").number(-1e6, 1e6)),
                                     scales[static_cast<int>(type)], field(item, "weight").number(), type,
                                     field(item, "isReverse").boolean()});
            guids.outputs.push_back(Guid::of(field(item, "guid")));
            finish(item);
        }
        for (const Object &item : field(source, "vertices").items(limits::segments + 1)) {
            Segment &segment = guids.vertices.empty() ? group.root : group.segments.emplace_back();
            segment = {field(item, "radius").number(), field(item, "mobility").number(),
                       field(item, "delay").number(), field(item, "acceleration").number(),
                       vectorOf(field(item, "position"))};
            guids.vertices.push_back(Guid::of(field(item, "guid")));
            finish(item);
        }
        for (const Bound &bound : bounds)
            group.*bound.range.*bound.value = field(source, bound.name).number();
        finish(source);
    }

    ProjectPhysics &m_project;
    std::unordered_map<std::string_view, std::string> m_parameterIds; ///< The keys are uuids.
    std::set<pugi::xml_node> m_known;
};

} // namespace

ProjectPhysics::ProjectPhysics(const Xml &xml)
{
    PhysicsReader reader(*this);
    reader.readParameters(xml.model()["parameterSourceSet"]["_sources"]);
    reader.readPhysics(xml.model()["physicsSettingsSourceSet"]);
}

} // namespace furiko::cmo3
