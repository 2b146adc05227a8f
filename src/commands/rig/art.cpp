#include "arguments/arguments.h"
#include "files/art_check.h"
#include "furiko/authoring/art_rig.h"
#include "furiko/storage/art_files.h"

namespace furiko {

namespace {

constexpr Message noArtFile{Severity::Error, "bad-argument",
                            FURIKO_TEXT("the project cannot find its art; pass a path")};

constexpr Message meshStays{Severity::Notice, "own-mesh",
                            FURIKO_TEXT("“%1” was meshed by hand, and stays as it is")};

Result<Outcome> runArtRole(const Call &call)
{
    const std::vector<ObjectRef> objects = objectsArgument(call);
    const std::optional<JsonNode> role = call.arguments.find("role"), side = call.arguments.find("side");
    return outcomeOf(
        withRole(call.document, objects,
                 role ? std::optional(static_cast<Role>(role->toChoice(roleNames))) : std::nullopt,
                 side ? std::optional(static_cast<LayerSide>(side->toChoice(layerSideNames))) : std::nullopt,
                 call.progress),
        about(subjectOf(*modelOf(call.document).rig, objects), FURIKO_TEXT("Change Role")));
}

Result<Outcome> runArtFace(const Call &call)
{
    FaceSettings settings = call.document.generators->face;
    for (const FaceField &field : faceFields)
        readInto(settings.*field.member, call.arguments, field.name);
    return outcomeOf(withFace(call.document, settings), FURIKO_TEXT("Adjust the Face"));
}

Result<Outcome> runArtReload(const Call &call)
{
    if (call.document.generators->layers.empty())
        return refuse(notFromArt);
    const std::filesystem::path path =
        call.arguments.find("path") ? pathArgument(call) : call.document.generators->art;
    if (!call.arguments.find("path") && !isFolder(path.parent_path()))
        return refuse(noArtFile);
    Diagnostics notes;
    const bool needsCore6 =
        std::ranges::any_of(modelOf(call.document).rig->meshes,
                            [](const Shared<Mesh> &mesh) { return mesh->compositing.isExtended(); });
    Art art = withBlendModes(readArt(path, notes, call.progress),
                             needsCore6 ? BlendModes::Exact : BlendModes::Nearest, notes);
    const Document linked = changeGenerators(call.document, [&](Generators &generators) {
        generators.art = path;
        if (call.arguments.boolOr("restore_deleted", false))
            generators.deletedLayers.clear();
    });
    const Image merged = std::move(art.merged);
    const int step = art.mergedStep;
    return reloadArt(linked, std::move(art), notes, call.progress).map([&](Document next) {
        if (next.generators->deletedLayers.empty())
            std::ranges::move(layersUnlike(merged, step, next), std::back_inserter(notes));
        return Outcome{.edited = call.arguments.boolOr("dry_run", false) ? call.document : next,
                       .label = FURIKO_TEXT("Reload Art"),
                       .notes = notes};
    });
}

Result<Outcome> runArtDensity(const Call &call)
{
    const float density = call.arguments["density"].toFloat();
    Result<Outcome> outcome =
        outcomeOf(withDensity(call.document, density, call.progress),
                  valueChange(FURIKO_TEXT("Mesh density"), call.document.generators->density, density));
    for (const SourceLayer &layer : call.document.generators->layers) {
        if (outcome && layer.hasOwnMesh)
            outcome->notes.push_back({meshStays, {layer.path}});
    }
    return outcome;
}

} // namespace

Command artRoleCommand()
{
    return {.name = "art_role",
            .label = FURIKO_TEXT("Change Role"),
            .description = "Give layers a role or a side, and build the automatic rig again where that "
                           "changes it. Work by hand is kept.",
            .pace = Command::Slow,
            .inputSchema = object({{"objects*", objectsSchema()},
                                   {"role", choice({}, roleNames)},
                                   {"side", choice("The character's own", layerSideNames)}}),
            .outputSchema = editSchema(),
            .run = runArtRole};
}

Command artFaceCommand()
{
    Members members;
    for (const FaceField &field : faceFields)
        members.emplace_back(field.name, number("1 is usual", 0, FaceSettings::most));
    return {.name = "art_face",
            .label = FURIKO_TEXT("Adjust the Face"),
            .description = "Set how deep the automatic rig turns the head, how wide it opens the mouth, and "
                           "how curved the shut eyes are. Work by hand is kept.",
            .pace = Command::Slow,
            .inputSchema = object(members),
            .outputSchema = editSchema(),
            .run = runArtFace};
}

Command artReloadCommand()
{
    return {.name = "art_reload",
            .label = FURIKO_TEXT("Reload Art"),
            .description = "Take new pixels for the layers, matched by their ids, pixels, names and places, "
                           "and keep the rig.",
            .pace = Command::Slow,
            .inputSchema =
                object({{"path", text("By default the art that the rig was made of")},
                        {"restore_deleted", truth("Bring back the layers whose meshes were deleted")},
                        {"dry_run", truth("Only say in the notes what would change")}}),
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
