#pragma once

#include "furiko/authoring/mesher.h"

#include <optional>

namespace furiko {

// These functions fit a mesh that was edited by hand to a layer whose paint has changed.

/// Returns 1 if the triangles face front, and -1 if the mesh was flipped.
float facingOf(const Tiling &tiling);

/// Returns the part of a layer's new paint that a mesh should show. That is all of it, unless the mesh left
/// out some of the old paint: then new paint goes with the nearest old paint. `tiling` is in the pixels of
/// `now`, and a pixel of `old` times `scale` plus `shift` is one of `now`.
Image paintMeantFor(const Tiling &tiling, Image now, const Image &old, float scale, Vec2 shift);

/// Adds triangles around the outline until all the paint is covered. The present vertices and triangles stay,
/// under their numbers. Returns nothing if that cannot be done, as when the mesh folds over itself.
std::optional<Tiling> grownOver(const Image &image, Tiling tiling);

} // namespace furiko
