#pragma once

class QWidget;

namespace furiko {

class ActionRegistry;
class Session;

/// Adds the menu "group.folders". The physics panel carries out "folder.foldAll" and "folder.unfoldAll".
void addFolderActions(ActionRegistry &actions, Session &session, QWidget *window);

} // namespace furiko
