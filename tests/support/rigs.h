#pragma once

#include "furiko/document/document.h"

namespace furiko::test {

/// Returns a mesh of two triangles that face front and show the whole of a texture.
Mesh quad(std::string id, const Box &box, int texture = 0);

/// Returns a mesh that fills the box with a grid of `columns` by `rows` vertices, numbered row by row.
Mesh sheet(std::string id, const Box &box, int columns, int rows);

/// Gives a mesh keys at a parameter's -1 and 1, which shift it by `shift` either way.
Mesh shiftedBy(Mesh mesh, int parameter, Vec2 shift);

/// Returns a rig with the meshes from back to front. The canvas and each parameter range from -1 to 1.
Rig rigOf(std::vector<Mesh> meshes, const std::vector<std::string> &parameters = {});

/// Returns the rig with the meshes from `first` on drawn into an offscreen layer.
Rig withLayer(Rig rig, int first, Offscreen offscreen);

Texture plainTexture(Rgba straight);

/// Returns a doll with a blue "Face" in the middle that ParamAngleX shifts, a red "Fringe" above it that
/// ParamHairFront shifts, and a "Tip" below it that ParamTip shifts. The group "Hair" swings the fringe, and
/// the group "End" follows it with the tip. The motion "Turn" takes ParamAngleX to 1 over a second, and the
/// expression "Squint" halves ParamEyeLOpen.
Document dollDocument();

/// Returns a model with every kind of blending, masks, culling and nested layers, tiled over stripes.
Model blendingSampler();

} // namespace furiko::test
