#include "cubism/cmo3/cmo3_model.h"
#include "furiko/core/text.h"

#include <pugixml.hpp>
#include <set>
#include <unordered_map>

namespace furiko {

namespace {

constexpr Message badModelXml{Severity::Error, "syntax", FURIKO_TEXT("this is not valid XML: %1")};
constexpr Message fieldMissing{Severity::Error, "missing-field",
                               FURIKO_TEXT("the required field %1 is missing")};
constexpr Message badFieldValue{Severity::Error, "bad-value",
                                FURIKO_TEXT("the value %1 is not allowed here")};
constexpr Message danglingReference{Severity::Error, "bad-reference",
                                    FURIKO_TEXT("it refers to %1, which the project does not have")};
constexpr Message listTooLong{Severity::Error, "too-many",
                              FURIKO_TEXT("too many entries: %1; the limit is %2")};

struct XmlSource {
    const std::filesystem::path &file;
    std::unordered_map<std::string_view, pugi::xml_node> pool;
    std::set<pugi::xml_node> seen;
};

/// Refers to an XML object, wherever it is pooled. An element's name is its type, and its "xs.n" its field.
class Object
{
public:
    Object(XmlSource &source, pugi::xml_node node, std::string path)
        : m_source(&source)
        , m_node(node)
        , m_path(std::move(path))
    {
        source.seen.insert(node);
        if (const pugi::xml_attribute reference = node.attribute("xs.ref")) {
            const auto pooled = source.pool.find(reference.value());
            if (pooled == source.pool.end())
                fail(danglingReference, {reference.value()});
            m_node = pooled->second;
        }
    }

    /// Returns the field if it is present, even if it is null.
    std::optional<Object> find(const char *field) const
    {
        const pugi::xml_node child = m_node.find_child_by_attribute("xs.n", field);
        return child ? std::optional(Object(*m_source, child, m_path.empty() ? field : m_path + '.' + field))
                     : std::nullopt;
    }

    Object operator[](const char *field) const
    {
        const std::optional<Object> found = find(field);
        if (!found)
            fail(fieldMissing, {field});
        return *found;
    }

    std::vector<Object> items(int limit) const
    {
        if (const auto count = std::distance(m_node.begin(), m_node.end()); count > limit)
            fail(listTooLong, {std::to_string(count), std::to_string(limit)});
        std::vector<Object> list;
        for (const pugi::xml_node child : m_node) {
            if (child.type() == pugi::node_element)
                list.emplace_back(*m_source, child, m_path + '[' + std::to_string(list.size()) + ']');
        }
        return list;
    }

    bool isNull() const { return m_node.name() == std::string_view("null"); }
    std::string text() const { return m_node.text().get(); }
    std::string attribute(const char *name) const { return m_node.attribute(name).value(); }
    bool boolean() const { return trimmed(text()) == "true"; }
    Vec2 vector() const { return {(*this)["x"].number(), (*this)["y"].number()}; }
    Cmo3Model::Guid guid() const { return {attribute("uuid"), attribute("note")}; }

    float number(double least = -3e38, double most = 3e38) const
    {
        const std::optional<double> value = parseNumber(text());
        if (!value || *value < least || *value > most)
            fail(badFieldValue, {text().substr(0, 40)});
        return static_cast<float>(*value);
    }

    Channel channel() const
    {
        const auto name = std::ranges::find(cmo3ChannelNames, attribute("v"));
        if (name == cmo3ChannelNames.end())
            fail(badFieldValue, {attribute("v").substr(0, 40)});
        return static_cast<Channel>(name - cmo3ChannelNames.begin());
    }

    /// Returns a field that has not been read, if there is one.
    std::optional<Place> unreadField() const
    {
        for (const pugi::xml_node child : m_node) {
            if (child.type() == pugi::node_element && !m_source->seen.contains(child))
                return Place{m_source->file, 0, m_path + '.' + child.attribute("xs.n").value()};
        }
        return std::nullopt;
    }

    [[noreturn]] void fail(const Message &message, std::vector<std::string> arguments) const
    {
        throw Error({message, std::move(arguments), {m_source->file, 0, m_path}});
    }

private:
    XmlSource *m_source;
    pugi::xml_node m_node;
    std::string m_path;
};

class ModelReader
{
public:
    explicit ModelReader(Cmo3Model &model)
        : m_model(model)
    {}

    void readParameters(const Object &list)
    {
        constexpr int mostParameters = 100'000;
        std::vector<Parameter> parameters;
        for (const Object &item : list.items(mostParameters)) {
            const float minimum = item["minValue"].number();
            const Parameter &parameter = parameters.emplace_back(
                Parameter{item["id"].attribute("idstr"), minimum, item["maxValue"].number(minimum),
                          item["defaultValue"].number(), item["name"].text()});
            m_model.parameterGuids.emplace(parameter.id, item["guid"].guid());
            m_parameterIds.emplace(item["guid"].guid().uuid, parameter.id);
        }
        m_model.content.parameters = ParameterTable(std::move(parameters));
    }

    void readPhysics(const Object &set)
    {
        for (const Object &item : set["_sourceCubismPhysics"].items(limits::groups))
            readGroup(item);
        if (const std::optional<Object> selected = set.find("selectedCubismPhysics"))
            m_model.selected = selected->guid();
        const std::optional<Object> fps = set.find("settingFPS");
        m_model.hasFpsField = fps.has_value();
        m_model.content.physics.fps = fps && !fps->isNull() ? fps->number(0, limits::fps) : unlimitedFps;
        finish(set);
    }

private:
    void finish(const Object &object)
    {
        if (!m_model.unknownField)
            m_model.unknownField = object.unreadField();
    }

    std::string parameterOf(const Object &guid) const
    {
        const auto found = m_parameterIds.find(guid.guid().uuid);
        if (found == m_parameterIds.end())
            guid.fail(danglingReference, {guid.guid().uuid.substr(0, 40)});
        return found->second;
    }

    void readGroup(const Object &source)
    {
        Group &group = m_model.content.physics.groups.emplace_back(
            Group{source["id"].attribute("idstr"), source["name"].text()});
        Cmo3Model::Guids &guids = m_model.guids.emplace_back(Cmo3Model::Guids{source["guid"].guid()});
        for (const Object &item : source["inputs"].items(limits::wires)) {
            group.inputs.push_back({parameterOf(item["source"]), item["weight"].number(),
                                    item["type"].channel(), item["isReverse"].boolean()});
            guids.inputs.push_back(item["guid"].guid());
            for (const char *unused : {"angleScale", "translationScale"})
                item.find(unused);
            finish(item);
        }
        for (const Object &item : source["outputs"].items(limits::wires)) {
            const Channel type = item["type"].channel();
            const Vec2 shift = item["translationScale"].vector();
            const std::array scales{shift.x, shift.y, item["angleScale"].number()};
            group.outputs.push_back(
                {parameterOf(item["destination"]), static_cast<int>(item["vertexIndex"].number(-1e6, 1e6)),
                 scales[static_cast<int>(type)], item["weight"].number(), type, item["isReverse"].boolean()});
            guids.outputs.push_back(item["guid"].guid());
            finish(item);
        }
        for (const Object &item : source["vertices"].items(limits::segments + 1)) {
            Segment &segment = guids.vertices.empty() ? group.root : group.segments.emplace_back();
            segment = {item["radius"].number(), item["mobility"].number(), item["delay"].number(),
                       item["acceleration"].number(), item["position"].vector()};
            guids.vertices.push_back(item["guid"].guid());
            finish(item);
        }
        for (const Cmo3Bound &bound : cmo3Bounds)
            group.*bound.range.*bound.value = source[bound.name].number();
        finish(source);
    }

    Cmo3Model &m_model;
    std::unordered_map<std::string, std::string> m_parameterIds; ///< The keys are uuids.
};

} // namespace

Cmo3Model::Cmo3Model(std::string_view xml, const std::filesystem::path &file)
{
    pugi::xml_document document;
    const pugi::xml_parse_result parsed = document.load_buffer(
        xml.data(), xml.size(), pugi::parse_default | pugi::parse_ws_pcdata_single, pugi::encoding_utf8);
    if (!parsed)
        throw Error({badModelXml, {parsed.description()}, {file, 0, "main.xml"}});

    XmlSource source{file};
    for (const pugi::xml_node shared : document.child("root").child("shared")) {
        source.pool.emplace(shared.attribute("xs.id").value(), shared);
        if (const pugi::xml_attribute uuid = shared.attribute("uuid"))
            pool.emplace(std::pair(shared.name(), uuid.value()), shared.attribute("xs.id").value());
    }
    const Object model(source, document.child("root").child("main").child("CModelSource"), {});
    ModelReader reader(*this);
    reader.readParameters(model["parameterSourceSet"]["_sources"]);
    reader.readPhysics(model["physicsSettingsSourceSet"]);
}

Cmo3 readCmo3(std::string_view bytes, const std::filesystem::path &file)
{
    return Cmo3Model(Cmo3Archive(bytes, file).xml(), file).content;
}

} // namespace furiko
