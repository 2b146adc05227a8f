#pragma once

#include "furiko/document/generators.h"
#include "furiko/rig/art.h"

namespace furiko {

/// Says how sure it is that a layer is the artist's working material, and not a variant of the figure.
enum class WorkingLayer {
    No,
    Probably, ///< Its shape or its place says so.
    Surely,   ///< Its name says so, or it is a ground that fills the canvas.
};

/// Judges each layer of a drawing, given the layers' `roles`. Only a hidden layer can be working material.
std::vector<WorkingLayer> findWorkingLayers(const Art &art, std::span<const Role> roles);

} // namespace furiko
