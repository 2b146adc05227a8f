#pragma once

class QWidget;

namespace furiko {

class ActionRegistry;
class Session;

/// Adds the actions that make parts, toggles, outfit sets, props, hit areas and pose groups of the selection.
void addPartActions(ActionRegistry &actions, Session &session, QWidget *window);

} // namespace furiko
