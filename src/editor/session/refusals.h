#pragma once

#include "session/session.h"

class QWidget;

namespace furiko {

/// For a command whose failure must not be missed: it is logged, and shown in a dialog under `summary`.
OnRefused showsError(Session &session, QWidget *window, const QString &summary);

} // namespace furiko
