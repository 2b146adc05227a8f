// The physics element is written anew and spliced into the text, so that all else stays byte for byte.

#include "cubism/cmo3/cmo3_model.h"
#include "furiko/core/text.h"

#include <functional>
#include <random>
#include <set>
#include <utility>

namespace furiko {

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
constexpr Message spliceFailed{Severity::Error, "unsupported",
                               FURIKO_TEXT("its XML is laid out in a way that Furiko cannot safely change")};
constexpr Message rateAdded{
    Severity::Notice, "cmo3-rate-added",
    FURIKO_TEXT(
        "the project stored no frame rate; the copy does, so open it in Cubism Editor 4.1.02 or later")};

constexpr std::string_view lineEnd = "\r\n";

/// A control character becomes a space, as XML cannot hold most of them.
std::string printableName(std::string text)
{
    std::ranges::replace_if(text, [](unsigned char c) { return c < 0x20; }, ' ');
    return text;
}

std::string escaped(std::string_view text, bool isAttribute = false)
{
    std::string result;
    for (const char c : text)
        result += c == '&'                  ? "&amp;"
                  : c == '<'                ? "&lt;"
                  : c == '>'                ? "&gt;"
                  : c == '"' && isAttribute ? "&quot;"
                                            : std::string(1, c);
    return result;
}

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

class PhysicsWriter
{
public:
    PhysicsWriter(const Cmo3Model &model, const std::filesystem::path &file)
        : m_model(model)
        , m_file(file)
    {}

    /// Gives `physics` the ids and the names that it has in the text.
    std::string write(PhysicsSet &physics)
    {
        const std::vector<Group> &old = m_model.content.physics.groups;
        const std::vector<std::optional<int>> places = matchGroups(physics.groups, old);
        std::set<std::string> ids;
        std::ranges::transform(old, std::inserter(ids, ids.end()), &Group::id);
        std::optional<Guid> selected;
        int number = 0;

        open("CPhysicsSettingsSourceSet", "physicsSettingsSourceSet");
        list("_sourceCubismPhysics", "CPhysicsSettingsSource", physics.groups.size(), [&](std::size_t i) {
            Group &group = physics.groups[i];
            Cmo3Model::Guids guids = places[i] ? m_model.guids[*places[i]] : Cmo3Model::Guids{freshGuid()};
            group.id = places[i] ? old[*places[i]].id : "";
            while (!places[i] && (group.id.empty() || ids.contains(group.id)))
                group.id = "PhysicsSetting" + std::to_string(++number);
            group.name = printableName(group.name);
            if (guids.group.uuid == m_model.selected.uuid || !selected)
                selected = guids.group.uuid == m_model.selected.uuid ? m_model.selected : guids.group;
            writeGroup(group, places[i] ? old[*places[i]] : Group(), std::move(guids));
        });
        selected ? guid("CPhysicsSettingsGuid", "selectedCubismPhysics", *selected)
                 : empty("null", "selectedCubismPhysics");
        if (physics.fps != unlimitedFps)
            scalar("i", "settingFPS", formatNumber(physics.fps));
        else if (m_model.hasFpsField)
            empty("null", "settingFPS");
        return m_text + "</CPhysicsSettingsSourceSet>";
    }

private:
    using Guid = Cmo3Model::Guid;
    using Text = const std::string &;

    void line(Text text) { (m_text += text) += lineEnd; }
    static std::string start(Text type, Text field) { return '<' + type + " xs.n=\"" + field + '"'; }
    static std::string attribute(Text name, Text value)
    {
        return ' ' + name + "=\"" + escaped(value, true) + '"';
    }
    void open(Text type, Text field) { line(start(type, field) + '>'); }
    void empty(Text type, Text field, Text attributes = {}) { line(start(type, field) + attributes + " />"); }
    void scalar(Text type, Text field, Text value)
    {
        value.empty() ? empty(type, field)
                      : line(start(type, field) + '>' + escaped(value) + "</" + type + '>');
    }
    void number(Text field, float value)
    {
        scalar("f", field, formatNumber(value) + (value == std::trunc(value) ? ".0" : ""));
    }

    void vector(Text field, Vec2 value)
    {
        open("GVector2", field);
        number("x", value.x);
        number("y", value.y);
        line("</GVector2>");
    }

    void guid(Text type, Text field, const Guid &value)
    {
        const auto pooled = m_model.pool.find({type, value.uuid});
        empty(type, field,
              pooled != m_model.pool.end() ? attribute("xs.ref", pooled->second)
                                           : attribute("uuid", value.uuid) + attribute("note", value.note));
    }

    void list(Text field, Text type, std::size_t count, const std::function<void(std::size_t)> &writeItem)
    {
        line(start("carray_list", field) + attribute("count", std::to_string(count))
             + (count == 0 ? " />" : ">"));
        for (std::size_t i = 0; i < count; ++i) {
            line('<' + type + '>');
            writeItem(i);
            line("</" + type + '>');
        }
        if (count > 0)
            line("</carray_list>");
    }

    Guid freshGuid()
    {
        std::string uuid = "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx";
        for (char &digit : uuid) {
            if (digit == 'x' || digit == 'y')
                digit = "0123456789abcdef"[digit == 'x' ? m_random() % 16 : 8 + m_random() % 4];
        }
        return {uuid, "(no debug info)"};
    }

    /// Writes a wire's guid and parameter. It reuses the guid of an unused wire in `old` on that parameter.
    template <typename Wire>
    void beginWire(const Wire &wire, const char *field, const Group &group, const std::vector<Wire> &old,
                   std::vector<Guid> &guids)
    {
        const auto parameter = m_model.parameterGuids.find(wire.parameter);
        if (parameter == m_model.parameterGuids.end())
            throw Error({parameterNotInProject, {wire.parameter, group.label()}, {m_file}});
        if (wire.type == Channel::Y || (std::is_same_v<Wire, Output> && wire.type != Channel::Angle))
            throw Error({typeNotInEditor, {group.label()}, {m_file}});
        std::size_t twin = 0;
        while (twin < old.size() && (old[twin].parameter != wire.parameter || guids[twin].uuid.empty()))
            ++twin;
        guid("CPhysicsDataGuid", "guid", twin < old.size() ? std::exchange(guids[twin], {}) : freshGuid());
        guid("CParameterGuid", field, parameter->second);
    }

    void endWire(const auto &wire)
    {
        number("weight", wire.weight);
        empty("CPhysicsSourceType", "type",
              attribute("v", std::string(cmo3ChannelNames[static_cast<int>(wire.type)])));
        scalar("b", "isReverse", wire.reflect ? "true" : "false");
    }

    void writeGroup(const Group &group, const Group &old, Cmo3Model::Guids guids)
    {
        scalar("s", "name", group.name);
        guid("CPhysicsSettingsGuid", "guid", guids.group);
        empty("CPhysicsSettingId", "id", attribute("idstr", group.id));
        list("inputs", "CPhysicsInput", group.inputs.size(), [&](std::size_t i) {
            beginWire(group.inputs[i], "source", group, old.inputs, guids.inputs);
            number("angleScale", 0);
            vector("translationScale", {});
            endWire(group.inputs[i]);
        });
        list("outputs", "CPhysicsOutput", group.outputs.size(), [&](std::size_t i) {
            beginWire(group.outputs[i], "destination", group, old.outputs, guids.outputs);
            scalar("i", "vertexIndex", std::to_string(group.outputs[i].vertex));
            vector("translationScale", {});
            number("angleScale", group.outputs[i].scale);
            endWire(group.outputs[i]);
        });
        list("vertices", "CPhysicsVertex", group.segments.size() + 1, [&](std::size_t i) {
            const Segment &segment = i == 0 ? group.root : group.segments[i - 1];
            guid("CPhysicsDataGuid", "guid", i < guids.vertices.size() ? guids.vertices[i] : freshGuid());
            vector("position", segment.position);
            number("mobility", segment.mobility);
            number("delay", segment.delay);
            number("acceleration", segment.acceleration);
            number("radius", segment.length);
        });
        for (const Cmo3Bound &bound : cmo3Bounds)
            number(bound.name, group.*bound.range.*bound.value);
    }

    const Cmo3Model &m_model;
    const std::filesystem::path &m_file;
    std::random_device m_random;
    std::string m_text;
};

/// The Editor wants exactly one import for each class that has an element, in sorted order.
void settleImports(std::string &xml)
{
    const std::string physics = "com.live2d.cubism.doc.gameData.physics.";
    const std::string opening = "<?import ";
    for (const std::string &name : std::vector<std::string>{
             physics + "CPhysicsController$CPhysicsSourceType", physics + "CPhysicsInput",
             physics + "CPhysicsOutput", physics + "CPhysicsSettingsSource",
             physics + "CPhysicsSettingsSourceSet", physics + "CPhysicsVertex",
             "com.live2d.cubism.doc.model.id.CPhysicsSettingId", "com.live2d.graphics3d.type.GVector2",
             "com.live2d.type.CParameterGuid", "com.live2d.type.CPhysicsDataGuid",
             "com.live2d.type.CPhysicsSettingsGuid"}) {
        const std::string tag = '<' + name.substr(name.find_last_of(".$") + 1);
        const bool isUsed =
            xml.find(tag + ' ') != std::string::npos || xml.find(tag + '>') != std::string::npos;
        const std::string instruction = opening + name + "?>";
        const std::size_t root = xml.find("<root");
        if (const std::size_t at = xml.find(instruction); at < root && !isUsed) {
            xml.erase(at, xml.find('<', at + 1) - at);
        } else if (at > root && isUsed) {
            std::size_t next = xml.find(opening);
            while (next < root
                   && xml.substr(next + opening.size(), xml.find("?>", next) - next - opening.size()) < name)
                next = xml.find(opening, next + 1);
            xml.insert(std::min(next, root), instruction + std::string(lineEnd));
        }
    }
}

} // namespace

std::string cmo3WithPhysics(std::string_view bytes, const std::filesystem::path &file,
                            const PhysicsSet &wanted, Diagnostics &notes)
{
    const Cmo3Archive archive(bytes, file);
    std::string xml = archive.xml();
    const Cmo3Model model(xml, file);
    PhysicsSet physics{.fps = wanted.fps, .groups = wanted.groups}; // A project holds no forces.
    if (physics == model.content.physics)
        return std::string(bytes);
    if (model.unknownField)
        throw Error({wouldLoseField, {}, *model.unknownField});
    if (physics.fps != std::trunc(physics.fps))
        throw Error({rateNotWhole, {formatNumber(physics.fps)}, {file}});

    constexpr std::string_view opening = "<CPhysicsSettingsSourceSet xs.n=\"physicsSettingsSourceSet\">";
    constexpr std::string_view closing = "</CPhysicsSettingsSourceSet>";
    const std::size_t from = xml.find(opening);
    const std::size_t to = xml.find(closing, from);
    if (to == std::string::npos)
        throw Error({spliceFailed, {}, {file}});
    xml.replace(from, to + closing.size() - from, PhysicsWriter(model, file).write(physics));
    settleImports(xml);

    std::string result = archive.withXml(xml);
    if (readCmo3(result, file).physics != physics)
        throw Error({spliceFailed, {}, {file}});
    if (!model.hasFpsField && physics.fps != unlimitedFps)
        notes.push_back({rateAdded});
    return result;
}

} // namespace furiko
