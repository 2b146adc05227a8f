#pragma once

#include "log/log.h"

class QWidget;

namespace furiko {

QWidget *makeLogPanel(Log &log);

} // namespace furiko
