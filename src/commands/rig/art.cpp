#include "arguments/arguments.h"
#include "furiko/authoring/art_rig.h"
#include "furiko/storage/art_files.h"

namespace furiko {

namespace {

constexpr Message noArtFile{Severity::Error, "bad-argument",
                            FURIKO_TEXT("the project does not know its art; pass a path")};

Result<Outcome> runArtRole(const Call &call)
{
    const std::vector<ObjectRef> objects = objectsArgument(call);
    return outcomeOf(
        withRole(call.document, objects, static_cast<Role>(call.arguments["role"].toChoice(roleNames))),
        about(subjectOf(*modelOf(call.document).rig, objects), FURIKO_TEXT("Change Role")));
}

Result<Outcome> runArtReload(const Call &call)
{
    if (call.document.recipes->layers.empty())
        return refuse(notFromArt);
    const std::filesystem::path path =
        call.arguments.find("path") ? pathArgument(call) : call.document.recipes->art;
    if (path.empty())
        return refuse(noArtFile);
    Diagnostics notes;
    const bool needsCore6 =
        std::ranges::any_of(modelOf(call.document).rig->meshes,
                            [](const Shared<Mesh> &mesh) { return mesh->compositing.isExtended(); });
    const Art art = withBlendModes(readArt(path, notes, call.progress),
                                   needsCore6 ? BlendModes::Exact : BlendModes::Nearest, notes);
    const Document linked = changeRecipes(call.document, [&](Recipes &recipes) { recipes.art = path; });
    return reloadArt(linked, art, notes, call.progress).map([&](Document next) {
        return Outcome{.edited = std::move(next), .label = FURIKO_TEXT("Reload Art"), .notes = notes};
    });
}

Result<Outcome> runArtDensity(const Call &call)
{
    const float density = call.arguments["density"].toFloat();
    return outcomeOf(withDensity(call.document, density, call.progress),
                     valueChange(FURIKO_TEXT("Mesh density"), call.document.recipes->density, density));
}

} // namespace

Command artRoleCommand()
{
    return {.name = "art_role",
            .label = FURIKO_TEXT("Change Role"),
            .description = "Give layers a role, and build the automatic rig anew. Swings and skeletons are "
                           "made again; other edits of deformers and keyforms are lost.",
            .effect = Command::Removes,
            .pace = Command::Slow,
            .inputSchema = object({{"objects*", objectsSchema()}, {"role*", choice({}, roleNames)}}),
            .outputSchema = editSchema(),
            .run = runArtRole};
}

Command artReloadCommand()
{
    return {.name = "art_reload",
            .label = FURIKO_TEXT("Reload Art"),
            .description = "Take new pixels for the layers, matched by folder and name, and keep the rig.",
            .pace = Command::Slow,
            .inputSchema = object({{"path", text("By default the art that the rig was made of")}}),
            .outputSchema = editSchema(),
            .run = runArtReload};
}

Command artDensityCommand()
{
    return {.name = "art_density",
            .label = FURIKO_TEXT("Change Mesh Density"),
            .description = "Make the meshes anew, coarser or finer, and keep their keyforms.",
            .pace = Command::Slow,
            .inputSchema = object({{"density*", number("1 is normal", 0.25f, 4)}}),
            .outputSchema = editSchema(),
            .run = runArtDensity};
}

} // namespace furiko
