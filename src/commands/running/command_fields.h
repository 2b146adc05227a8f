#pragma once

#include "furiko/commands/command.h"
#include "furiko/commands/risks.h"
#include "furiko/core/text.h"
#include "furiko/document/edits.h"
#include "furiko/document/model_edits.h"
#include "furiko/document/status.h"
#include "furiko/document/step_labels.h"
#include "furiko/formats/project/fields.h"
#include "furiko/tuning/test_motion.h"

namespace furiko {

using enum Command::Trait;

/// Collects what a command's `define` declares: the command's name, its fields and what it depends on.
class CommandFields : public FieldList
{
public:
    /// Says which items a command names by number. Renumbering those items changes what a request means.
    enum Numbered { Nothing, Rows, Points };

    explicit CommandFields(const FieldContext &context, Command *declared = nullptr)
        : FieldList(context)
        , m_declared(declared)
    {}
    CommandFields(const Request &request, const FieldContext &context)
        : FieldList(context)
    {
        request.command->define(request.arguments.get(), *this);
    }

    /// `listReport` lists the fields of the command's report.
    template <typename C>
    void declare(C *, const char *name, const char *label, int traits, const char *description,
                 void (*listReport)(FieldList &, ReportOf<C> &) = nullptr)
    {
        if (!m_declared)
            return;
        *m_declared = {
            name,
            label,
            traits,
            description,
            [] { return std::shared_ptr<void>(std::make_shared<C>()); },
            [](void *arguments, CommandFields &fields) { static_cast<C *>(arguments)->define(fields); },
            [](const void *arguments, const Call &call, [[maybe_unused]] std::any &report) {
                if constexpr (std::same_as<ReportOf<C>, std::monostate>)
                    return static_cast<const C *>(arguments)->run(call);
                else
                    return static_cast<const C *>(arguments)->run(call, report.emplace<ReportOf<C>>());
            },
            [listReport](FieldList &fields, std::any &report) {
                if (listReport)
                    listReport(fields, report.has_value() ? std::any_cast<ReportOf<C> &>(report)
                                                          : report.emplace<ReportOf<C>>());
            }};
    }

    Field &group(auto &key, std::string_view name = "id*")
    {
        if (const std::optional<GroupKey> given = key)
            addressed.push_back(*given);
        return (*this)(name, key, "The group's id, or #3 for the third");
    }
    /// Adds the field for the groups that the command addresses. These groups keep the values that the
    /// command gives them, even if their master changes too.
    Field &groups(std::vector<GroupKey> &keys, std::string_view name = "ids*");
    Field &objects(auto &list, std::string_view name = "objects*")
    {
        return (*this)(name, list, "As inspect lists them, with the scope “rig”").is(Field::NotEmpty);
    }
    Field &keyform(auto &pose, std::string_view name = "at")
    {
        return (*this)(name, pose,
                       "The keyform at the keys nearest to this pose: values by parameter id. Others are at "
                       "their defaults");
    }
    Field &testMotion(std::optional<TestMotion> &motion);
    /// Adds the risks that may be accepted. The command then reports the files that it has written.
    void accept(Acceptance &acceptance);

    Numbered numbered = Nothing;
    std::vector<GroupKey> addressed;
    bool reportsFiles = false;

private:
    Command *m_declared = nullptr;
};

/// Makes an undo step of the next document, or passes the refusal on.
Result<Change> stepTo(Result<Document> next, std::optional<Phrase> label = {});
/// Makes an undo step after which the members of families are not changed to follow their masters.
Result<Change> finalStepTo(Result<Document> next, Phrase label);
/// Makes an undo step, with a note for each generated parameter that is kept because it was edited by hand.
Result<Change> generatorStepTo(const Call &call, Result<Document> next, Phrase label);

/// Edits each of the groups, with a note for each that has to be passed over.
Result<Change> editEach(const Call &call, GroupKeys groups, const GroupEdit &edit,
                        std::optional<Phrase> action = {});
/// Edits each of the objects, with a note for each that has to be passed over.
Result<Change> editEach(const Call &call, ObjectRefs objects, Phrase action, const ObjectEdit &edit);
void notePassedOver(const Call &call, const Diagnostics &reasons);

/// Passes over the groups that are locked. Throws Error if all are.
std::vector<GroupKey> unlockedAmong(const Call &call, std::vector<GroupKey> keys);
/// Returns the label "subject: action" for a step.
Phrase about(const Call &call, GroupKeys groups, Phrase action);
Phrase about(const Call &call, ObjectRefs objects, Phrase action);

// These functions throw an Error that names the field `place`.

/// Returns a parameter's index in the document.
int parameterIndex(const Document &document, const std::string &id, std::string place = "parameter");
/// Returns the id if a group can be wired to it. Without a model any id will do.
std::string wirable(const Document &document, const std::string &id, std::string place = "parameter");
/// Returns the default pose with those values, each within its range.
std::vector<float> poseOf(const Document &document, const NamedValues &values, const char *place = "at");
/// Returns the item with that id, or null if no id is given. `scope` names the scope of `inspect` that lists
/// the items, for the error message.
template <typename Item>
const Item *itemNamed(const std::optional<std::string> &id, const std::vector<Item> &items, const char *scope)
{
    static constexpr Message unknownId{
        Severity::Error, "bad-argument",
        FURIKO_TEXT("there is none with the id %1; inspect lists them, with the scope “%2”")};
    const auto found = std::ranges::find(items, id, &Item::id);
    if (id && found == items.end())
        throw Error({unknownId, {*id, scope}, {.path = "id"}});
    return id ? &*found : nullptr;
}

std::filesystem::path fullPath(const Call &call, const std::filesystem::path &path);
/// Returns `first`, followed by those of `others` that differ from it.
std::vector<GroupKey> withOthers(GroupKey first, GroupKeys others);
/// Returns a measured value without the digits that are only rounding.
Json measuredJson(float value);

/// Returns groups as `inspect` shows them.
Json groupsJson(const Document &document, GroupKeys keys);

/// Returns a simulation as `inspect` shows it, with its bake.
Json pieceJson(const Document &document, const Piece &piece);
void reportGroup(FieldList &result, GroupKey &key);
void reportId(FieldList &result, std::string &id);
void listFields(FieldList &fields, Mapping &mapping);
void listFields(FieldList &fields, FaceSettings &face);

} // namespace furiko
