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

    /// The list is as tall as its rows, up to this. Without a height it takes all the room that there is.
    void setListRoom(std::optional<int> height);

    void startSearch();
    void startRenaming();

private:
    void refresh();
    void revealCurrent();
    void showNotes();

    Session &m_session;
    QLineEdit *m_search;
    GroupList *m_list;
    QCheckBox *m_freeWiring;
    QLabel *m_selected;
    Banner *m_notes;
    std::optional<int> m_listRoom;
    std::optional<GroupKey> m_shown;
};

} // namespace furiko
