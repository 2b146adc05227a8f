#include "furiko/document/revisions.h"

#include "furiko/core/text.h"
#include "furiko/document/pairing.h"
#include "furiko/rig/objects.h"
#include "groups/named_parameters.h"

#include <map>

namespace furiko {
namespace {

constexpr Message noSuchRevision{Severity::Error, "unknown-revision",
                                 FURIKO_TEXT("there is no version “%1”")};
constexpr Message revisionNeedsName{Severity::Error, "bad-value", FURIKO_TEXT("a version needs a name")};
constexpr Message revisionNameTaken{Severity::Error, "name-taken",
                                    FURIKO_TEXT("there is a version “%1” already")};
constexpr Message tooManyRevisions{Severity::Error, "too-many",
                                   FURIKO_TEXT("a project holds at most %1 versions")};

Result<int> revisionNamed(const Document &document, const std::string &name)
{
    const auto found = std::ranges::find(document.revisions, name,
                                         [](const Shared<Revision> &revision) { return revision->name; });
    if (found == document.revisions.end())
        return refuse(noSuchRevision, {name});
    return static_cast<int>(found - document.revisions.begin());
}

Result<std::string> freeRevisionName(const Document &document, const std::string &wished)
{
    std::string name(trimmed(wished));
    if (name.empty())
        return refuse(revisionNeedsName);
    if (revisionNamed(document, name))
        return refuse(revisionNameTaken, {name});
    return name;
}

bool haveOneSource(const GroupEntry &first, const GroupEntry &second)
{
    return first.generated && first.origin == second.origin
           && (*first.generated)->id == (*second.generated)->id;
}

} // namespace

Result<Document> addRevision(Document document, const std::string &name)
{
    if (std::ssize(document.revisions) >= limits::revisions)
        return refuse(tooManyRevisions, {std::to_string(limits::revisions)});
    return freeRevisionName(document, name).map([&](std::string free) {
        for (Shared<GroupEntry> &entry : document.groups)
            change(entry, [](GroupEntry &own) { own.adjusted = {}; });
        document.revisions.emplace_back(Revision{std::move(free), document.fps, document.groups});
        return std::move(document);
    });
}

std::string unusedRevisionName(const Document &document, const Translator &translate)
{
    for (std::size_t number = document.revisions.size() + 1;; ++number) {
        if (std::string name =
                describe(Phrase(FURIKO_TEXT("Version %1"), {std::to_string(number)}), translate);
            !revisionNamed(document, name))
            return name;
    }
}

Result<Document> renameRevision(Document document, const std::string &name, const std::string &newName)
{
    const Result<int> index = revisionNamed(document, name);
    if (!index)
        return refuse(index.error());
    if (newName == name)
        return document;
    return freeRevisionName(document, newName).map([&](const std::string &free) {
        change(document.revisions[*index], [&](Revision &revision) { revision.name = free; });
        return std::move(document);
    });
}

Result<Document> removeRevision(Document document, const std::string &name)
{
    return revisionNamed(document, name).map([&](int index) {
        document.revisions.erase(document.revisions.begin() + index);
        return std::move(document);
    });
}

Result<Document> atRevision(Document document, const std::string &name)
{
    const Result<int> index = revisionNamed(document, name);
    if (!index)
        return refuse(index.error());
    const Document before = document;
    std::vector<Shared<GroupEntry>> newer =
        std::exchange(document.groups, document.revisions[*index]->groups);
    document.fps = document.revisions[*index]->fps;
    for (Shared<GroupEntry> &entry : document.groups) {
        const auto present = std::ranges::find_if(
            newer, [&](const Shared<GroupEntry> &own) { return haveOneSource(*own, *entry); });
        change(entry, [&](GroupEntry &own) {
            own.generated = present == newer.end() ? std::nullopt : (*present)->generated;
            own.origin = own.generated ? own.origin : Origin::Custom;
            if (const GroupEntry *now = before.find(own.key); now && now->group->id == own.group->id)
                std::tie(own.kind, own.isLocked) = std::tie(now->kind, now->isLocked);
        });
        if (present != newer.end())
            newer.erase(present);
    }
    for (const Shared<GroupEntry> &entry : newer) {
        if (entry->generated && document.groupCount() < limits::groups)
            document.groups.emplace_back(GroupEntry{document.nextKey(), entry->origin, entry->group,
                                                    entry->generated, false, entry->freeWiring,
                                                    entry->folder});
    }
    adoptParameters(document, document.plainGroups());
    return document;
}

Document keyedLike(Document other, const Document &document)
{
    const std::vector<std::optional<int>> twins = pairGroups(other.plainGroups(), document.plainGroups());
    std::map<GroupKey, GroupKey> keys;
    int unused = 0; // These keys count down, so they never clash with the document's.
    for (int i = 0; i < other.groupCount(); ++i)
        keys[other.groups[i]->key] = twins[i] ? document.groups[*twins[i]]->key : GroupKey{--unused};
    for (int i = 0; i < other.groupCount(); ++i) {
        change(other.groups[i], [&](GroupEntry &entry) {
            entry.key = keys[entry.key];
            if (entry.family)
                entry.family->master = keys[entry.family->master];
            if (twins[i])
                change(entry.group, [&](Group &group) { group.id = document.groups[*twins[i]]->group->id; });
        });
    }
    // Groups that `other` lacks are added to it, switched off.
    for (int i = 0; i < document.groupCount(); ++i) {
        if (const GroupEntry &newer = *document.groups[i]; std::ranges::count(twins, i) == 0)
            other.groups.emplace_back(GroupEntry{
                .key = newer.key, .group = newer.group, .enabled = false, .freeWiring = newer.freeWiring});
    }
    return other;
}

} // namespace furiko
