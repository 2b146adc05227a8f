#pragma once

#include "furiko/document/generators.h"
#include "furiko/rig/art.h"

namespace furiko {

/// Says how sure it is that a layer is the artist's working material, and not a variant of the figure.
enum class WorkingLayer {
    No,
    Probably, ///< Its shape or its place says so.
    Surely,   ///< Its name says so, or it is a ground that fills the canvas.
    Paper,    ///< It shows, but it is the plain sheet that the paint program put behind the figure.
};

/// Judges each layer of a drawing, given the layers' `roles`. Of those that show, only the paper is working
/// material.
std::vector<WorkingLayer> findWorkingLayers(const Art &art, std::span<const Role> roles);

} // namespace furiko
