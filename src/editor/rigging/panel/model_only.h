#pragma once

#include "session/session.h"

class QLayout;
class QWidget;

namespace furiko {

/// Shows `content` while a model is open, and otherwise the advice.
QLayout *withModelOnly(Session &session, QWidget *content, const QString &advice);

} // namespace furiko
