#include "furiko/formats/text/field_list.h"

#include "furiko/document/model_edits.h"

#include <cmath>

namespace furiko {
namespace {

constexpr Message unknownGroupId{
    Severity::Error, "unknown-group",
    FURIKO_TEXT("no group has the id %1; give an id that inspect lists, or #1 to #%2")};
constexpr Message ambiguousGroup{
    Severity::Error, "ambiguous-group",
    FURIKO_TEXT("the id %1 is ambiguous; give the group's number, such as #%2 or #%3")};
constexpr Message groupIsGone{Severity::Error, "unknown-group", FURIKO_TEXT("that group is no longer there")};
constexpr Message notInRig{Severity::Error, "bad-value", FURIKO_TEXT("the model has no %1 with the id %2")};
constexpr Message emptyList{Severity::Error, "bad-argument", FURIKO_TEXT("the list cannot be empty")};
constexpr Message wrongItemCount{Severity::Error, "bad-value",
                                 FURIKO_TEXT("expected a list of %1, but found one of %2")};

bool isGiven(const Field &field)
{
    const FieldContext &context = field.context;
    return !field.value.empty() && (!context.given || context.given->include(context.patched, field.value));
}

} // namespace

Json field::scalarSchema(const char *type, const Field &field)
{
    Json json{{"type", type}};
    if (!field.words.empty())
        json["enum"] = field.words;
    if (const Field::Range &range = field.limits(); range && !field.context.isResult)
        json.update({{"minimum", toJson(static_cast<float>(range->first))},
                     {"maximum", toJson(static_cast<float>(range->second))}});
    return json;
}

Json field::numberJson(float value, const Field &field)
{
    return !field.has(Field::Measured) ? toJson(value)
           : std::isfinite(value)      ? toJson(rounded(value, 3))
                                       : Json();
}

Json field::groupJson(GroupKey key, const Field &field)
{
    const Document &document = *field.context.document;
    return field.context.isResult && !field.has(Field::ByNumber)
               ? document.find(key)->group->id
               : '#' + std::to_string(*document.indexOf(key) + 1);
}

void field::checkNumber(double value, const Field &field)
{
    constexpr double largest = std::numeric_limits<float>::max();
    const auto [least, most] = field.limits().value_or(std::pair(-largest, largest));
    if (const auto number = static_cast<float>(std::clamp(value, -largest, largest));
        !std::isfinite(value) || number < least || number > most)
        throw Error({numberOutOfRange,
                     {formatNumber(static_cast<float>(least)), formatNumber(static_cast<float>(most)),
                      formatNumber(number)},
                     {.path = field.name}});
}

void field::checkMeshId(const std::string &id, const Field &field)
{
    if (field.has(Field::MeshIds))
        checkReference({ObjectRef::MeshKind, id}, field);
}

void field::checkReference(GroupKey key, const Field &field)
{
    if (!field.context.document->find(key))
        throw Error({groupIsGone});
}

void field::checkReference(const ObjectRef &object, const Field &field)
{
    if (!field.has(Field::MayBeGone)
        && !indexOf(field.context.rig ? *field.context.rig : *modelOf(*field.context.document).rig, object))
        throw Error({notInRig, {std::string(objectKindNames[object.kind]), object.id}});
}

void field::checkCount(std::size_t count, std::size_t least, std::size_t most, const Field &field)
{
    if (count == 0 && least == 1)
        throw Error({emptyList, {}, {.path = field.name}});
    if (count < least || count > most)
        throw Error({wrongItemCount, {std::to_string(most), std::to_string(count)}, {.path = field.name}});
}

Field field::itemOf(Field field)
{
    field.context.given = nullptr;
    return field;
}

Field &FieldList::add(std::string_view name, std::string_view about, std::span<std::byte> value,
                      const FieldType &type)
{
    return m_fields.emplace_back(Field{std::string(name.substr(0, name.find('*'))), about, value, &type,
                                       m_context, name.ends_with('*') ? Field::Required : 0});
}

void FieldList::mergeOptional(FieldList other, std::string_view about)
{
    for (Field &field : other.m_fields) {
        field.flags &= ~Field::Required;
        field.about = about.empty() ? field.about : about;
        if (std::ranges::count(m_fields, field.name, &Field::name) == 0)
            m_fields.push_back(std::move(field));
    }
}

void FieldList::requireAllIfStored()
{
    for (Field &field : m_fields)
        field.is(m_context.isStored ? Field::Required : 0);
}

Json FieldList::schema() const
{
    Json json{{"type", "object"}, {"properties", Json::object()}};
    for (const Field &field : m_fields) {
        if (field.name.empty())
            continue;
        Json &own = json["properties"][field.name] = field.type->schema(field);
        if (field.has(Field::Nullable) || field.readText)
            own["type"] = Json::array({own["type"], field.readText ? "string" : "null"});
        if (!field.about.empty())
            own["description"] = field.about;
        if (field.has(Field::Required))
            json["required"].push_back(field.name);
    }
    if (!m_context.isResult)
        json["additionalProperties"] = false;
    return json;
}

void FieldList::read(const JsonNode &object) const
{
    for (const Field &field : m_fields) {
        const std::optional<JsonNode> node =
            field.has(Field::Required) ? object[field.name] : object.find(field.name);
        const bool isNull =
            !node && field.has(Field::Nullable) && std::ranges::count(object.keys(), field.name) > 0;
        if (field.value.empty() || !(node || isNull))
            continue;
        const bool isText = node && field.readText && !node->isObject();
        if (node)
            isText ? field.readText(*node) : field.type->read(field.value.data(), *node, field);
        if (field.context.given && (isText || !field.type->list)) // The fields of a struct mark themselves.
            field.context.given->add(field.context.patched, field.value);
    }
}

Json FieldList::write() const
{
    Json json = Json::object();
    for (const Field &field : m_fields) {
        Json value = isGiven(field)  ? field.type->write(field.value.data(), field)
                     : field.compute ? field.compute()
                                     : Json();
        if (field.name.empty())
            json.update(value);
        else if (value.is_null() ? field.has(Field::Nullable) && isGiven(field)
                                 : !(field.has(Field::Sparse) && value == Json(value.type())))
            json[field.name] = std::move(value);
    }
    return json;
}

void FieldList::check() const
{
    for (const Field &field : m_fields) {
        if (isGiven(field))
            field.type->check(field.value.data(), field);
    }
}

void FieldList::copyGivenTo(const FieldList &target) const
{
    for (std::size_t i = 0; i < m_fields.size(); ++i) {
        const Field &from = m_fields[i], &to = target.m_fields[i];
        if (from.type->list) {
            FieldList source(from.context), inner(to.context);
            from.type->list(source, from.value.data());
            to.type->list(inner, to.value.data());
            source.copyGivenTo(inner);
        } else if (isGiven(from)) {
            from.type->copy(to.value.data(), from.value.data());
        }
    }
}

void listFields(FieldList &fields, ObjectRef &object)
{
    fields("kind*", object.kind).oneOf(objectKindNames);
    fields("id*", object.id);
}

Json toJson(float value)
{
    constexpr float exactIntegers = 1 << 24;
    const bool negativeZero = value == 0 && std::signbit(value);
    if (value == std::trunc(value) && std::abs(value) <= exactIntegers && !negativeZero)
        return static_cast<int>(value);
    return widened(value);
}

GroupKey groupNamed(const Document &document, const std::string &id)
{
    const double number = id.starts_with('#') ? parseNumber(id.substr(1)).value_or(0) : 0;
    if (number >= 1 && number <= document.groupCount() && id == '#' + formatFixed(number, 0))
        return document.groups[static_cast<int>(number) - 1]->key;
    std::vector<GroupKey> found;
    for (const Shared<GroupEntry> &entry : document.groups) {
        if (entry->group->id == id)
            found.push_back(entry->key);
    }
    if (found.size() == 1)
        return found.front();
    if (found.empty())
        throw Error({unknownGroupId, {id, std::to_string(document.groupCount())}});
    throw Error({ambiguousGroup,
                 {id, std::to_string(*document.indexOf(found[0]) + 1),
                  std::to_string(*document.indexOf(found[1]) + 1)}});
}

} // namespace furiko
