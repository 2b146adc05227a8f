#pragma once

#include "furiko/physics/group_key.h"

#include <QWidget>

#include <optional>

class QLabel;
class QLineEdit;

namespace furiko {

class ActionRegistry;
class GroupList;
class Session;

/// Shows the list of groups with its search field, and under it the sliders that adjust the selected ones.
class GroupsPanel : public QWidget
{
    Q_OBJECT

public:
    GroupsPanel(Session &session, const ActionRegistry &actions);

signals:
    /// This is emitted when an action needs the panel to be on screen.
    void wanted();

private:
    void revealCurrent();
    void refresh();

    Session &m_session;
    QLineEdit *m_search;
    GroupList *m_list;
    QLabel *m_count;
    std::optional<GroupKey> m_shown;
};

} // namespace furiko
