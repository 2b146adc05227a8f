#pragma once

#include "session/session.h"

class QWidget;

namespace furiko {

/// The undo steps. Picking one goes there.
QWidget *makeHistoryPanel(Session &session);

} // namespace furiko
