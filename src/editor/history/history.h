#pragma once

#include "actions/action_registry.h"
#include "session/session.h"

class QWidget;

namespace furiko {

/// Creates the list of undo steps. Picking a step undoes or redoes the document to that step.
QWidget *makeHistoryPanel(Session &session);

/// Adds the actions Undo and Redo, whose captions name the step that they apply to.
void addHistoryActions(ActionRegistry &actions, Session &session);

} // namespace furiko
