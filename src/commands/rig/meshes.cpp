#include "furiko/commands/shape_commands.h"

#include "furiko/authoring/art_rig.h"
#include "furiko/authoring/splitting.h"
#include "furiko/rig/deformer_edits.h"
#include "furiko/rig/glue_edits.h"
#include "furiko/rig/mesh_edits.h"
#include "running/command_fields.h"

namespace furiko {
namespace {

constexpr Message wrongVertexCount{Severity::Error, "bad-argument", FURIKO_TEXT("that takes %1 vertices")};
constexpr Message showsOthers{
    Severity::Error, "crowded-texture",
    FURIKO_TEXT("the mesh cannot reach there, as it would show other paint of its texture")};
constexpr Message notGlued{Severity::Error, "no-glue", FURIKO_TEXT("the two meshes are not glued")};
constexpr Message needsPoint{Severity::Error, "bad-argument", FURIKO_TEXT("%1 is required")};

void listVertices(CommandFields &fields, std::vector<int> &vertices, const char *about)
{
    constexpr int most = std::numeric_limits<std::uint16_t>::max();
    fields("vertices", vertices, about).within(0, most).atMost(most);
    fields.numbered = vertices.empty() ? CommandFields::Nothing : CommandFields::Points;
}

Result<Rig> editedMesh(const EditMesh &edit, Rig rig, int mesh, std::span<const float> pose)
{
    using enum EditMesh::Action;
    const auto &[object, action, vertices, point, at] = edit;
    if (const std::size_t wanted = action == MoveVertex ? 1 : 2;
        action != AddVertex && action != DeleteVertices && vertices.size() != wanted)
        return refuse(wrongVertexCount, {std::to_string(wanted)});
    if (!point && (action == AddVertex || action == MoveVertex))
        return refuse(needsPoint, {"point"});
    switch (action) {
    case AddVertex:
        return addVertex(std::move(rig), mesh, pose, *point);
    case MoveVertex:
        return slideVertex(std::move(rig), mesh, pose, vertices[0], *point);
    case DeleteVertices:
        return removeVertices(std::move(rig), mesh, vertices);
    default:
        return (action == AddEdge ? addEdge : removeEdge)(std::move(rig), mesh, vertices[0], vertices[1]);
    }
}

int meshNamed(const Rig &rig, const std::string &id)
{
    return *indexOf(rig, {ObjectRef::MeshKind, id});
}

} // namespace

void EditMesh::define(CommandFields &fields)
{
    fields.declare(this, "mesh_edit", FURIKO_TEXT("Edit Mesh"), Edits,
                   "Add, move or delete a mesh's vertices and edges. The picture stays as it is in every "
                   "keyform. Deleting renumbers the vertices.");
    fields("object*", object);
    fields("action*", action)
        .oneOf({"add_vertex", "move_vertex", "delete_vertices", "add_edge", "delete_edge"});
    listVertices(
        fields, vertices,
        "One to move, two of an edge, or any to delete. They count from 0, as keyform_inspect lists them");
    fields("point", point, "[x, y] in model units, for a vertex to be added or moved")
        .within(-hugeValue, hugeValue);
    fields("at", at,
           "The pose that the point is meant in: values by parameter id. Others are at their defaults");
}

Result<Change> EditMesh::run(const Call &call) const
{
    constexpr std::array labels{FURIKO_TEXT("Add Vertex"), FURIKO_TEXT("Move Vertex"),
                                FURIKO_TEXT("Delete Vertices"), FURIKO_TEXT("Add Edge"),
                                FURIKO_TEXT("Delete Edge")};
    return editEach(call, {&object, 1}, labels[action], [&](const Rig &rig, const ObjectRef &) {
        const int mesh = orThrow(meshIndexOf(rig, object));
        Result<Rig> next = editedMesh(*this, rig, mesh, poseOf(call.document, at));
        return next && reachesOtherPaint(modelOf(call.document), mesh, *next->meshes[mesh])
                   ? refuse(showsOthers)
                   : next;
    });
}

void SplitMesh::define(CommandFields &fields)
{
    fields.declare(
        this, "mesh_split", FURIKO_TEXT("Split Mesh"), Edits,
        "Split a mesh into its islands, or in two along a line. The picture stays as it is in every keyform.",
        [](FieldList &result, std::vector<ObjectRef> &pieces) { result("objects*", pieces, "The pieces"); });
    fields("object*", object);
    fields("line", line, "Two points on it, each [x, y] in model units").within(-hugeValue, hugeValue);
    fields("at", at,
           "The pose that the line is meant in: values by parameter id. Others are at their defaults");
}

Result<Change> SplitMesh::run(const Call &call, std::vector<ObjectRef> &pieces) const
{
    return stepTo(withMeshSplit(call.document, object, line, poseOf(call.document, at), pieces),
                  about(call, {&object, 1}, FURIKO_TEXT("Split Mesh")));
}

void Remesh::define(CommandFields &fields)
{
    fields.declare(this, "mesh_remesh", FURIKO_TEXT("Remesh"), Edits | Slow,
                   "Make some meshes anew, coarser or finer, and keep their keyforms.");
    fields.objects(objects);
    fields("density", density, "1 is normal, or for an opened model as it is").within(0.25f, 4);
}

Result<Change> Remesh::run(const Call &call) const
{
    return stepTo(remesh(call.document, objects, density, call.progress),
                  about(call, objects, FURIKO_TEXT("Remesh")));
}

void DivideWarps::define(CommandFields &fields)
{
    fields.declare(this, "warp_divide", FURIKO_TEXT("Change Divisions"), Edits,
                   "Give warps another number of cells, and keep their keyforms.");
    fields.objects(objects);
    fields("columns*", columns).within(1, mostWarpCells);
    fields("rows*", rows).within(1, mostWarpCells);
}

Result<Change> DivideWarps::run(const Call &call) const
{
    return editEach(call, objects, FURIKO_TEXT("Change Divisions"), [&](Rig rig, const ObjectRef &object) {
        return divideWarp(std::move(rig), object, columns, rows);
    });
}

void MovePivot::define(CommandFields &fields)
{
    fields.declare(this, "rotation_pivot", FURIKO_TEXT("Move Pivot"), Edits,
                   "Move the point that a rotation deformer turns about, in all its keyforms, and leave what "
                   "is in it where it is.");
    fields("object*", object);
    fields("offset*", offset, "[x, y] in model units").within(-hugeValue, hugeValue);
    fields("at", at,
           "The pose in which nothing else moves: values by parameter id. Others are at their defaults");
}

Result<Change> MovePivot::run(const Call &call) const
{
    return editEach(call, {&object, 1}, FURIKO_TEXT("Move Pivot"), [&](Rig rig, const ObjectRef &) {
        return movePivot(std::move(rig), object, poseOf(call.document, at), offset);
    });
}

void PutGlue::define(CommandFields &fields)
{
    const auto listReport = [](FieldList &result, int &pairs) { result("pairs*", pairs); };
    fields.declare(this, "glue_put", FURIKO_TEXT("Glue"), Edits,
                   "Glue vertices of a mesh to the nearest of another, or with strength, balance or "
                   "parameter change the glue that the two have.",
                   listReport);
    fields("mesh*", mesh, "An id").is(Field::MeshIds);
    fields("other*", other, "An id").is(Field::MeshIds);
    listVertices(fields, vertices, "Of mesh, from 0; by default all that lie on the other");
    fields.keyform(at);
    fields("strength", strength, "In one keyform or, without at, in all").within(0, 1);
    fields("balance", balance, "How much of the way mesh goes; the other goes the rest").within(0, 1);
    fields("parameter", parameter, "Gives the glue keys on it");
}

Result<Change> PutGlue::run(const Call &call, int &pairs) const
{
    Rig rig = *modelOf(call.document).rig;
    const int first = meshNamed(rig, mesh), second = meshNamed(rig, other);
    const std::vector<float> pose = poseOf(call.document, at.value_or(NamedValues()));
    const bool addsPairs = !glueBetween(rig, first, second) || !(strength || balance || parameter);
    if (addsPairs)
        rig = orThrow(addGlue(rig, first, second, pose, vertices));
    const int glue = *glueBetween(rig, first, second);
    if (parameter)
        rig = orThrow(addGlueKeys(std::move(rig), glue, parameterIndex(call.document, *parameter)));
    if (strength)
        rig = setGlueStrength(std::move(rig), glue, at ? pose : std::span<const float>(), *strength);
    if (balance)
        rig = setGlueBalance(std::move(rig), glue, first, vertices, *balance);
    pairs = static_cast<int>(rig.glues[glue]->pairs.size());
    return stepTo(withHandEdit(call.document, rig),
                  about(labelOf(rig, {ObjectRef::MeshKind, mesh}),
                        addsPairs ? FURIKO_TEXT("Glue") : FURIKO_TEXT("Change Glue")));
}

void DeleteGlue::define(CommandFields &fields)
{
    fields.declare(this, "glue_delete", FURIKO_TEXT("Unglue"), Removes,
                   "Remove the glue between two meshes, or some of its pairs.");
    fields("mesh*", mesh, "An id").is(Field::MeshIds);
    fields("other*", other, "An id").is(Field::MeshIds);
    listVertices(fields, vertices, "Of mesh, from 0; by default all");
}

Result<Change> DeleteGlue::run(const Call &call) const
{
    const Rig &rig = *modelOf(call.document).rig;
    const std::optional<int> glue = glueBetween(rig, meshNamed(rig, mesh), meshNamed(rig, other));
    if (!glue)
        return refuse(notGlued);
    return stepTo(withHandEdit(call.document, removeGlue(rig, *glue, meshNamed(rig, mesh), vertices)),
                  about(labelOf(rig, {ObjectRef::MeshKind, mesh}), FURIKO_TEXT("Unglue")));
}

} // namespace furiko
