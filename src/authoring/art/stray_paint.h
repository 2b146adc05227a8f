#pragma once

#include "furiko/rig/art.h"

namespace furiko {

/// Erases what would misplace a layer though nobody meant it: haze too faint to see that lies away from the
/// paint, and specks that lie far outside it. Returns whether a speck went.
bool eraseStrayPaint(ArtLayer &layer, int canvasWidth, int canvasHeight);

} // namespace furiko
