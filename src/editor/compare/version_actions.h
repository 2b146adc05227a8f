#pragma once

#include <QObject>

class QMenu;
class QToolButton;

namespace furiko {

class ActionRegistry;
class Session;

/// Provides the actions that save versions of the physics and compare with them, and the menu
/// "versions.menu", which lists the versions.
class VersionActions : public QObject
{
    Q_OBJECT

public:
    VersionActions(ActionRegistry &actions, Session &session, QWidget *window);

private:
    void fillMenu();
    void save(const std::string &name, bool compares);
    void chooseFile();
    void rename();
    void goBack();
    void refresh();

    ActionRegistry &m_actions;
    Session &m_session;
    QWidget *m_window;
    QMenu *m_menu;
};

/// Creates a button that names the version that is compared with, and opens the menu of versions.
QToolButton *makeVersionButton(const ActionRegistry &actions, const Session &session);

} // namespace furiko
