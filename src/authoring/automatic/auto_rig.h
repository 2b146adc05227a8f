#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/document/generators.h"
#include "furiko/rig/draw_list.h"

namespace furiko {

inline constexpr Message partlyRigged{
    Severity::Warning, "partly-rigged",
    FURIKO_TEXT("“%1” is only partly rigged, because it would get too many keyforms")};

/// Returns the meshes of the layers in `generators` as they were drawn, with the vertices that they have in
/// `rig`. They are in the layers' order, in model space and without keys.
Rig flatRigOf(const Rig &rig, const Generators &generators, const Textures &textures);

/// Adds deformers and keyforms to a flat rig by the layers' roles, with the standard parameters they need.
Rig autoRigged(Rig flat, const Generators &generators, const Textures &textures, Diagnostics &notes);

} // namespace furiko
