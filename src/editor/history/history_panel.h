#pragma once

#include "session/session.h"

class QWidget;

namespace furiko {

/// Creates the list of undo steps. Picking a step undoes or redoes the document to that step.
QWidget *makeHistoryPanel(Session &session);

} // namespace furiko
