#pragma once

#include "furiko/rig/draw_list.h"

namespace furiko {

/// Returns the meshes that show paint at a point of model space, front first. Masks are respected.
std::vector<int> meshesAt(const DrawList &list, const Textures &textures, Vec2 point);

/// Returns whether one mesh shows paint at a point, with its own opacity and masks.
bool showsPaintAt(const DrawList &list, const Textures &textures, int mesh, Vec2 point,
                  float layerStrength = 1);

/// Returns the edges that belong to only one triangle, as pairs of vertices.
std::vector<std::array<int, 2>> outlineOf(const Mesh &mesh);

/// Holds a point in barycentric coordinates of a triangle.
struct Anchor {
    Triangle corners{};
    std::array<float, 3> weights{};

    Vec2 among(std::span<const Vec2> points) const
    {
        return points[corners[0]] * weights[0] + points[corners[1]] * weights[1]
               + points[corners[2]] * weights[2];
    }
};

/// Anchors a point in the triangle that holds it, or else extrapolates from the nearest triangle.
Anchor anchorOf(Vec2 point, std::span<const Vec2> points, std::span<const Triangle> triangles);

} // namespace furiko
