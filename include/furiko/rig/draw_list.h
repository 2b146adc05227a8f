#pragma once

#include "furiko/core/texture.h"
#include "furiko/rig/rig.h"

namespace furiko {

/// A rig in one pose: all that a renderer needs besides the textures.
struct DrawList {
    /// A mesh, or the layer of a part that has an offscreen.
    struct State {
        bool on = false; ///< If not, its opacity is 0 and the rest means nothing.
        Look look;
        int renderOrder = 0; ///< Meshes and layers share one numbering, from the back.
    };

    struct Step {
        enum Kind { DrawMesh, BeginLayer, EndLayer };

        Kind kind = DrawMesh;
        int index = 0; ///< The mesh, or the part.
    };

    Shared<Rig> rig;
    std::vector<State> meshes;
    std::vector<State> layers;    ///< One for each part.
    std::vector<Vec2> vertices;   ///< Of all meshes, in model units with +y down.
    std::vector<int> firstVertex; ///< For each mesh, and one more for the end.
    std::vector<Step> steps;      ///< What can be seen, back to front.
    bool needsOwnLayer = false;   ///< Its blend modes must not see the background.

    std::span<const Vec2> verticesOf(int mesh) const
    {
        return std::span(vertices).subspan(firstVertex[mesh], firstVertex[mesh + 1] - firstVertex[mesh]);
    }

    /// What a view should show: the meshes that are drawn, as far as they are on the canvas.
    Box framing() const;
};

/// The stand-in, if the list has no such texture.
const Texture &textureOf(const Mesh &mesh, const Textures &textures);

} // namespace furiko
