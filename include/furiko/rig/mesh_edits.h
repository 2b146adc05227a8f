#pragma once

#include "furiko/core/result.h"
#include "furiko/rig/objects.h"

namespace furiko {

// These functions edit a mesh's vertices and triangles without changing the picture: keyforms and blend
// shapes are carried over, and glue moves to the nearest vertices. Points are in model units, in `pose`.

/// Returns the mesh's index in the rig. Refuses an object that is not a mesh.
Result<int> meshIndexOf(const Rig &rig, const ObjectRef &object);

/// Returns the mesh with new triangles and new vertices, which are given by their texture coordinates.
Mesh retiled(Mesh mesh, const std::vector<Vec2> &uvs, const std::vector<Triangle> &triangles);
[[nodiscard]] Rig withTiling(Rig rig, int mesh, const std::vector<Vec2> &uvs,
                             const std::vector<Triangle> &triangles);

/// Appends a vertex to the mesh. A vertex outside the mesh is joined to the nearest edge.
[[nodiscard]] Result<Rig> addVertex(Rig rig, int mesh, std::span<const float> pose, Vec2 point);
/// Slides a vertex over the picture. Refuses if a triangle would turn over.
[[nodiscard]] Result<Rig> slideVertex(Rig rig, int mesh, std::span<const float> pose, int vertex, Vec2 point);
/// Removes vertices, and closes the holes that they leave.
[[nodiscard]] Result<Rig> removeVertices(Rig rig, int mesh, std::span<const int> vertices);
/// Adds an edge by flipping the edges that it crosses. Across a notch in the outline, it adds a triangle.
[[nodiscard]] Result<Rig> addEdge(Rig rig, int mesh, int from, int to);
/// Removes an edge with the triangles on it.
[[nodiscard]] Result<Rig> removeEdge(Rig rig, int mesh, int from, int to);

/// Returns each edge once, with the lower vertex index first.
std::vector<std::array<int, 2>> edgesOf(const Mesh &mesh);

} // namespace furiko
