#include "cubism/cmo3/xml_patch.h"

#include "furiko/core/text.h"

#include <algorithm>
#include <random>
#include <utility>

namespace furiko::cmo3 {
namespace {

constexpr std::string_view lineEnd = "\r\n";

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

std::size_t startOf(pugi::xml_node element)
{
    return static_cast<std::size_t>(element.offset_debug()) - 1;
}

/// Returns the full names of the classes that Furiko writes, and that a project may be without.
std::vector<std::string> optionalClasses()
{
    const std::map<std::string, std::vector<std::string>> packages{
        {"cubism.doc.gameData.physics.",
         {"CPhysicsController$CPhysicsSourceType", "CPhysicsInput", "CPhysicsOutput",
          "CPhysicsSettingsSource", "CPhysicsSettingsSourceSet", "CPhysicsVertex"}},
        {"cubism.doc.model.deformer.",
         {"ACDeformerForm", "ACDeformerSource", "warp.CWarpDeformerForm", "warp.CWarpDeformerSource"}},
        {"cubism.doc.model.extension.", {"warpBezier.CWarpDeformerBezierExtension"}},
        {"cubism.doc.model.id.", {"CDeformerId", "CPhysicsSettingId"}},
        {"cubism.doc.model.interpolator.",
         {"InterpolationType", "KeyOnParameter", "KeyformBindingSource",
          "extendedInterpolation.ExtendedInterpolationType"}},
        {"graphics3d.type.", {"GVector2"}},
        {"type.", {"CParameterGuid", "CPhysicsDataGuid", "CPhysicsSettingsGuid"}}};
    std::vector<std::string> names;
    for (const auto &[package, classes] : packages) {
        for (const std::string &name : classes)
            names.push_back(("com.live2d." + package).append(name));
    }
    return names;
}

/// The Editor wants exactly one import for each class that has an element, in sorted order.
void settleImports(std::string &xml)
{
    const std::string opening = "<?import ";
    for (const std::string &name : optionalClasses()) {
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

Guid Guid::fresh()
{
    std::random_device random;
    std::uint32_t bits = 0;
    std::string uuid = "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx";
    for (int used = 0; char &digit : uuid) {
        if (digit != 'x' && digit != 'y')
            continue;
        bits = used++ % 8 == 0 ? random() : bits / 16;
        digit = "0123456789abcdef"[digit == 'x' ? bits % 16 : 8 + bits % 4];
    }
    return {uuid};
}

std::string printableName(std::string text)
{
    std::ranges::replace_if(text, [](unsigned char c) { return c < 0x20; }, ' ');
    return text;
}

std::string spelled(float value)
{
    return formatNumber(value) + (value == std::trunc(value) ? ".0" : "");
}

std::string XmlText::attribute(Text name, Text value)
{
    return ' ' + std::string(name) + "=\"" + escaped(value, true) + '"';
}

void XmlText::start(Text type, Text field, Text attributes)
{
    m_text.append("<").append(type).append(field.empty() ? "" : attribute("xs.n", field)).append(attributes);
}

XmlText &XmlText::element(Text type, Text field, const std::function<void()> &fill, Text attributes)
{
    start(type, field, attributes);
    m_text.append(">").append(lineEnd);
    fill();
    m_text.append("</").append(type).append(">").append(lineEnd);
    return *this;
}

XmlText &XmlText::empty(Text type, Text field, Text attributes)
{
    start(type, field, attributes);
    m_text.append(" />").append(lineEnd);
    return *this;
}

XmlText &XmlText::scalar(Text type, Text field, Text value, Text attributes)
{
    if (value.empty())
        return empty(type, field, attributes);
    start(type, field, attributes);
    m_text.append(">").append(escaped(value)).append("</").append(type).append(">").append(lineEnd);
    return *this;
}

XmlText &XmlText::guid(Text type, Text field, const Guid &value)
{
    const Text id = value.poolId.empty() ? m_xml->poolIdOf(type, value.uuid) : value.poolId;
    return id.empty() ? empty(type, field, attribute("uuid", value.uuid) + attribute("note", value.note))
                      : reference(type, field, id);
}

XmlText &XmlText::list(Text type, Text field, std::size_t count,
                       const std::function<void(std::size_t)> &writeItem)
{
    const auto writeAll = [&] {
        for (std::size_t i = 0; i < count; ++i)
            writeItem(i);
    };
    const std::string attributes = attribute("count", std::to_string(count));
    return count == 0 ? empty(type, field, attributes) : element(type, field, writeAll, attributes);
}

XmlPatch::XmlPatch(const Xml &xml)
    : m_xml(xml)
{
    const auto numberIn = [](std::string_view text) {
        return static_cast<std::int64_t>(
            std::clamp(parseNumber(text.substr(text.starts_with('#') ? 1 : 0)).value_or(-1), -1.0, 1e15));
    };
    for (const pugi::xml_node shared : xml.root().child("shared")) {
        m_lastId = std::max(m_lastId, numberIn(shared.attribute("xs.id").value()));
        m_lastSerial = std::max(m_lastSerial, numberIn(shared.attribute("xs.idx").value()));
    }
}

/// An element ends with the last tag before the next one, or before the closing tag of its parent.
std::size_t XmlPatch::endOf(pugi::xml_node element) const
{
    int closings = 0;
    std::size_t limit = m_xml.text().size();
    for (; element.parent(); element = element.parent(), ++closings) {
        pugi::xml_node next = element.next_sibling();
        while (next && next.type() != pugi::node_element)
            next = next.next_sibling();
        if (next || !element.parent().parent()) {
            limit = next ? startOf(next) : limit;
            break;
        }
    }
    for (; closings > 0; --closings)
        limit = m_xml.text().rfind("</", limit - 1);
    return m_xml.text().rfind('>', limit - 1) + 1;
}

std::size_t XmlPatch::closingTagOf(pugi::xml_node element) const
{
    return m_xml.text().rfind('<', endOf(element) - 1);
}

void XmlPatch::replace(pugi::xml_node element, const XmlText &with)
{
    m_splices.emplace(startOf(element),
                      Splice{endOf(element), with.text().substr(0, with.text().size() - lineEnd.size())});
}

void XmlPatch::setContent(pugi::xml_node element, std::string value)
{
    m_splices.emplace(m_xml.text().find('>', startOf(element)) + 1,
                      Splice{closingTagOf(element), std::move(value)});
}

void XmlPatch::setAttribute(pugi::xml_node element, const char *name, std::string_view value)
{
    const std::string opening = ' ' + std::string(name) + "=\"";
    const std::size_t found = m_xml.text().find(opening, startOf(element));
    if (!element.attribute(name) || found >= endOf(element))
        throw Error({spliceFailed, {}, {m_xml.file()}});
    const std::size_t from = found + opening.size();
    m_splices.emplace(from, Splice{m_xml.text().find('"', from), escaped(value, true)});
}

void XmlPatch::add(const Object &list, const XmlText &item, pugi::xml_node next)
{
    Additions &additions = m_additions[list.node()];
    ++additions.count;
    if (next)
        m_splices.emplace(startOf(next), Splice{startOf(next), item.text()});
    else
        additions.atTheEnd += item.text();
}

std::string XmlPatch::newPoolId()
{
    return '#' + std::to_string(++m_lastId);
}

void XmlPatch::pool(const std::string &id, const std::function<void(XmlText &, const std::string &)> &write)
{
    constexpr std::size_t width = 20;
    XmlText object = text();
    write(object,
          XmlText::attribute("xs.id", id) + XmlText::attribute("xs.idx", std::to_string(++m_lastSerial)));
    m_pooled[std::string(width - id.size(), ' ') + id] = object.text();
}

Guid XmlPatch::pooledGuid(std::string_view type)
{
    Guid guid = Guid::fresh();
    pool(guid.poolId = newPoolId(), [&](XmlText &object, const std::string &attributes) {
        object.empty(type, {},
                     XmlText::attribute("uuid", guid.uuid) + XmlText::attribute("note", guid.note)
                         + attributes);
    });
    return guid;
}

std::string XmlPatch::apply()
{
    for (const auto &[id, object] : std::exchange(m_pooled, {}))
        m_additions[m_xml.root().child("shared")].atTheEnd += object;
    for (const auto &[list, additions] : std::exchange(m_additions, {})) {
        if (!list)
            throw Error({spliceFailed, {}, {m_xml.file()}});
        if (additions.count > 0)
            setAttribute(list, "count", std::to_string(Object(m_xml, list).items().size() + additions.count));
        if (const std::size_t closing = closingTagOf(list), end = endOf(list); closing != startOf(list))
            m_splices.emplace(closing, Splice{closing, additions.atTheEnd});
        else
            m_splices.emplace(m_xml.text().find_last_not_of(" />", end - 1) + 1,
                              Splice{end, ('>' + std::string(lineEnd))
                                              .append(additions.atTheEnd)
                                              .append("</")
                                              .append(list.name())
                                              .append(">")});
    }

    std::string result;
    std::size_t done = 0;
    for (const auto &[from, splice] : m_splices) {
        if (from < done || splice.to < from || splice.to > m_xml.text().size())
            throw Error({spliceFailed, {}, {m_xml.file()}});
        result.append(m_xml.text(), done, from - done).append(splice.text);
        done = splice.to;
    }
    result.append(m_xml.text(), done);
    if (!m_splices.empty())
        settleImports(result);
    return result;
}

} // namespace furiko::cmo3
