#include "arguments/arguments.h"
#include "furiko/formats/project/recipe_json.h"
#include "furiko/rig/glue_edits.h"

namespace furiko {

namespace {

constexpr Message notGlued{Severity::Error, "no-glue", FURIKO_TEXT("the two meshes are not glued")};

struct GluedMeshes {
    explicit GluedMeshes(const Call &call)
        : rig(*modelOf(call.document).rig)
        , mesh(indexIn(call.arguments["mesh"]))
        , other(indexIn(call.arguments["other"]))
    {}

    int indexIn(const JsonNode &id) const
    {
        return *indexOf(rig, {ObjectRef::MeshKind, knownId(id, rig, ObjectRef::MeshKind)});
    }
    Phrase label(const char *action) const
    {
        return about(labelOf(rig, {ObjectRef::MeshKind, rig.meshes[mesh]->id}), action);
    }

    const Rig &rig;
    int mesh, other;
};

Result<Outcome> runGluePut(const Call &call)
{
    const GluedMeshes meshes(call);
    const JsonNode &arguments = call.arguments;
    const std::vector<float> pose = poseArgument(call, "at");
    const bool addsPairs =
        !glueBetween(meshes.rig, meshes.mesh, meshes.other)
        || !(arguments.find("strength") || arguments.find("balance") || arguments.find("parameter"));
    Rig rig = addsPairs
                  ? orThrow(addGlue(meshes.rig, meshes.mesh, meshes.other, pose, verticesArgument(call)))
                  : meshes.rig;
    const int glue = *glueBetween(rig, meshes.mesh, meshes.other);
    if (const std::optional<JsonNode> parameter = arguments.find("parameter"))
        rig = orThrow(
            addGlueKeys(std::move(rig), glue, parameterArgument(*call.document.parameters, *parameter)));
    if (const std::optional<JsonNode> strength = arguments.find("strength"))
        rig = setGlueStrength(std::move(rig), glue, arguments.find("at") ? pose : std::span<const float>(),
                              strength->toFloat());
    if (const std::optional<JsonNode> balance = arguments.find("balance"))
        rig = setGlueBalance(std::move(rig), glue, meshes.mesh, verticesArgument(call), balance->toFloat());
    const auto pairs = rig.glues[glue]->pairs.size();
    return outcomeOf(withHandEdit(call.document, std::move(rig)),
                     meshes.label(addsPairs ? FURIKO_TEXT("Glue") : FURIKO_TEXT("Change Glue")),
                     {{"pairs", pairs}});
}

Result<Outcome> runGlueDelete(const Call &call)
{
    const GluedMeshes meshes(call);
    const std::optional<int> glue = glueBetween(meshes.rig, meshes.mesh, meshes.other);
    if (!glue)
        return refuse(notGlued);
    return outcomeOf(
        withHandEdit(call.document, removeGlue(meshes.rig, *glue, meshes.mesh, verticesArgument(call))),
        meshes.label(FURIKO_TEXT("Unglue")));
}

} // namespace

Command gluePutCommand()
{
    return {.name = "glue_put",
            .label = FURIKO_TEXT("Glue"),
            .description = "Glue vertices of a mesh to the nearest of another, or with strength, balance or "
                           "parameter change the glue that the two have.",
            .inputSchema =
                object({{"mesh*", text("An id")},
                        {"other*", text("An id")},
                        {"vertices", verticesSchema("Of mesh; by default all that lie on the other")},
                        {"at", keyformSchema()},
                        {"strength", number("In one keyform or, without at, in all", 0, 1)},
                        {"balance", number("How much of the way mesh goes; the other goes the rest", 0, 1)},
                        {"parameter", text("Gives the glue keys on it")}}),
            .outputSchema = editSchema({{"pairs*", whole()}}),
            .run = runGluePut};
}

Command glueDeleteCommand()
{
    return {.name = "glue_delete",
            .label = FURIKO_TEXT("Unglue"),
            .description = "Remove the glue between two meshes, or some of its pairs.",
            .effect = Command::Removes,
            .inputSchema = object({{"mesh*", text("An id")},
                                   {"other*", text("An id")},
                                   {"vertices", verticesSchema("Of mesh; by default all")}}),
            .outputSchema = editSchema(),
            .run = runGlueDelete};
}

} // namespace furiko
