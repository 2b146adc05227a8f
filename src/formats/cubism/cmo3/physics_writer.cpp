// The physics element is written anew and spliced into the text, so that all else stays byte for byte.

#include "cubism/cmo3/project_physics.h"
#include "furiko/core/text.h"

#include <set>
#include <utility>

namespace furiko::cmo3 {

namespace {

constexpr Message wouldLoseField{
    Severity::Error, "unsupported",
    FURIKO_TEXT("Furiko does not know this field of the physics, and would lose it")};
constexpr Message parameterNotInProject{
    Severity::Error, "missing-parameter",
    FURIKO_TEXT(
        "it has no parameter %1, which “%2” uses; add that in Cubism Editor, or switch the group off")};
constexpr Message typeNotInEditor{
    Severity::Error, "unsupported",
    FURIKO_TEXT(
        "“%1” has an input of type Y or an output that is not an angle, which Cubism Editor does not have")};
constexpr Message rateNotWhole{Severity::Error, "unsupported",
                               FURIKO_TEXT("it takes only a whole frame rate, not %1")};
constexpr Message rateAdded{
    Severity::Notice, "cmo3-rate-added",
    FURIKO_TEXT(
        "the project stored no frame rate; the copy does, so open it in Cubism Editor 4.1.02 or later")};

/// Returns each group's index in the project, if it is there. Ids do not help, as exports renumber groups.
std::vector<std::optional<int>> matchGroups(std::span<const Group> groups, std::span<const Group> old)
{
    using Likeness = bool (*)(const Group &, const Group &);
    constexpr std::array<Likeness, 3> tests{
        [](const Group &a, const Group &b) { return a.id == b.id && a.name == b.name; },
        [](const Group &a, const Group &b) {
            return std::ranges::any_of(a.outputs,
                                       [&](const Output &output) { return b.drives(output.parameter); });
        },
        [](const Group &a, const Group &b) { return a.name == b.name; }};
    std::vector<std::optional<int>> places(groups.size());
    std::vector<bool> isTaken(old.size());
    for (const Likeness isLike : tests) {
        for (std::size_t i = 0; i < groups.size(); ++i) {
            for (int place = 0; place < std::ssize(old) && !places[i]; ++place) {
                if (!isTaken[place] && isLike(groups[i], old[place])) {
                    places[i] = place;
                    isTaken[place] = true;
                }
            }
        }
    }
    return places;
}

class PhysicsWriter : public XmlText
{
public:
    PhysicsWriter(const Xml &xml, const ProjectPhysics &project)
        : XmlText(xml)
        , m_project(project)
        , m_file(xml.file())
    {}

    void writeSet(PhysicsSet &physics)
    {
        const std::vector<Group> &old = m_project.physics.groups;
        const std::vector<std::optional<int>> places = matchGroups(physics.groups, old);
        std::set<std::string> ids;
        std::ranges::transform(old, std::inserter(ids, ids.end()), &Group::id);
        std::optional<Guid> selected;
        int last = 0;

        objects("_sourceCubismPhysics", "CPhysicsSettingsSource", physics.groups.size(), [&](std::size_t i) {
            Group &group = physics.groups[i];
            ProjectPhysics::Guids guids =
                places[i] ? m_project.guids[*places[i]] : ProjectPhysics::Guids{Guid::fresh()};
            group.id = places[i] ? old[*places[i]].id : "";
            while (!places[i] && (group.id.empty() || ids.contains(group.id)))
                group.id = "PhysicsSetting" + std::to_string(++last);
            group.name = printableName(group.name);
            if (guids.group.uuid == m_project.selected.uuid || !selected)
                selected = guids.group.uuid == m_project.selected.uuid ? m_project.selected : guids.group;
            writeGroup(group, places[i] ? old[*places[i]] : Group(), std::move(guids));
        });
        selected ? guid("CPhysicsSettingsGuid", "selectedCubismPhysics", *selected)
                 : empty("null", "selectedCubismPhysics");
        if (physics.fps != unlimitedFps)
            scalar("i", "settingFPS", formatNumber(physics.fps));
        else if (m_project.hasFpsField)
            empty("null", "settingFPS");
    }

private:
    void vector(Text field, Vec2 value)
    {
        element("GVector2", field, [&] { number("x", value.x).number("y", value.y); });
    }

    void objects(Text field, Text type, std::size_t count, const std::function<void(std::size_t)> &fill)
    {
        list("carray_list", field, count, [&](std::size_t i) { element(type, {}, [&] { fill(i); }); });
    }

    /// Writes a wire's guid and parameter. It reuses the guid of an unused wire in `old` on that parameter.
    template <typename Wire>
    void beginWire(const Wire &wire, const char *field, const Group &group, const std::vector<Wire> &old,
                   std::vector<Guid> &guids)
    {
        const auto parameter = m_project.parameterGuids.find(wire.parameter);
        if (parameter == m_project.parameterGuids.end())
            throw Error({parameterNotInProject, {wire.parameter, group.label()}, {m_file}});
        if (wire.type == Channel::Y || (std::is_same_v<Wire, Output> && wire.type != Channel::Angle))
            throw Error({typeNotInEditor, {group.label()}, {m_file}});
        std::size_t twin = 0;
        while (twin < old.size() && (old[twin].parameter != wire.parameter || guids[twin].uuid.empty()))
            ++twin;
        guid("CPhysicsDataGuid", "guid", twin < old.size() ? std::exchange(guids[twin], {}) : Guid::fresh());
        guid("CParameterGuid", field, parameter->second);
    }

    void endWire(const auto &wire)
    {
        number("weight", wire.weight);
        choice("CPhysicsSourceType", "type", channelNames[static_cast<int>(wire.type)]);
        boolean("isReverse", wire.reflect);
    }

    void writeGroup(const Group &group, const Group &old, ProjectPhysics::Guids guids)
    {
        string("name", group.name);
        guid("CPhysicsSettingsGuid", "guid", guids.group);
        empty("CPhysicsSettingId", "id", attribute("idstr", group.id));
        objects("inputs", "CPhysicsInput", group.inputs.size(), [&](std::size_t i) {
            beginWire(group.inputs[i], "source", group, old.inputs, guids.inputs);
            number("angleScale", 0);
            vector("translationScale", {});
            endWire(group.inputs[i]);
        });
        objects("outputs", "CPhysicsOutput", group.outputs.size(), [&](std::size_t i) {
            beginWire(group.outputs[i], "destination", group, old.outputs, guids.outputs);
            integer("vertexIndex", group.outputs[i].vertex);
            vector("translationScale", {});
            number("angleScale", group.outputs[i].scale);
            endWire(group.outputs[i]);
        });
        objects("vertices", "CPhysicsVertex", group.segments.size() + 1, [&](std::size_t i) {
            const Segment &segment = i == 0 ? group.root : group.segments[i - 1];
            guid("CPhysicsDataGuid", "guid", i < guids.vertices.size() ? guids.vertices[i] : Guid::fresh());
            vector("position", segment.position);
            number("mobility", segment.mobility).number("delay", segment.delay);
            number("acceleration", segment.acceleration).number("radius", segment.length);
        });
        for (const Bound &bound : bounds)
            number(bound.name, group.*bound.range.*bound.value);
    }

    const ProjectPhysics &m_project;
    const std::filesystem::path &m_file;
};

} // namespace

std::string withPhysics(const Xml &xml, PhysicsSet &physics, Diagnostics &notes)
{
    const ProjectPhysics project(xml);
    if (physics.groups.empty() && project.physics == PhysicsSet{.fps = unlimitedFps})
        physics = project.physics; // Nobody has chosen the rate that a document without groups has.
    if (physics == project.physics)
        return xml.text();
    if (project.unknownField)
        throw Error({wouldLoseField, {}, *project.unknownField});
    if (physics.fps != std::trunc(physics.fps))
        throw Error({rateNotWhole, {formatNumber(physics.fps)}, {xml.file()}});
    if (!project.hasFpsField && physics.fps != unlimitedFps)
        notes.push_back({rateAdded});

    PhysicsWriter writer(xml, project);
    writer.element("CPhysicsSettingsSourceSet", "physicsSettingsSourceSet",
                   [&] { writer.writeSet(physics); });
    XmlPatch patch(xml);
    patch.replace(xml.model()["physicsSettingsSourceSet"].site(), writer);
    return patch.apply();
}

} // namespace furiko::cmo3
