#pragma once

#include "furiko/core/diagnostic.h"

#include <QIcon>

namespace furiko {

/// One of resources/icons, drawn in the palette's text colour at whatever size and scale it is shown.
QIcon icon(const char *name);

/// In the severity's colour.
QIcon severityIcon(Severity severity);

} // namespace furiko
