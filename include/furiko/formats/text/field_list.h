#pragma once

#include "furiko/core/patch.h"
#include "furiko/formats/text/json.h"
#include "furiko/physics/group_key.h"

#include <nlohmann/json.hpp>

// A struct lists its fields once, in a function `listFields(FieldList &, T &)`. That list gives its JSON
// schema, its reader, its writer, and the check of values that did not come as JSON.

namespace furiko {

struct Document;
struct ObjectRef;
struct Rig;
struct Vec2;
struct Field;
class FieldList;

/// No value that a rigger means is as large as this.
inline constexpr float hugeValue = 1e6f;

/// What a field list is used for, and what the ids in it refer to.
struct FieldContext {
    const Document *document = nullptr;
    const Rig *rig = nullptr;
    bool isStored = false;       ///< The JSON is a file's, which has every value of a group, however odd.
    bool takesOddValues = false; ///< The limits of Field::usually() do not hold.
    bool isResult = false; ///< The JSON is a command's result, which may have more than its schema says.
    GivenMembers *given = nullptr; ///< If the fields are those of a Patch, this says which of them it has.
    GivenMembers::Bytes patched;   ///< These are the values of that Patch.
};

/// The functions that handle one C++ type. Each gets a pointer to a value of that type.
struct FieldType {
    Json (*schema)(const Field &);
    void (*read)(void *, const JsonNode &, const Field &);
    Json (*write)(const void *, const Field &);
    void (*check)(const void *, const Field &);
    void (*copy)(void *to, const void *from);
    void (*list)(FieldList &, void *); ///< It is null unless the type is a struct with fields.
};

/// One member of a struct. Its limits and words hold for each number or text in it, at any depth.
struct Field {
    using Range = std::optional<std::pair<double, double>>;
    enum Flag {
        Required = 1,
        NotEmpty = 2,    ///< A list must have an item.
        Nullable = 4,    ///< An absent value is written as null, and null is read as an absent value.
        Sparse = 8,      ///< It is not written while it is empty or false.
        MeshIds = 16,    ///< Each text must be the id of a mesh.
        MayBeGone = 32,  ///< The rig need not have the object.
        ByNumber = 64,   ///< Even a result names a group as "#3", and not by its id.
        Measured = 128,  ///< A number is written to three decimals, and as null unless it is finite.
        Whole = 512,     ///< Scripts must give an integer for this float.
        MayRepeat = 256, ///< A group or an object may be in the list twice.
    };

    Field &within(auto least, auto most) { return range.emplace(least, most), *this; }
    /// Sets limits for new values. Those that came from a physics3.json may lie beyond them.
    Field &usually(auto least, auto most) { return usualRange.emplace(least, most), *this; }
    /// Names the values of an enum, in their order.
    Field &oneOf(std::span<const std::string_view> names)
    {
        return words.assign(names.begin(), names.end()), *this;
    }
    Field &oneOf(std::initializer_list<std::string_view> names) { return words = names, *this; }
    Field &atMost(int items) { return mostItems = items, *this; }
    Field &is(int more) { return flags |= more, *this; }

    bool has(Flag flag) const { return (flags & flag) != 0; }
    const Range &limits() const { return usualRange && !context.takesOddValues ? usualRange : range; }

    std::string name;
    std::string_view about;
    std::span<std::byte> value; ///< It is empty for a computed field.
    const FieldType *type = nullptr;
    FieldContext context;
    int flags = 0;
    Range range, usualRange;
    std::vector<std::string_view> words;
    int mostItems = 10'000'000;
    std::function<Json()> compute;
    std::function<void(const JsonNode &)> readText; ///< If it is set, a text may stand for the whole struct.
};

/// Stands in a schema for a JSON object whose members are not spelled out.
struct AnyObject {
};

template <typename T>
const FieldType &fieldTypeOf();

/// The fields of one value. The functions that read and check throw Error.
class FieldList
{
public:
    explicit FieldList(const FieldContext &context)
        : m_context(context)
    {}
    template <typename T>
    FieldList(const FieldContext &context, T &value)
        : m_context(context)
    {
        listFields(*this, value);
    }

    /// Adds a field. A name that ends in * is required.
    template <typename T>
    Field &operator()(std::string_view name, T &value, std::string_view about = {})
    {
        return add(name, about, std::as_writable_bytes(std::span(&value, 1)), fieldTypeOf<T>());
    }

    /// Adds a field with the schema of T that is never read. It is written as `compute` returns it, unless
    /// that is null. If its name is empty, the members of that JSON object are written in its place.
    template <typename T>
    void computed(std::string_view name, std::function<Json()> compute = {}, std::string_view about = {})
    {
        add(name, about, {}, fieldTypeOf<T>()).compute = std::move(compute);
    }

    /// Adds the fields of a patch as optional ones, except those whose names the list has already.
    /// If `about` is given, it describes each of them.
    template <typename T>
    void merge(Patch<T> &patch, std::string_view about = {})
    {
        FieldContext context = m_context;
        std::tie(context.given, context.patched) = std::pair(&patch.given, bytesOfObject(patch.values));
        mergeOptional(FieldList(context, patch.values), about);
    }

    void requireAllIfStored();
    const FieldContext &context() const { return m_context; }
    const Document &document() const { return *m_context.document; }

    Json schema() const;
    void read(const JsonNode &object) const;
    Json write() const;
    void check() const;
    /// Copies those of a patch's fields that were given into the same fields of another value.
    void copyGivenTo(const FieldList &target) const;

private:
    Field &add(std::string_view name, std::string_view about, std::span<std::byte> value,
               const FieldType &type);
    void mergeOptional(FieldList other, std::string_view about);

    FieldContext m_context;
    std::vector<Field> m_fields;
};

template <typename T>
void listFields(FieldList &fields, Patch<T> &patch)
{
    fields.merge(patch);
}
void listFields(FieldList &fields, ObjectRef &object);

/// Returns `base` with the values that the patch has.
template <typename T>
T patched(T base, Patch<T> patch)
{
    FieldList({.given = &patch.given, .patched = bytesOfObject(patch.values)}, patch.values)
        .copyGivenTo(FieldList({}, base));
    return base;
}

/// Returns a number that prints as the float's shortest decimals.
Json toJson(float value);
/// Returns the group with that id, or the third for "#3". Throws Error if there is none, or several.
GroupKey groupNamed(const Document &document, const std::string &id);

} // namespace furiko

#include "furiko/formats/text/field_types.h"
