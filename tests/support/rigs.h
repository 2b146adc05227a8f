#pragma once

#include "furiko/document/document.h"

namespace furiko::test {

/// Two triangles that face front and show the whole of a texture.
Mesh quad(std::string id, const Box &box, int texture = 0);

/// The same as a grid of that many vertices each way, row by row.
Mesh sheet(std::string id, const Box &box, int columns, int rows);

/// Gives a mesh keys at a parameter's -1 and 1, which shift it by `shift` either way.
Mesh shiftedBy(Mesh mesh, int parameter, Vec2 shift);

/// The meshes from back to front, on a canvas from -1 to 1. Each parameter is from -1 to 1.
Rig rigOf(std::vector<Mesh> meshes, const std::vector<std::string> &parameters = {});

/// The same, with the meshes from `first` on drawn into a layer.
Rig withLayer(Rig rig, int first, Offscreen offscreen);

Texture plainTexture(Rgba straight);

/// A blue "Face" in the middle that ParamAngleX shifts, a red "Fringe" above it that ParamHairFront shifts,
/// and a "Tip" below it that ParamTip shifts. The group "Hair" swings the fringe, and the group "End" follows
/// it with the tip. The motion "Turn" takes ParamAngleX to 1 over a second, and the expression "Squint"
/// halves ParamEyeLOpen.
Document dollDocument();

/// A rig with every kind of blending, masks, culling and nested layers, in tiles over a striped ground.
Model blendingSampler();

} // namespace furiko::test
