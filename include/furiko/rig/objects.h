#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/rig/poser.h"

namespace furiko {

/// Names a part, a deformer or a mesh across edits, which may move it in its list.
struct ObjectRef {
    enum Kind { PartKind, DeformerKind, MeshKind };

    Kind kind = MeshKind;
    std::string id;

    auto operator<=>(const ObjectRef &) const = default;
};

using ObjectRefs = std::span<const ObjectRef>;

inline constexpr std::array<std::string_view, 3> objectKindNames{"part", "deformer", "mesh"};

// These messages say why an edit of an object was refused.
inline constexpr Message noSuchObject{Severity::Error, "unknown-object",
                                      FURIKO_TEXT("the model has no object with the id %1")};
inline constexpr Message deformerIsOff{
    Severity::Error, "switched-off",
    FURIKO_TEXT("a deformer that “%1” needs is hidden or switched off in this pose")};
inline constexpr Message nothingIsDrawn{Severity::Error, "nothing-drawn",
                                        FURIKO_TEXT("nothing of the selection is drawn in the default pose")};

/// Returns the object's index in the rig's list of its kind.
std::optional<int> indexOf(const Rig &rig, const ObjectRef &object);

/// Calls `read` with the Part, Deformer or Mesh, which the rig must have.
decltype(auto) readObject(const Rig &rig, const ObjectRef &object, const auto &read)
{
    const int index = *indexOf(rig, object);
    if (object.kind == ObjectRef::PartKind)
        return read(*rig.parts[index]);
    return object.kind == ObjectRef::DeformerKind ? read(*rig.deformers[index]) : read(*rig.meshes[index]);
}

/// Edits a copy of the object, and keeps the old one shared if the edit changed nothing.
template <typename Object>
void change(Shared<Object> &shared, const auto &edit)
{
    Object object = *shared;
    edit(object);
    if (object != *shared)
        shared = std::move(object);
}

/// Calls `edit` with the Part, Deformer or Mesh, if the rig has it.
void changeObject(Rig &rig, const ObjectRef &object, const auto &edit)
{
    const std::optional<int> index = indexOf(rig, object);
    if (index && object.kind == ObjectRef::PartKind)
        change(rig.parts[*index], edit);
    else if (index && object.kind == ObjectRef::DeformerKind)
        change(rig.deformers[*index], edit);
    else if (index)
        change(rig.meshes[*index], edit);
}

/// Calls `use` with the keyforms of a deformer or a mesh. A part has no shape, so for it nothing happens.
void withShape(auto &object, const auto &use)
{
    if constexpr (requires { object.kind; })
        std::visit([&](auto &kind) { use(kind.keyed); }, object.kind);
    else if constexpr (requires { object.uvs; })
        use(object.keyed);
}

void changeShape(Rig &rig, const ObjectRef &object, const auto &edit)
{
    changeObject(rig, object, [&](auto &own) { withShape(own, edit); });
}

/// Returns the object's name, or its id if it has no name.
const std::string &labelOf(const Rig &rig, const ObjectRef &object);
/// Returns the parent deformer of a deformer or a mesh, and `noIndex` for a part.
int parentDeformerOf(const Rig &rig, const ObjectRef &object);
/// Returns the part that holds the object.
int partOf(const Rig &rig, const ObjectRef &object);
/// Returns whether the object or any enclosing part is locked.
bool isLocked(const Rig &rig, const ObjectRef &object);
/// Returns whether the object itself is set to show, ignoring its parents.
bool isShown(const Rig &rig, const ObjectRef &object);
[[nodiscard]] Rig setShown(Rig rig, const ObjectRef &object, bool shown);
/// Returns the axes of the object's keyforms. The list is empty for a part.
std::vector<Axis> axesOf(const Rig &rig, const ObjectRef &object);
/// Returns the meshes inside the object at any depth, or the object itself if it is a mesh.
std::vector<int> meshesIn(const Rig &rig, const ObjectRef &object);

/// Returns a mesh's vertices, a warp's lattice or a rotation's origin in model units, or none if it is off.
std::vector<Vec2> posedPoints(const Poser &poser, const ObjectRef &object);
/// Returns the bounds of the objects' meshes that are switched on.
Box boundsOf(const Poser &poser, ObjectRefs objects);

/// Returns an id that no object of `kind` has: `stem`, with a number appended if necessary.
std::string freeId(const Rig &rig, ObjectRef::Kind kind, const std::string &stem);

} // namespace furiko
