#pragma once

#include "furiko/document/document.h"

#include <QObject>

class QAction;
class QMenu;

namespace furiko {

class RigActions;
class Session;

/// The commands on groups, which the menu bar and the group list share.
class GroupActions : public QObject
{
    Q_OBJECT

public:
    GroupActions(Session &session, const RigActions &rigActions, QWidget *window);

    /// Adds the ways to make a group.
    void fillNewMenu(QMenu *menu) const;
    /// Adds what can be done to the selected groups.
    void fillEditMenu(QMenu *menu) const;

    QAction *const addBlank;
    QAction *const addCopy;
    QAction *const addMirrored;
    QAction *const import; ///< Whoever handles files connects it.
    QAction *const rename; ///< The list connects it, and `find`.
    QAction *const find;
    QAction *const duplicate;
    QAction *const restore;
    QAction *const remove;
    QAction *const moveUp;
    QAction *const moveDown;
    QAction *const solo;
    QAction *const selectPrevious;
    QAction *const selectNext;

private:
    void refresh();
    void copyCurrent();
    void mirrorCurrent();
    void toggleSolo();
    void selectNeighbour(int direction);

    Session &m_session;
    const RigActions &m_rigActions;
};

} // namespace furiko
