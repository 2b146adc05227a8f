#pragma once

#include "furiko/model/model.h"

namespace furiko::test {

struct Cmo3Style {
    int layout =
        14; ///< This is the version of CModelSource. 13 has no colours or blend shapes, and 15 has layers.
    bool hasAtlas = true; ///< Otherwise each texture is a model image.
};

/// Returns a Cubism Editor project of the model, with no physics. It shares no code with Furiko's own writer.
/// A uuid is made of the object's kind and its place in the rig, so it outlasts a change of id.
std::string cmo3Of(const Model &model, const Cmo3Style &style = {});

/// Returns a small model with a part, a warp, a rotation, three meshes, a mask, a glue and a blend shape.
Model puppet();

} // namespace furiko::test
