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

/// Shows the group list with its search field and buttons, and the notes about the selected group.
class GroupsSection : public Section
{
    Q_OBJECT

public:
    GroupsSection(Session &session, const ActionRegistry &actions);

    /// Makes the list as tall as its rows, up to `height`. Without a height the list takes all the room.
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
