#pragma once

#include "furiko/document/generators.h"
#include "furiko/rig/art.h"

namespace furiko {

/// How sure it is that a layer is the artist's working material, and no variant of the figure.
enum class WorkingLayer {
    No,
    Probably, ///< Its shape or its place says so.
    Surely,   ///< Its name says so, or it is a ground that fills the canvas.
};

/// Judges each layer of a drawing. Only a hidden one can be working material. `roles` are those of the
/// layers.
std::vector<WorkingLayer> findWorkingLayers(const Art &art, std::span<const Role> roles);

} // namespace furiko
