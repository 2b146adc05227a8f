#include "furiko/commands/rig_commands.h"

#include "files/art_check.h"
#include "furiko/authoring/art_rig.h"
#include "furiko/storage/art_files.h"
#include "running/command_fields.h"

namespace furiko {
namespace {

constexpr Message noArtFile{Severity::Error, "bad-argument",
                            FURIKO_TEXT("the project cannot find its art; pass a path")};
constexpr Message meshStays{Severity::Notice, "own-mesh",
                            FURIKO_TEXT("“%1” was meshed by hand, and stays as it is")};

} // namespace

void listFields(FieldList &fields, FaceSettings &face)
{
    for (const FaceField &field : faceFields)
        fields(field.name, face.*field.member, "1 is usual").within(0, FaceSettings::most);
}

void SetRole::define(CommandFields &fields)
{
    fields.declare(this, "art_role", FURIKO_TEXT("Change Role"), Edits | Slow,
                   "Give layers a role or a side, and build the automatic rig again where that changes it. "
                   "Work by hand is kept.");
    fields.objects(objects);
    fields("role", role).oneOf(roleNames);
    fields("side", side, "The character's own").oneOf(layerSideNames);
    fields("travel", travel, "How much of its usual way a layer moves against the face in a turn")
        .within(0, 1);
}

Result<Change> SetRole::run(const Call &call) const
{
    return stepTo(withRole(call.document, objects, role, side, call.progress, travel),
                  about(call, objects, FURIKO_TEXT("Change Role")));
}

static void listFields(FieldList &fields, RigReview::Pose &pose)
{
    fields.computed<std::string>("name*", [&] { return pose.name; });
    fields("set*", pose.values, "As render takes them");
}

static void listFields(FieldList &fields, RigReview::Fault &fault)
{
    fields.computed<std::string>("code*", [&] { return fault.what.message.code; });
    fields.computed<std::string>("message*", [&] { return describe(fault.what); });
    fields("pose*", fault.pose, "Its place among the poses, from 0");
    fields("mesh*", fault.mesh, "Empty if no one layer is to blame");
    fields("from*", fault.region.min, "The top left of the place, in model units");
    fields("to*", fault.region.max);
}

void CheckRig::define(CommandFields &fields)
{
    fields.declare(this, "art_check", FURIKO_TEXT("Check the Rig"), Reads | Slow,
                   "Look at an automatic rig in the corners of the face's parameters, for holes, layers that "
                   "break through, and what does not move.",
                   [](FieldList &result, RigReview &review) {
                       result("poses*", review.poses);
                       result("findings*", review.faults);
                   });
}

Result<Change> CheckRig::run(const Call &call, RigReview &review) const
{
    if (call.document.generators->layers.empty())
        return refuse(notFromArt);
    review = reviewRig(call.document);
    return {};
}

void AdjustFace::define(CommandFields &fields)
{
    fields.declare(
        this, "art_face", FURIKO_TEXT("Adjust the Face"), Edits | Slow,
        "Set how deep the automatic rig turns the head, how wide it opens the mouth, how "
        "curved the shut eyes are, and how wide and curved the shut mouth is. Work by hand is kept.");
    fields.merge(face);
}

Result<Change> AdjustFace::run(const Call &call) const
{
    return stepTo(withFace(call.document, patched(call.document.generators->face, face)),
                  FURIKO_TEXT("Adjust the Face"));
}

void ReloadArt::define(CommandFields &fields)
{
    fields.declare(
        this, "art_reload", FURIKO_TEXT("Reload Art"), Edits | Slow,
        "Take new pixels for the layers, matched by their ids, pixels, names and places, and keep the rig.");
    fields("path", path, "By default the art that the rig was made of");
    fields("restore_deleted", restoresDeleted, "Bring back the layers whose meshes were deleted");
    fields("dry_run", isDryRun, "Only say in the notes what would change");
}

Result<Change> ReloadArt::run(const Call &call) const
{
    if (call.document.generators->layers.empty())
        return refuse(notFromArt);
    const std::filesystem::path file = path ? fullPath(call, *path) : call.document.generators->art;
    if (!path && !isFolder(file.parent_path()))
        return refuse(noArtFile);
    const bool needsCore6 =
        std::ranges::any_of(modelOf(call.document).rig->meshes,
                            [](const Shared<Mesh> &mesh) { return mesh->compositing.isExtended(); });
    Art art = withBlendModes(readArt(file, call.notes, call.progress),
                             needsCore6 ? BlendModes::Exact : BlendModes::Nearest, call.notes);
    const Document linked = changeGenerators(call.document, [&](Generators &generators) {
        generators.art = file;
        if (restoresDeleted)
            generators.deletedLayers.clear();
    });
    const Image merged = std::move(art.merged);
    const int step = art.mergedStep;
    const Document next = orThrow(reloadArt(linked, std::move(art), call.notes, call.progress));
    if (next.generators->deletedLayers.empty())
        std::ranges::move(layersUnlike(merged, step, next), std::back_inserter(call.notes));
    return stepTo(isDryRun ? call.document : next, FURIKO_TEXT("Reload Art"));
}

void SetDensity::define(CommandFields &fields)
{
    fields.declare(this, "art_density", FURIKO_TEXT("Change Mesh Density"), Edits | Slow,
                   "Make the meshes anew, coarser or finer, and keep their keyforms.");
    fields("density*", density, "1 is normal").within(0.25f, 4);
}

Result<Change> SetDensity::run(const Call &call) const
{
    for (const SourceLayer &layer : call.document.generators->layers) {
        if (layer.hasOwnMesh)
            call.notes.push_back({meshStays, {layer.path}});
    }
    return stepTo(withDensity(call.document, density, call.progress),
                  valueChange(FURIKO_TEXT("Mesh density"), call.document.generators->density, density));
}

} // namespace furiko
