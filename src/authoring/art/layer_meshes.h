#pragma once

#include "furiko/rig/art.h"
#include "meshes/atlas.h"

namespace furiko {

/// Holds the layers of a drawing that become meshes, from the bottom up. They have no meshes yet, and name
/// the layers that they are clipped to by their paths.
struct CutArt {
    /// A toggle among those of `known` keeps its parameter. Hidden working material is left out, and `notes`
    /// name it. Throws Error if nothing is painted.
    CutArt(Art art, const Generators &known, Diagnostics &notes);

    struct Folder {
        std::string name;
        int parent;
        Role role;
    };

    Vec2 size;
    std::vector<Folder> folders;
    std::vector<Cutout> cutouts;
    std::vector<Toggle> toggles;
};

/// Returns the bounds of a layer's paint, which are empty if it has none.
Box paintedBoxOf(const ArtLayer &layer);

/// Returns the area that two boxes share, as a share of all that they cover.
float overlapOf(const Box &first, const Box &second);

/// Returns an id in Latin letters, unique in the rig, for a part or a mesh of that name and role.
std::string idForLayer(const Rig &rig, ObjectRef::Kind kind, const std::string &name, Role role);

inline Vec2 toModelUnits(Vec2 pixel, const Canvas &canvas)
{
    return (pixel - canvas.origin) / canvas.pixelsPerUnit;
}

} // namespace furiko
