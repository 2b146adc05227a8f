#pragma once

#include "session/session.h"

class QWidget;

namespace furiko {

/// Returns a refusal handler that logs the reason and shows it in a dialog, under `summary`.
OnRefused showsError(Session &session, QWidget *window, const QString &summary);

} // namespace furiko
