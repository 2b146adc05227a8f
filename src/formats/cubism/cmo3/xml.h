#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/core/geometry.h"

#include <pugixml.hpp>

#include <map>
#include <optional>
#include <set>
#include <unordered_map>

// An element's name is its type, and its attribute "xs.n" is the field of its parent that it fills. An object
// that is used twice lies in a pool, and is referred to by "xs.ref".
namespace furiko::cmo3 {

inline constexpr Message badValue{Severity::Error, "bad-value",
                                  FURIKO_TEXT("the value %1 is not allowed here")};
inline constexpr Message danglingReference{Severity::Error, "bad-reference",
                                           FURIKO_TEXT("it refers to %1, which the project does not have")};
inline constexpr int mostItems = 100'000;

class Object;

/// Holds the XML of a Cubism Editor project. Everything here throws Error.
class Xml
{
public:
    Xml(std::string text, std::filesystem::path file);

    Object model() const;
    const std::string &text() const { return m_text; }
    const std::filesystem::path &file() const { return m_file; }
    pugi::xml_node root() const { return m_document.child("root"); }
    /// Returns the pooled element with that id, or a null one.
    pugi::xml_node pooled(std::string_view id) const;
    /// Returns the id under which a guid is pooled, or "".
    std::string_view poolIdOf(std::string_view type, std::string_view uuid) const;
    /// Counts work. References let a small file describe a huge model, so the total is held to its size.
    void spend(std::size_t steps) const;
    bool isSpent() const { return m_allowance == 0; }

private:
    std::string m_text;
    std::filesystem::path m_file;
    pugi::xml_document m_document;
    std::unordered_map<std::string_view, pugi::xml_node> m_pool;
    std::unordered_multimap<std::string_view, pugi::xml_node> m_guids;
    mutable std::size_t m_allowance;
};

/// Refers to an object, wherever it is pooled.
class Object
{
public:
    Object(const Xml &xml, pugi::xml_node site);

    /// Returns the element that defines the object.
    pugi::xml_node node() const { return m_node; }
    /// Returns the element that stands where the object was found, which may be a reference.
    pugi::xml_node site() const { return m_site; }
    std::string_view type() const { return m_node.name(); }

    /// Returns a field of the object or of a base class, even if it is null.
    std::optional<Object> findEvenNull(const char *field) const;
    std::optional<Object> find(const char *field) const;
    Object operator[](const char *field) const;
    std::vector<Object> items(int limit = mostItems) const;
    /// Returns the items of a list that may be absent, at the end of a path of fields.
    std::vector<Object> itemsAt(std::initializer_list<const char *> fields) const;
    /// Returns the item of that type in the object's extensions.
    std::optional<Object> extension(std::string_view type) const;

    std::string text() const { return m_node.text().get(); }
    std::string_view attribute(const char *name) const { return m_node.attribute(name).value(); }
    std::string_view uuid() const { return attribute("uuid"); }
    std::string id() const { return std::string((*this)["id"].attribute("idstr")); }
    std::string textOf(const char *field) const;
    /// Returns false if the field is absent.
    bool isSet(const char *field) const;
    bool boolean() const;
    float number(double least = -3e38, double most = 3e38) const;
    float numberIn(const char *attribute) const;
    /// Returns the index in `names` of an enum's value.
    int choice(std::span<const std::string_view> names) const;
    std::vector<double> numbers() const;
    std::vector<Vec2> points() const;

    Place place() const;
    [[noreturn]] void fail(const Message &message, std::vector<std::string> arguments = {}) const;

private:
    double parsed(std::string_view text, double least, double most) const;

    const Xml *m_xml;
    pugi::xml_node m_site, m_node;
};

} // namespace furiko::cmo3
