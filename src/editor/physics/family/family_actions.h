#pragma once

#include "furiko/document/document.h"
#include "session/task_runner.h"

namespace furiko {

class ActionRegistry;
class Session;

/// The actions on families, and the families that are suggested, which are found in the background.
class FamilyActions : public QObject
{
    Q_OBJECT

public:
    FamilyActions(ActionRegistry &actions, Session &session, QObject *parent);

    /// The suggested family that has the current group, its master first. Empty if there is none.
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
