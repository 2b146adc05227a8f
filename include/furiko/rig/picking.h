#pragma once

#include "furiko/rig/draw_list.h"

namespace furiko {

/// The meshes that show paint at a point of model space, front first. Masks count.
std::vector<int> meshesAt(const DrawList &list, const Textures &textures, Vec2 point);

/// The edges that belong to one triangle only, as pairs of vertices.
std::vector<std::array<int, 2>> outlineOf(const Mesh &mesh);

} // namespace furiko
