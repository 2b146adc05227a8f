#pragma once

#include "furiko/core/geometry.h"
#include "furiko/core/image.h"

namespace furiko {

/// Draws a line with round ends and smooth edges on an opaque image. `color` is 0xRRGGBB.
void drawLine(Image &image, Vec2 from, Vec2 to, float width, std::uint32_t color);

} // namespace furiko
