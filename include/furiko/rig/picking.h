#pragma once

#include "furiko/rig/draw_list.h"

namespace furiko {

/// The meshes that show paint at a point of model space, front first. Masks count.
std::vector<int> meshesAt(const DrawList &list, const Textures &textures, Vec2 point);

/// The edges that belong to one triangle only, as pairs of vertices.
std::vector<std::array<int, 2>> outlineOf(const Mesh &mesh);

/// A point as a mix of the corners of a triangle.
struct Anchor {
    Triangle corners{};
    std::array<float, 3> weights{};

    Vec2 among(std::span<const Vec2> points) const
    {
        return points[corners[0]] * weights[0] + points[corners[1]] * weights[1]
               + points[corners[2]] * weights[2];
    }
};

/// In the triangle that holds it, or else out from the nearest.
Anchor anchorOf(Vec2 point, std::span<const Vec2> points, std::span<const Triangle> triangles);

} // namespace furiko
