#include "arguments/arguments.h"
#include "furiko/authoring/skeleton.h"
#include "furiko/formats/project/recipe_json.h"

namespace furiko {

namespace {

constexpr Message skeletonMeshesFixed{
    Severity::Error, "bad-argument",
    FURIKO_TEXT("a skeleton keeps its meshes; delete it, and put a new one")};
constexpr Message hasSkeletonAlready{Severity::Error, "has-skeleton",
                                     FURIKO_TEXT("“%1” has a skeleton already")};

Result<Skeleton> newSkeleton(const Call &call, const std::vector<std::string> &meshes)
{
    for (const std::string &mesh : meshes) {
        if (skeletonOf(call.document, mesh))
            return refuse(hasSkeletonAlready,
                          {labelOf(*modelOf(call.document).rig, {ObjectRef::MeshKind, mesh})});
    }
    return proposeSkeleton(call.document, meshes,
                           call.arguments.textOr("limb") == "wing" ? Limb::Wing : Limb::Tail);
}

Result<Outcome> runSkeletonPut(const Call &call)
{
    const Rig &rig = *modelOf(call.document).rig;
    const Skeleton *old = itemArgument(call, call.document.generators->skeletons, "skeletons");
    std::vector<std::string> meshes;
    for (const JsonNode &mesh : call.arguments.elementsOf("meshes", static_cast<int>(rig.meshes.size())))
        meshes.push_back(knownId(mesh, rig, ObjectRef::MeshKind));
    if (old && call.arguments.find("meshes") && meshes != old->meshes)
        return refuse(skeletonMeshesFixed);

    Skeleton skeleton = old ? *old : orThrow(newSkeleton(call, meshes));
    readInto(skeleton.name, call.arguments, "name");
    if (const std::optional<JsonNode> joints = call.arguments.find("joints")) {
        skeleton.joints.clear();
        std::ranges::transform(joints->elements(Skeleton::mostBones + 1), std::back_inserter(skeleton.joints),
                               pointFromJson);
    }
    skeleton.isAutomatic = old && skeleton == *old && old->isAutomatic;
    return withKeptParameters(
        outcomeOf(old && skeleton == *old ? call.document : putSkeleton(call.document, skeleton),
                  about(skeleton.name, old ? FURIKO_TEXT("Change Skeleton") : FURIKO_TEXT("Add Skeleton")),
                  {{"skeleton", toJson(skeleton)}}),
        call);
}

Result<Outcome> runSkeletonDelete(const Call &call)
{
    const Skeleton &skeleton = *itemArgument(call, call.document.generators->skeletons, "skeletons");
    return withKeptParameters(outcomeOf(removeSkeleton(call.document, skeleton.id),
                                        about(skeleton.name, FURIKO_TEXT("Remove Skeleton")),
                                        {{"id", skeleton.id}}),
                              call);
}

} // namespace

Command skeletonPutCommand()
{
    return {.name = "skeleton_put",
            .label = FURIKO_TEXT("Change Skeleton"),
            .description = "Give meshes bones that bend them, or move the joints: it brings keyforms, "
                           "parameters and pendulum groups.",
            .pace = Command::Slow,
            .inputSchema = object({{"id", text("Without one, a new one is made")},
                                   {"name", text()},
                                   {"meshes", list("Their ids", text())},
                                   {"limb", choice("How the joints of a new one are guessed; by default tail",
                                                   std::array<std::string_view, 2>{"tail", "wing"})},
                                   {"joints", list("From the root to the tip", pointSchema())}}),
            .outputSchema = editSchema({{"skeleton*", result()}}),
            .run = runSkeletonPut};
}

Command skeletonDeleteCommand()
{
    return {.name = "skeleton_delete",
            .label = FURIKO_TEXT("Remove Skeleton"),
            .description = "Remove a skeleton with all that it made.",
            .effect = Command::Removes,
            .inputSchema = object({{"id*", text()}}),
            .outputSchema = editSchema({{"id*", text()}}),
            .run = runSkeletonDelete};
}

} // namespace furiko
