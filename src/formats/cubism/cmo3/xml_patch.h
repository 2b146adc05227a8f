#pragma once

#include "cubism/cmo3/xml.h"

namespace furiko::cmo3 {

inline constexpr Message spliceFailed{
    Severity::Error, "unsupported",
    FURIKO_TEXT("its XML is laid out in a way that Furiko cannot safely change")};

/// Identifies an object. A guid that is new to the project has been pooled under `poolId`, or is used once.
struct Guid {
    std::string uuid; ///< It is empty if there is no guid.
    std::string note = "(no debug info)";
    std::string poolId;

    static Guid of(const Object &guid)
    {
        return {std::string(guid.uuid()), std::string(guid.attribute("note"))};
    }
    static Guid fresh();
};

/// A control character becomes a space, as XML cannot hold most of them.
std::string printableName(std::string text);
/// Spells a number as the Editor does, with a point even if it is whole.
std::string spelled(float value);

/// Builds new elements as the Editor writes them, with one on each line. An empty field makes a list's item.
class XmlText
{
public:
    using Text = std::string_view;

    explicit XmlText(const Xml &xml)
        : m_xml(&xml)
    {}

    static std::string attribute(Text name, Text value);

    XmlText &element(Text type, Text field, const std::function<void()> &fill, Text attributes = {});
    XmlText &empty(Text type, Text field, Text attributes = {});
    XmlText &scalar(Text type, Text field, Text value, Text attributes = {});
    XmlText &number(Text field, float value) { return scalar("f", field, spelled(value)); }
    XmlText &integer(Text field, int value) { return scalar("i", field, std::to_string(value)); }
    XmlText &boolean(Text field, bool value) { return scalar("b", field, value ? "true" : "false"); }
    XmlText &string(Text field, const std::string &value) { return scalar("s", field, printableName(value)); }
    XmlText &choice(Text type, Text field, Text value) { return empty(type, field, attribute("v", value)); }
    XmlText &reference(Text type, Text field, Text poolId)
    {
        return empty(type, field, attribute("xs.ref", poolId));
    }
    XmlText &guid(Text type, Text field, const Guid &value);
    XmlText &list(Text type, Text field, std::size_t count,
                  const std::function<void(std::size_t)> &writeItem);

    XmlText &append(const XmlText &other) { return m_text += other.m_text, *this; }

    const std::string &text() const { return m_text; }

private:
    void start(Text type, Text field, Text attributes);

    const Xml *m_xml;
    std::string m_text;
};

/// Collects changes, and splices them into the text, so that all else stays byte for byte.
class XmlPatch
{
public:
    explicit XmlPatch(const Xml &xml);

    XmlText text() const { return XmlText(m_xml); }
    void replace(pugi::xml_node element, const XmlText &with);
    /// `value` must need no escaping.
    void setContent(pugi::xml_node element, std::string value);
    void setAttribute(pugi::xml_node element, const char *name, std::string_view value);
    /// Adds one item to a list, before `next` or else at its end.
    void add(const Object &list, const XmlText &item, pugi::xml_node next = {});

    std::string newPoolId();
    /// Adds an object to the pool. `write` must give its element the attributes that it is handed.
    void pool(const std::string &id,
              const std::function<void(XmlText &, const std::string &attributes)> &write);
    Guid pooledGuid(std::string_view type);

    /// Returns the changed text, with the imports that its elements need. Throws Error.
    std::string apply();

private:
    struct Splice {
        std::size_t to = 0;
        std::string text;
    };
    struct Additions {
        int count = 0;
        std::string atTheEnd;
    };

    std::size_t endOf(pugi::xml_node element) const;
    std::size_t closingTagOf(pugi::xml_node element) const;

    const Xml &m_xml;
    std::multimap<std::size_t, Splice> m_splices; ///< The keys are where they start.
    std::map<pugi::xml_node, Additions> m_additions;
    std::map<std::string, std::string> m_pooled; ///< The keys are padded ids, so that they sort by number.
    std::int64_t m_lastId = -1, m_lastSerial = -1;
};

} // namespace furiko::cmo3
