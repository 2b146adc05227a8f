#include "arguments/arguments.h"
#include "furiko/authoring/art_rig.h"
#include "furiko/formats/project/recipe_json.h"
#include "furiko/rig/deformer_edits.h"
#include "furiko/rig/mesh_edits.h"

namespace furiko {

namespace {

constexpr Message wrongVertexCount{Severity::Error, "bad-argument", FURIKO_TEXT("that takes %1 vertices")};

constexpr Message showsOthers{
    Severity::Error, "crowded-texture",
    FURIKO_TEXT("the mesh cannot reach there, as it would show other paint of its texture")};

enum MeshAction { AddVertex, MoveVertex, DeleteVertices, AddEdge, DeleteEdge };
constexpr std::array<std::string_view, 5> meshActionNames{"add_vertex", "move_vertex", "delete_vertices",
                                                          "add_edge", "delete_edge"};
constexpr std::array meshActionLabels{FURIKO_TEXT("Add Vertex"), FURIKO_TEXT("Move Vertex"),
                                      FURIKO_TEXT("Delete Vertices"), FURIKO_TEXT("Add Edge"),
                                      FURIKO_TEXT("Delete Edge")};

Result<Rig> editedMesh(const Call &call, MeshAction action, Rig rig, int mesh)
{
    const std::vector<int> vertices = verticesArgument(call);
    if (const std::size_t wanted = action == MoveVertex ? 1 : 2;
        action != AddVertex && action != DeleteVertices && vertices.size() != wanted)
        return refuse(wrongVertexCount, {std::to_string(wanted)});
    switch (action) {
    case AddVertex:
        return addVertex(std::move(rig), mesh, poseArgument(call, "at"),
                         pointFromJson(call.arguments["point"]));
    case MoveVertex:
        return slideVertex(std::move(rig), mesh, poseArgument(call, "at"), vertices[0],
                           pointFromJson(call.arguments["point"]));
    case DeleteVertices:
        return removeVertices(std::move(rig), mesh, vertices);
    default:
        return (action == AddEdge ? addEdge : removeEdge)(std::move(rig), mesh, vertices[0], vertices[1]);
    }
}

Result<Outcome> runMeshEdit(const Call &call)
{
    const auto action = static_cast<MeshAction>(call.arguments["action"].toChoice(meshActionNames));
    return editGivenObject(call, meshActionLabels[action], [&](const Rig &rig, const ObjectRef &object) {
        return meshIndexOf(rig, object).and_then([&](int mesh) {
            return editedMesh(call, action, rig, mesh).and_then([&](Rig edited) {
                return reachesOtherPaint(modelOf(call.document), mesh, *edited.meshes[mesh])
                           ? refuse(showsOthers)
                           : Result<Rig>(std::move(edited));
            });
        });
    });
}

Result<Outcome> runMeshRemesh(const Call &call)
{
    const std::vector<ObjectRef> objects = objectsArgument(call);
    return outcomeOf(remesh(call.document, objects, call.arguments.floatOr("density", 1), call.progress),
                     about(subjectOf(*modelOf(call.document).rig, objects), FURIKO_TEXT("Remesh")));
}

Result<Outcome> runWarpDivide(const Call &call)
{
    return editGivenObjects(call, FURIKO_TEXT("Change Divisions"), [&](Rig rig, const ObjectRef &object) {
        return divideWarp(std::move(rig), object, call.arguments["columns"].toInt(),
                          call.arguments["rows"].toInt());
    });
}

Result<Outcome> runRotationPivot(const Call &call)
{
    return editGivenObject(call, FURIKO_TEXT("Move Pivot"), [&](Rig rig, const ObjectRef &object) {
        return movePivot(std::move(rig), object, poseArgument(call, "at"),
                         pointFromJson(call.arguments["offset"]));
    });
}

} // namespace

Command meshEditCommand()
{
    return {.name = "mesh_edit",
            .label = FURIKO_TEXT("Edit Mesh"),
            .description = "Add, move or delete a mesh's vertices and edges. The picture stays as it is in "
                           "every keyform. Deleting renumbers the vertices.",
            .inputSchema =
                object({{"object*", objectSchema()},
                        {"action*", choice({}, meshActionNames)},
                        {"vertices", verticesSchema("One to move, two of an edge, or any to delete")},
                        {"point", list("[x, y] in model units, for a vertex to be added or moved",
                                       number({}, -hugeValue, hugeValue))},
                        {"at", poseSchema("The pose that the point is meant in")}}),
            .outputSchema = editSchema(),
            .run = runMeshEdit};
}

Command meshRemeshCommand()
{
    return {.name = "mesh_remesh",
            .label = FURIKO_TEXT("Remesh"),
            .description = "Make some meshes anew, coarser or finer, and keep their keyforms.",
            .pace = Command::Slow,
            .inputSchema =
                object({{"objects*", objectsSchema()},
                        {"density", number("1 is normal, or for an opened model as it is", 0.25f, 4)}}),
            .outputSchema = editSchema(),
            .run = runMeshRemesh};
}

Command warpDivideCommand()
{
    return {.name = "warp_divide",
            .label = FURIKO_TEXT("Change Divisions"),
            .description = "Give warps another number of cells, and keep their keyforms.",
            .inputSchema = object({{"objects*", objectsSchema()},
                                   {"columns*", whole({}, 1, mostWarpCells)},
                                   {"rows*", whole({}, 1, mostWarpCells)}}),
            .outputSchema = editSchema(),
            .run = runWarpDivide};
}

Command rotationPivotCommand()
{
    return {.name = "rotation_pivot",
            .label = FURIKO_TEXT("Move Pivot"),
            .description = "Move the point that a rotation deformer turns about, in all its keyforms, and "
                           "leave what is in it where it is.",
            .inputSchema =
                object({{"object*", objectSchema()},
                        {"offset*", list("[x, y] in model units", number({}, -hugeValue, hugeValue))},
                        {"at", poseSchema("The pose in which nothing else moves")}}),
            .outputSchema = editSchema(),
            .run = runRotationPivot};
}

} // namespace furiko
