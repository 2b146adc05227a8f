#pragma once

#include "furiko/core/image.h"
#include "furiko/rig/rig.h"

namespace furiko {

/// In the pixels of the image that it was made for, from its top left corner.
struct Tiling {
    std::vector<Vec2> points;
    std::vector<Triangle> triangles; ///< All face front.
};

/// Triangles with sides of about `spacing`, and no angle under 20°, that follow the outline and cover every
/// pixel that is not blank.
Tiling meshOver(const Image &image, float spacing);

} // namespace furiko
