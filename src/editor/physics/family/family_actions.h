#pragma once

#include "furiko/document/document.h"
#include "session/task_runner.h"

namespace furiko {

class ActionRegistry;
class Session;

/// Provides the actions on families, and searches in the background for families to suggest.
class FamilyActions : public QObject
{
    Q_OBJECT

public:
    FamilyActions(ActionRegistry &actions, Session &session, QObject *parent);

    /// Returns the suggested family that contains the current group, master first, or an empty span.
    std::span<const GroupKey> suggestion() const;
    void select(std::span<const GroupKey> family);

signals:
    void suggestionsChanged();

private:
    void findSuggestions();
    void suggestNext();
    void refresh();

    const ActionRegistry &m_actions;
    Session &m_session;
    std::vector<std::vector<GroupKey>> m_suggestions;
    TaskRunner::Handle m_task;
};

} // namespace furiko
