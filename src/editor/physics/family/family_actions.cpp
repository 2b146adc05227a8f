#include "physics/family/family_actions.h"

#include "actions/action_registry.h"
#include "furiko/commands/group_commands.h"
#include "furiko/document/families.h"
#include "session/session.h"

namespace furiko {

FamilyActions::FamilyActions(ActionRegistry &actions, Session &session, QObject *parent)
    : QObject(parent)
    , m_actions(actions)
    , m_session(session)
{
    connect(actions.add("family.link", tr("Lin&k as a Family"), {{"Ctrl+J"}}, "link", ShortcutScope::Physics),
            &QAction::triggered, this, [this] {
                const GroupKey master = *m_session.selection().current;
                m_session.editSelected(LinkFamily{master}, [this, master] { m_session.selectGroup(master); });
            });
    connect(actions.add("family.leave", tr("Leave the Family")), &QAction::triggered, this,
            [this] { m_session.editSelected(LeaveFamily()); });
    connect(actions.add("family.suggest", tr("Suggest a Family")), &QAction::triggered, this,
            &FamilyActions::suggestNext);
    connect(&session, &Session::historyChanged, this, &FamilyActions::findSuggestions);
    connect(&session, &Session::documentReplaced, this, [this] { m_suggestions.clear(); });
    connect(&session, &Session::changed, this, &FamilyActions::refresh);
    refresh();
}

std::span<const GroupKey> FamilyActions::suggestion() const
{
    const auto found = std::ranges::find_if(m_suggestions, [this](const std::vector<GroupKey> &family) {
        return std::ranges::count(family, m_session.selection().current) > 0;
    });
    return found == m_suggestions.end() ? std::span<const GroupKey>() : *found;
}

void FamilyActions::select(std::span<const GroupKey> family)
{
    m_session.selectGroups({family.begin(), family.end()}, family.front());
}

void FamilyActions::findSuggestions()
{
    using Families = std::vector<std::vector<GroupKey>>;
    m_session.tasks().cancel(m_task);
    m_task = m_session.tasks().start<Families>(
        this, {}, [document = m_session.committed()](Progress &) { return suggestFamilies(document); },
        [this](const Result<Families> &families) {
            if (families && std::exchange(m_suggestions, *families) != *families)
                emit suggestionsChanged();
        });
}

void FamilyActions::suggestNext()
{
    if (m_suggestions.empty()) {
        m_session.tell(tr("No three groups outside a family are nearly alike."));
        return;
    }
    const auto shown = std::ranges::find_if(m_suggestions, [this](const std::vector<GroupKey> &family) {
        return std::ranges::is_permutation(family, m_session.selection().groups);
    });
    const auto next =
        shown == m_suggestions.end() ? 0 : (shown - m_suggestions.begin() + 1) % std::ssize(m_suggestions);
    select(m_suggestions[next]);
    m_session.tell(tr("Suggestion %1 of %2: the selected groups are nearly alike.")
                       .arg(next + 1)
                       .arg(m_suggestions.size()));
}

void FamilyActions::refresh()
{
    const GroupSelection &selection = m_session.selection();
    const auto isRelated = [&](const Shared<GroupEntry> &entry) {
        return entry->family && (selection.contains(entry->key) || selection.contains(entry->family->master));
    };
    m_actions.setEnabled({"family.link"}, selection.groups.size() > 1);
    m_actions.setEnabled({"family.leave"}, std::ranges::any_of(m_session.document().groups, isRelated));
    m_actions.setEnabled({"family.suggest"}, !m_session.document().groups.empty());
}

} // namespace furiko
