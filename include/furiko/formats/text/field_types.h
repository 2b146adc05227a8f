#pragma once

#include "furiko/core/geometry.h"
#include "furiko/core/text.h"
#include "furiko/formats/text/field_list.h"

#include <set>

// This is how each kind of C++ value is described, read, written and checked as a field.

namespace furiko::field {

template <typename T>
concept Optional = std::same_as<T, std::optional<typename T::value_type>>;
template <typename T>
concept Table = requires { typename T::mapped_type; };
template <typename T>
concept Text = std::same_as<T, std::string> || std::same_as<T, std::filesystem::path>;
template <typename T>
concept List = std::ranges::range<T> && !Table<T> && !Text<T>;
template <typename T>
concept Struct = requires(FieldList &fields, T &value) { listFields(fields, value); };
template <typename T>
concept Reference = std::same_as<T, GroupKey> || std::same_as<T, ObjectRef>;

Json scalarSchema(const char *type, const Field &field);
Json numberJson(float value, const Field &field);
Json groupJson(GroupKey key, const Field &field);
void checkNumber(double value, const Field &field);
void checkMeshId(const std::string &id, const Field &field);
void checkReference(GroupKey key, const Field &field);
void checkReference(const ObjectRef &object, const Field &field);
void checkCount(std::size_t count, std::size_t least, std::size_t most, const Field &field);
/// Returns the field for the items of a list or an optional. A patch has those whole or not at all.
Field itemOf(Field field);

template <typename T>
Json schema(const Field &field)
{
    if constexpr (Optional<T>)
        return schema<typename T::value_type>(field);
    else if constexpr (std::same_as<T, AnyObject>)
        return {{"type", "object"}};
    else if constexpr (std::is_arithmetic_v<T>)
        return scalarSchema(std::same_as<T, bool>                         ? "boolean"
                            : std::integral<T> || field.has(Field::Whole) ? "integer"
                                                                          : "number",
                            field);
    else if constexpr (Text<T> || std::is_enum_v<T>)
        return scalarSchema("string", field);
    else if constexpr (std::same_as<T, Vec2>)
        return schema<std::array<float, 2>>(field);
    else if constexpr (Table<T>)
        return {{"type", "object"}, {"additionalProperties", schema<typename T::mapped_type>(field)}};
    else if constexpr (List<T>)
        return {{"type", "array"}, {"items", schema<typename T::value_type>(field)}};
    else {
        T value{};
        return FieldList(field.context, value).schema();
    }
}

template <typename T>
void check(const T &value, const Field &field)
{
    if constexpr (Reference<T>) {
        checkReference(value, field);
    } else if constexpr (Optional<T>) {
        if (value)
            check(*value, itemOf(field));
    } else if constexpr (std::is_arithmetic_v<T>) {
        checkNumber(static_cast<double>(value), field);
    } else if constexpr (std::same_as<T, std::string>) {
        checkMeshId(value, field);
    } else if constexpr (std::same_as<T, Vec2>) {
        check(value.x, field);
        check(value.y, field);
    } else if constexpr (Table<T>) {
        for (const auto &entry : value)
            check(entry.second, field);
    } else if constexpr (List<T>) {
        checkCount(value.size(), field.has(Field::NotEmpty) ? 1 : 0, field.mostItems, field);
        for (const Field own = itemOf(field); const auto &item : value)
            check(item, own);
    } else if constexpr (Struct<T>) {
        FieldList(field.context, const_cast<T &>(value)).check();
    }
}

template <typename T>
void read(T &value, const JsonNode &node, const Field &field)
{
    if constexpr (Optional<T>) {
        read(value.emplace(), node, itemOf(field));
    } else if constexpr (std::same_as<T, bool>) {
        value = node.toBool();
    } else if constexpr (std::is_arithmetic_v<T>) {
        value = std::integral<T> ? static_cast<T>(node.toInt()) : static_cast<T>(widened(node.toFloat()));
    } else if constexpr (std::same_as<T, GroupKey>) {
        value = groupNamed(*field.context.document, node.toText());
    } else if constexpr (std::is_enum_v<T>) {
        value = static_cast<T>(node.toChoice(field.words));
    } else if constexpr (std::same_as<T, std::string>) {
        value = node.toText();
    } else if constexpr (Text<T>) {
        value = pathFromUtf8(node.toText());
    } else if constexpr (std::same_as<T, Vec2>) {
        std::array<float, 2> both{};
        read(both, node, field);
        value = {both[0], both[1]};
    } else if constexpr (Table<T>) {
        for (const std::string &key : node.keys())
            read(value[key], node[key], field);
    } else if constexpr (List<T>) {
        const std::vector<JsonNode> items = node.elements(field.mostItems);
        const Field own = itemOf(field);
        if constexpr (requires { value.clear(); })
            value.assign(items.size(), {});
        node.within([&] { checkCount(items.size(), value.size(), value.size(), field); });
        for (std::size_t i = 0; i < items.size(); ++i)
            read(value[i], items[i], own);
        if constexpr (Reference<typename T::value_type>) {
            std::set<typename T::value_type> seen;
            std::erase_if(value, [&](const auto &item) {
                return !seen.insert(item).second && !field.has(Field::MayRepeat);
            });
        }
        node.within(
            [&] { checkCount(value.size(), field.has(Field::NotEmpty) ? 1 : 0, field.mostItems, field); });
    } else if constexpr (Struct<T>) {
        FieldList(field.context, value).read(node);
    }
    if constexpr (std::is_arithmetic_v<T> || Text<T> || Reference<T>)
        node.within([&] { check(value, field); });
}

template <typename T>
Json write(const T &value, const Field &field)
{
    if constexpr (Optional<T>) {
        return value ? write(*value, itemOf(field)) : Json();
    } else if constexpr (std::same_as<T, float>) {
        return numberJson(value, field);
    } else if constexpr (std::same_as<T, GroupKey>) {
        return groupJson(value, field);
    } else if constexpr (std::is_enum_v<T>) {
        return field.words[static_cast<std::size_t>(value)];
    } else if constexpr (std::same_as<T, std::filesystem::path>) {
        return toUtf8(value);
    } else if constexpr (std::is_arithmetic_v<T> || Text<T>) {
        return value;
    } else if constexpr (std::same_as<T, Vec2>) {
        return {toJson(value.x), toJson(value.y)};
    } else if constexpr (Table<T>) {
        Json members = Json::object();
        for (const auto &[key, item] : value)
            members[key] = write(item, field);
        return members;
    } else if constexpr (List<T>) {
        Json items = Json::array();
        for (const Field own = itemOf(field); const auto &item : value)
            items.push_back(write(item, own));
        return items;
    } else if constexpr (Struct<T>) {
        return FieldList(field.context, const_cast<T &>(value)).write();
    } else {
        return {};
    }
}

template <typename T>
constexpr auto listerOf() -> void (*)(FieldList &, void *)
{
    if constexpr (Struct<T>)
        return [](FieldList &fields, void *value) { listFields(fields, *static_cast<T *>(value)); };
    return nullptr;
}

} // namespace furiko::field

namespace furiko {

template <typename T>
const FieldType &fieldTypeOf()
{
    static constexpr FieldType type{
        field::schema<T>,
        [](void *value, const JsonNode &node, const Field &own) {
            field::read(*static_cast<T *>(value), node, own);
        },
        [](const void *value, const Field &own) { return field::write(*static_cast<const T *>(value), own); },
        [](const void *value, const Field &own) { field::check(*static_cast<const T *>(value), own); },
        [](void *to, const void *from) { *static_cast<T *>(to) = *static_cast<const T *>(from); },
        field::listerOf<T>()};
    return type;
}

/// Writes a struct that lists its fields, a point, or a list of either.
template <typename T>
    requires(field::Struct<T> || field::List<T> || std::same_as<T, Vec2>)
Json toJson(const T &value)
{
    return field::write(value, {});
}

/// Reads such a value from a file. The ids of objects in it must be those of `rig`. Throws Error.
template <typename T>
T storedValue(const JsonNode &node, const Rig *rig = nullptr, int mostItems = Field().mostItems)
{
    T value{};
    field::read(value, node,
                {.context = {.rig = rig, .isStored = true, .takesOddValues = true}, .mostItems = mostItems});
    return value;
}

} // namespace furiko
