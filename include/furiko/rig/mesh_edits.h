#pragma once

#include "furiko/core/result.h"
#include "furiko/rig/objects.h"

namespace furiko {

// Edits of a mesh's vertices and triangles. None changes the picture: every keyform and blend shape is
// carried over, and glue goes to the nearest vertices. Points are in model units, where the mesh is in
// `pose`.

/// Its place in the rig, unless it is no mesh.
Result<int> meshIndexOf(const Rig &rig, const ObjectRef &object);

/// With other vertices, given by their places in its texture.
Mesh retiled(Mesh mesh, const std::vector<Vec2> &uvs, const std::vector<Triangle> &triangles);
[[nodiscard]] Rig withTiling(Rig rig, int mesh, const std::vector<Vec2> &uvs,
                             const std::vector<Triangle> &triangles);

/// It is the last of the vertices then. One outside the mesh is joined to the nearest edge.
[[nodiscard]] Result<Rig> addVertex(Rig rig, int mesh, std::span<const float> pose, Vec2 point);
/// Slides it over the picture. Refused if a triangle would turn over.
[[nodiscard]] Result<Rig> slideVertex(Rig rig, int mesh, std::span<const float> pose, int vertex, Vec2 point);
/// The holes are closed.
[[nodiscard]] Result<Rig> removeVertices(Rig rig, int mesh, std::span<const int> vertices);
/// The edges that it crosses give way. Across a notch in the outline it makes a new triangle.
[[nodiscard]] Result<Rig> addEdge(Rig rig, int mesh, int from, int to);
/// The triangles on it go.
[[nodiscard]] Result<Rig> removeEdge(Rig rig, int mesh, int from, int to);

/// Each once, with the lower vertex first.
std::vector<std::array<int, 2>> edgesOf(const Mesh &mesh);

} // namespace furiko
