#include "running/command_fields.h"

#include "furiko/authoring/hand_edits.h"
#include "furiko/document/kinds.h"

namespace furiko {
namespace {

constexpr Message unknownParameter{
    Severity::Error, "missing-parameter",
    FURIKO_TEXT("there is no parameter %1; inspect lists them, with the scope “parameters”")};
constexpr Message emptyParameterId{Severity::Error, "bad-argument", FURIKO_TEXT("an id cannot be empty")};
constexpr Message passedOverOne{Severity::Notice, "passed-over", FURIKO_TEXT("one is left as it was")};

} // namespace

Field &CommandFields::groups(std::vector<GroupKey> &keys, std::string_view name)
{
    addressed.insert(addressed.end(), keys.begin(), keys.end());
    return (*this)(name, keys, "The groups, by id or as #3 for the third")
        .atMost(limits::groups)
        .is(name.ends_with('*') ? Field::NotEmpty : 0);
}

Field &CommandFields::testMotion(std::optional<TestMotion> &motion)
{
    return (*this)("motion", motion, "The test motion; by default the one that moves the group most")
        .oneOf(testMotionIds);
}

static void listFields(FieldList &fields, Acceptance &acceptance)
{
    for (const Risk &risk : risks)
        fields(risk.name, acceptance.*risk.answer, risk.about);
}

void CommandFields::accept(Acceptance &acceptance)
{
    reportsFiles = true;
    (*this)("accept", acceptance, "What would otherwise stop the write");
}

Result<Change> stepTo(Result<Document> next, std::optional<Phrase> label)
{
    return std::move(next).map(
        [&](Document document) { return Change(Edit{std::move(document), std::move(label)}); });
}

Result<Change> finalStepTo(Result<Document> next, Phrase label)
{
    return std::move(next).map(
        [&](Document document) { return Change(Edit{std::move(document), std::move(label), true}); });
}

Result<Change> generatorStepTo(const Call &call, Result<Document> next, Phrase label)
{
    if (next)
        std::ranges::move(keptParameterNotes(*next, call.document), std::back_inserter(call.notes));
    return stepTo(std::move(next), std::move(label));
}

Result<Change> editEach(const Call &call, GroupKeys groups, const GroupEdit &edit,
                        std::optional<Phrase> action)
{
    Diagnostics passedOver;
    Result<Document> next = editGroups(call.document, groups, edit, &passedOver);
    notePassedOver(call, passedOver);
    return stepTo(std::move(next),
                  action ? std::optional(about(call, groups, std::move(*action))) : std::nullopt);
}

Result<Change> editEach(const Call &call, ObjectRefs objects, Phrase action, const ObjectEdit &edit)
{
    Diagnostics passedOver;
    Result<Document> next = editObjects(call.document, objects, edit, &passedOver);
    notePassedOver(call, passedOver);
    return stepTo(std::move(next), about(call, objects, std::move(action)));
}

void notePassedOver(const Call &call, const Diagnostics &reasons)
{
    for (const Diagnostic &reason : reasons)
        call.notes.push_back({passedOverOne, {}, {}, {reason}});
}

std::vector<GroupKey> unlockedAmong(const Call &call, std::vector<GroupKey> keys)
{
    Diagnostics locks;
    std::erase_if(keys, [&](GroupKey key) {
        if (call.document.find(key)->isLocked)
            locks.push_back(lockedNote(call.document, key));
        return call.document.find(key)->isLocked;
    });
    if (keys.empty() && !locks.empty())
        throw Error(locks.front());
    notePassedOver(call, locks);
    return keys;
}

Phrase about(const Call &call, GroupKeys groups, Phrase action)
{
    return about(subjectOf(call.document, groups), std::move(action));
}

Phrase about(const Call &call, ObjectRefs objects, Phrase action)
{
    return about(subjectOf(*modelOf(call.document).rig, objects), std::move(action));
}

int parameterIndex(const Document &document, const std::string &id, std::string place)
{
    const std::optional<int> index = document.parameters->indexOf(id);
    return index ? *index : throw Error({unknownParameter, {id}, {.path = std::move(place)}});
}

std::string wirable(const Document &document, const std::string &id, std::string place)
{
    if (id.empty())
        throw Error({emptyParameterId, {}, {.path = std::move(place)}});
    if (document.model)
        parameterIndex(document, id, std::move(place));
    return id;
}

std::vector<float> poseOf(const Document &document, const NamedValues &values, const char *place)
{
    std::vector<float> pose = document.parameters->defaultPose();
    for (const auto &[id, value] : values) {
        const int index = parameterIndex(document, id, place);
        pose[index] = (*document.parameters)[index].clamped(value);
    }
    return pose;
}

NamedValues namedPose(const ParameterTable &table, std::span<const float> pose)
{
    NamedValues values;
    for (int i = 0; i < table.size(); ++i) {
        if (pose[i] != table[i].defaultValue)
            values[table[i].id] = pose[i];
    }
    return values;
}

std::filesystem::path fullPath(const Call &call, const std::filesystem::path &path)
{
    return absolutePath(pathFrom(call.snapshot.directory, path));
}

std::vector<GroupKey> withOthers(GroupKey first, GroupKeys others)
{
    std::vector keys{first};
    std::ranges::remove_copy(others, std::back_inserter(keys), first);
    return keys;
}

Json measuredJson(float value)
{
    return toJson(std::isfinite(value) ? rounded(value, 4) + 0.0f : 0);
}

void reportGroup(FieldList &result, GroupKey &key)
{
    result.computed<AnyObject>("group*", [&] { return groupsJson(result.document(), {&key, 1})[0]; });
}

void reportId(FieldList &result, std::string &id)
{
    result("id*", id);
}

} // namespace furiko
