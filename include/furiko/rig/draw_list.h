#pragma once

#include "furiko/core/texture.h"
#include "furiko/rig/rig.h"

namespace furiko {

/// Holds a rig in one pose: all that a renderer needs besides the textures.
struct DrawList {
    /// Holds the state of a mesh, or of the layer of a part that has an offscreen.
    struct State {
        bool on = false; ///< While this is false, the opacity is 0 and the other values are meaningless.
        Look look;
        int renderOrder = 0; ///< Meshes and layers share one numbering, from the back.
    };

    struct Step {
        enum Kind { DrawMesh, BeginLayer, EndLayer };

        Kind kind = DrawMesh;
        int index = 0; ///< This indexes a mesh for DrawMesh, and a part otherwise.
    };

    Shared<Rig> rig;
    std::vector<State> meshes;
    std::vector<State> layers;    ///< Each part has one entry.
    std::vector<Vec2> vertices;   ///< This holds every mesh's vertices, in model units with +y down.
    std::vector<int> firstVertex; ///< Each mesh has one entry, and a last entry marks the end.
    std::vector<Step> steps;      ///< The steps draw what is visible, back to front.
    bool needsOwnLayer = false;   ///< The rig's blend modes must not see the background.

    std::span<const Vec2> verticesOf(int mesh) const
    {
        return std::span(vertices).subspan(firstVertex[mesh], firstVertex[mesh + 1] - firstVertex[mesh]);
    }

    /// Returns the box that a view should show: the bounds of the drawn meshes, cropped to the canvas.
    Box framing() const;
};

/// Returns the mesh's texture, or the grey stand-in if `textures` lacks it.
const Texture &textureOf(const Mesh &mesh, const Textures &textures);

} // namespace furiko
