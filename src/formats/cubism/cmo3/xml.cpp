#include "cubism/cmo3/xml.h"

#include "furiko/core/text.h"

#include <algorithm>

namespace furiko::cmo3 {
namespace {

constexpr Message badXml{Severity::Error, "syntax", FURIKO_TEXT("this is not valid XML: %1")};
constexpr Message fieldMissing{Severity::Error, "missing-field",
                               FURIKO_TEXT("the required field %1 is missing")};
constexpr Message listTooLong{Severity::Error, "too-many",
                              FURIKO_TEXT("too many entries: %1; the limit is %2")};
constexpr Message usedTooOften{
    Severity::Error, "too-large",
    FURIKO_TEXT("it uses its own objects so often that its model would be far larger than the file")};

constexpr std::size_t mostShown = 40;

} // namespace

Xml::Xml(std::string text, std::filesystem::path file)
    : m_text(std::move(text))
    , m_file(std::move(file))
    , m_allowance(4 * m_text.size() + 1'000'000)
{
    const pugi::xml_parse_result parsed =
        m_document.load_buffer(m_text.data(), m_text.size(),
                               pugi::parse_default | pugi::parse_ws_pcdata_single, pugi::encoding_utf8);
    if (!parsed)
        throw Error({badXml, {parsed.description()}, {m_file, 0, "main.xml"}});
    for (const pugi::xml_node shared : root().child("shared")) {
        m_pool.emplace(shared.attribute("xs.id").value(), shared);
        if (const pugi::xml_attribute uuid = shared.attribute("uuid"))
            m_guids.emplace(uuid.value(), shared);
    }
}

Object Xml::model() const
{
    return {*this, root().child("main").child("CModelSource")};
}

pugi::xml_node Xml::pooled(std::string_view id) const
{
    const auto found = m_pool.find(id);
    return found == m_pool.end() ? pugi::xml_node() : found->second;
}

std::string_view Xml::poolIdOf(std::string_view type, std::string_view uuid) const
{
    pugi::xml_node first;
    for (auto [guid, end] = m_guids.equal_range(uuid); guid != end; ++guid) {
        if (guid->second.name() == type && (!first || guid->second.offset_debug() < first.offset_debug()))
            first = guid->second;
    }
    return first.attribute("xs.id").value();
}

void Xml::spend(std::size_t steps) const
{
    m_allowance -= std::min(steps, m_allowance);
    if (isSpent())
        throw Error({usedTooOften, {}, {m_file}});
}

Object::Object(const Xml &xml, pugi::xml_node site)
    : m_xml(&xml)
    , m_site(site)
    , m_node(site)
{
    if (const pugi::xml_attribute reference = site.attribute("xs.ref")) {
        m_node = xml.pooled(reference.value());
        if (!m_node)
            fail(danglingReference, {reference.value()});
    }
}

std::optional<Object> Object::findEvenNull(const char *field) const
{
    for (pugi::xml_node level = m_node; level;) {
        pugi::xml_node base;
        for (const pugi::xml_node child : level) {
            m_xml->spend(1);
            const std::string_view name = child.attribute("xs.n").value();
            if (name == field)
                return Object(*m_xml, child);
            base = name == "super" ? child : base;
        }
        level = base;
    }
    return std::nullopt;
}

std::optional<Object> Object::find(const char *field) const
{
    const std::optional<Object> found = findEvenNull(field);
    return found && found->type() != "null" ? found : std::nullopt;
}

Object Object::operator[](const char *field) const
{
    const std::optional<Object> found = findEvenNull(field);
    if (!found)
        fail(fieldMissing, {field});
    return *found;
}

std::vector<Object> Object::items(int limit) const
{
    const auto count = std::distance(m_node.begin(), m_node.end());
    if (count > limit)
        fail(listTooLong, {std::to_string(count), std::to_string(limit)});
    m_xml->spend(count);
    std::vector<Object> list;
    for (const pugi::xml_node child : m_node) {
        if (child.type() == pugi::node_element)
            list.emplace_back(*m_xml, child);
    }
    return list;
}

std::vector<Object> Object::itemsAt(std::initializer_list<const char *> fields) const
{
    std::optional<Object> list = *this;
    for (const char *field : fields)
        list = list ? list->find(field) : std::nullopt;
    return list ? list->items() : std::vector<Object>();
}

std::optional<Object> Object::extension(std::string_view type) const
{
    const std::vector<Object> all = itemsAt({"_extensions"});
    const Object *found = findIn(all, type, &Object::type);
    return found ? std::optional(*found) : std::nullopt;
}

std::string Object::textOf(const char *field) const
{
    const std::optional<Object> found = find(field);
    std::string own = found ? found->text() : "";
    m_xml->spend(own.size());
    return own;
}

bool Object::isSet(const char *field) const
{
    const std::optional<Object> found = find(field);
    return found && found->boolean();
}

bool Object::boolean() const
{
    return trimmed(m_node.text().get()) == "true";
}

double Object::parsed(std::string_view text, double least, double most) const
{
    m_xml->spend(1 + text.size() / 8);
    const std::optional<double> value = parseNumber(text);
    if (!value || *value < least || *value > most)
        fail(badValue, {std::string(text.substr(0, mostShown))});
    return *value;
}

float Object::number(double least, double most) const
{
    return static_cast<float>(parsed(m_node.text().get(), least, most));
}

float Object::numberIn(const char *attribute) const
{
    return static_cast<float>(parsed(m_node.attribute(attribute).value(), -3e38, 3e38));
}

int Object::choice(std::span<const std::string_view> names) const
{
    const std::optional<int> index = indexIn(names, attribute("v"));
    if (!index)
        fail(badValue, {std::string(attribute("v").substr(0, mostShown))});
    return *index;
}

std::vector<double> Object::numbers() const
{
    const std::string_view all = m_node.text().get();
    m_xml->spend(all.size() / 8);
    const auto isBlank = [](char letter) { return static_cast<unsigned char>(letter) <= ' '; };
    std::vector<double> values;
    for (std::size_t from = 0, to = 0; from < all.size(); from = ++to) {
        while (to < all.size() && !isBlank(all[to]))
            ++to;
        if (to > from)
            values.push_back(parsed(all.substr(from, to - from), -3e38, 3e38));
    }
    return values;
}

std::vector<Vec2> Object::points() const
{
    const std::vector<double> values = numbers();
    std::vector<Vec2> pairs(values.size() / 2);
    for (std::size_t i = 0; i < pairs.size(); ++i)
        pairs[i] = {static_cast<float>(values[2 * i]), static_cast<float>(values[2 * i + 1])};
    return pairs;
}

/// The path leads from the model, or from a pooled object, which is named by its type and its id.
Place Object::place() const
{
    constexpr int mostSteps = 20;
    std::string path;
    pugi::xml_node node = m_site;
    for (int step = 0; step < mostSteps && node && node.name() != std::string_view("CModelSource");
         ++step, node = node.parent()) {
        if (const pugi::xml_attribute id = node.attribute("xs.id")) {
            path.insert(0, std::string(".") + node.name() + id.value());
            break;
        }
        const std::string field = node.attribute("xs.n").value();
        if (field.empty()) {
            const auto index = std::distance(node.parent().begin(), pugi::xml_node_iterator(node));
            m_xml->spend(index / 8);
            path.insert(0, '[' + std::to_string(index) + ']');
        } else if (field != "super") {
            path.insert(0, '.' + field);
        }
    }
    return {m_xml->file(), 0, path.starts_with('.') ? path.substr(1) : path};
}

void Object::fail(const Message &message, std::vector<std::string> arguments) const
{
    throw Error({message, std::move(arguments), place()});
}

} // namespace furiko::cmo3
