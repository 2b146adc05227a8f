#pragma once

#include "furiko/core/diagnostic.h"

#include "furiko/core/image.h"
#include <QIcon>

namespace furiko {

/// Returns an icon from resources/icons, which is drawn in the palette's text colour at any size and scale.
QIcon icon(const char *name);

/// Returns the icon for a severity, in that severity's colour.
QIcon severityIcon(Severity severity);

/// Converts a rendered picture for painting.
QImage toQImage(const Image &image);

} // namespace furiko
