#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/document/generators.h"
#include "furiko/rig/draw_list.h"

namespace furiko {

inline constexpr Message partlyRigged{
    Severity::Warning, "partly-rigged",
    FURIKO_TEXT("“%1” is only partly rigged, because it would get too many keyforms")};

/// The meshes of the recipes' layers as they were drawn, with the vertices that they have in `rig`: in the
/// layers' order, in model space and with no keys.
Rig flatRigOf(const Rig &rig, const Generators &generators, const Textures &textures);

/// Adds deformers and keyforms to that by the layers' roles, and the standard parameters that those need.
Rig autoRigged(Rig flat, const Generators &generators, const Textures &textures, Diagnostics &notes);

} // namespace furiko
