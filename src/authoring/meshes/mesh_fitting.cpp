#include "meshes/mesh_fitting.h"

#include "furiko/rig/glue_edits.h"
#include "meshes/mesh_growth.h"

namespace furiko {

namespace {

constexpr Message layerRepainted{Severity::Notice, "layer-repainted",
                                 FURIKO_TEXT("“%1” has new pixels, and keeps its mesh")};
constexpr Message layerRemeshed{
    Severity::Notice, "layer-repainted",
    FURIKO_TEXT("“%1” has outgrown its mesh, so it gets a new one with the same keyforms")};
constexpr Message meshExtended{
    Severity::Notice, "layer-repainted",
    FURIKO_TEXT("“%1” has outgrown its mesh, which keeps its vertices and gets more around them")};
constexpr Message meshOutgrown{
    Severity::Error, "mesh-outgrown",
    FURIKO_TEXT("the mesh “%1” was edited by hand, and cannot be extended over its layer's new paint, so "
                "nothing was changed; remesh it, or add vertices where the layer grows, and reload again")};

Tiling mapped(Tiling tiling, float scale, Vec2 shift)
{
    for (Vec2 &point : tiling.points)
        point = point * scale + shift;
    return tiling;
}

} // namespace

void fitMeshes(Cutout &cutout, const Cutout &old, const Rig &rig, Diagnostics &notes)
{
    const Vec2 corner = cutout.source.onCanvas.min;
    const Vec2 oldCorner = old.source.onCanvas.min * cutout.scale + cutout.shift;
    const bool isSame = cutout.image == old.image && oldCorner == corner;
    const auto fit = [&](const ObjectRef &object, const Tiling &mesh, bool isEdited,
                         const std::string &name) {
        Tiling kept = mapped(mesh, cutout.scale, cutout.shift);
        const Tiling onImage = mapped(kept, 1, corner * -1);
        if (isSame || paintOutsideAndInside(cutout.image, onImage).first == 0)
            return kept;
        if (!isEdited && !isGlued(rig, *indexOf(rig, object))) {
            if (!cutout.source.isGenerated)
                notes.push_back({layerRemeshed, {name}});
            return Tiling();
        }
        const std::optional<Tiling> grown = grownOver(
            paintMeantFor(onImage, cutout.image, old.image, cutout.scale, oldCorner - corner), onImage);
        if (!grown)
            throw Error({meshOutgrown, {labelOf(rig, object)}});
        if (grown->triangles.size() == kept.triangles.size())
            return kept;
        notes.push_back({meshExtended, {name}});
        return mapped(*grown, 1, corner);
    };

    const std::size_t noteCount = notes.size();
    cutout.source.hasOwnMesh = old.source.hasOwnMesh;
    cutout.mesh =
        fit({ObjectRef::MeshKind, old.source.mesh}, old.mesh, old.source.hasOwnMesh, cutout.source.path);
    if (notes.size() == noteCount && !isSame && !cutout.source.isGenerated && cutout.scale == 1)
        notes.push_back({layerRepainted, {cutout.source.path}});
    for (const Cutout::Duplicate &duplicate : old.duplicates) {
        const ObjectRef object{ObjectRef::MeshKind, duplicate.id};
        const bool isEdited = old.source.hasOwnMesh || !duplicate.isLike(old.mesh);
        cutout.duplicates.push_back(
            {duplicate.id, fit(object, duplicate.mesh, isEdited, labelOf(rig, object))});
    }
}

} // namespace furiko
