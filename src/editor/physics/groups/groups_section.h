#pragma once

#include "furiko/playback/scene.h"
#include "widgets/section.h"

class QCheckBox;
class QLabel;
class QLineEdit;

namespace furiko {

class Banner;
class ActionRegistry;
class GroupList;
class Session;

/// The group list with its search and its buttons, and what there is to say about the selected group.
class GroupsSection : public Section
{
    Q_OBJECT

public:
    GroupsSection(Session &session, const ActionRegistry &actions);

    /// The list is as tall as its rows, up to this.
    void setListRoom(int height);

    void startSearch();
    void startRenaming();

private:
    void refresh();
    void showNotes();

    Session &m_session;
    QLineEdit *m_search;
    GroupList *m_list;
    QCheckBox *m_freeWiring;
    QLabel *m_selected;
    Banner *m_notes;
    int m_listRoom = 0;
    std::optional<GroupKey> m_shown;
};

} // namespace furiko
