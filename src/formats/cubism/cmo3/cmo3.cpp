#include "furiko/formats/cubism/cmo3.h"

#include "cubism/cmo3/project_physics.h"
#include "cubism/cmo3/project_rig.h"
#include "furiko/core/result.h"
#include "furiko/core/text.h"
#include "furiko/formats/cubism/moc3.h"
#include "furiko/rig/comparison.h"

namespace furiko {
namespace {

constexpr Message onlyPhysicsRead{
    Severity::Warning, "cmo3-no-model",
    FURIKO_TEXT("only the parameters and the physics of this project are read")};
constexpr Message moreLeftOut{Severity::Warning, "cmo3-left-out",
                              FURIKO_TEXT("%1 more objects are left out, or may look different")};
constexpr Message newerThanKnown{
    Severity::Warning, "cmo3-newer",
    FURIKO_TEXT(
        "it is from a newer Cubism Editor than Furiko knows, so compare the picture with the Editor's")};
constexpr Message tooNewToPatch{
    Severity::Error, "cmo3-newer",
    FURIKO_TEXT("only physics can be written into a project of Cubism Editor 5.3 or later")};
constexpr Message copyIsUnsound{Severity::Error, "copy-unsound",
                                FURIKO_TEXT("the copy failed its check at %1, so it was not written")};

// These are versions of the layout of CModelSource.
constexpr int newestRead = 15, newestPatched = 14;

double layoutVersionOf(const cmo3::Xml &xml)
{
    constexpr std::string_view opening = "<?version CModelSource:";
    const std::string_view head = std::string_view(xml.text()).substr(0, xml.root().offset_debug());
    const std::size_t at = head.find(opening);
    const std::string_view rest = at == std::string_view::npos ? "" : head.substr(at + opening.size());
    return parseNumber(rest.substr(0, rest.find('?'))).value_or(0);
}

Cmo3Model exportOf(const cmo3::Xml &xml, cmo3::ProjectRig project)
{
    Cmo3Model model{project.rig, writeMoc3(project.rig), std::move(project.textures)};
    readMoc3(*model.moc, xml.file()); // It checks all that posing relies on.

    const Rig &rig = project.rig;
    const auto identify = [&](Identity::Kind kind, const std::vector<cmo3::Object> &sources) {
        for (const cmo3::Object &source : sources)
            model.identities.push_back({kind, source.id(), std::string(source["guid"].uuid()),
                                        source.textOf("localName"), source.isSet("isLocked")});
    };
    identify(Identity::PartKind, project.parts);
    identify(Identity::DeformerKind, project.deformers);
    identify(Identity::MeshKind, project.meshes);
    identify(Identity::ParameterKind, project.parameters);
    for (std::size_t i = 0; i + 1 < rig.parameters.size(); ++i) {
        if (project.parameters[i].isSet("combined"))
            model.combinedParameters.push_back({rig.parameters[i].id, rig.parameters[i + 1].id});
    }
    for (const cmo3::Object &mesh : project.meshes) {
        if (std::string text = mesh.textOf("userData"); !text.empty())
            model.userData.emplace_back(mesh.id(), std::move(text));
    }
    for (const cmo3::Object &entry :
         xml.model().itemsAt({"modelInfo", "_effectParameterGroups", "_parameterGroups"})) {
        const std::string_view effect = entry["key"].attribute("v");
        for (const cmo3::Object &guid : entry.itemsAt({"value"})) {
            if (project.parameterIndices.contains(guid.uuid())
                && (effect == "EYE_BLINK" || effect == "LIPSYNC"))
                (effect == "LIPSYNC" ? model.lipSync : model.eyeBlink)
                    .push_back(rig.parameters[project.parameterAt(guid)].id);
        }
    }
    return model;
}

/// Throws unless the copy is as sound as the original, and holds that physics and that rig.
void requireSoundCopy(const std::string &bytes, const cmo3::Xml &original, const PhysicsSet &physics,
                      const std::optional<Rig> &rig)
{
    constexpr float pixels = 0.01f;
    const auto refuseAt = [&](std::string place) {
        throw Error({copyIsUnsound, {std::move(place)}, {original.file()}});
    };
    const Cmo3Archive archive(bytes, original.file());
    const cmo3::Xml copy(archive.xml(), original.file());
    if (const std::set<std::string> faults = cmo3::graphFaultsOf(copy, archive); !faults.empty()) {
        const std::set<std::string> earlier = cmo3::graphFaultsOf(original, archive);
        for (const std::string &fault : faults) {
            if (!earlier.contains(fault))
                refuseAt(fault);
        }
    }
    if (cmo3::ProjectPhysics(copy).physics != physics)
        refuseAt("physicsSettingsSourceSet");
    Diagnostics toldOnOpening;
    if (const std::optional<std::string> id =
            rig ? firstDifference(
                      *rig, cmo3::ProjectRig(copy, archive, cmo3::Pictures::Skip, toldOnOpening).rig, pixels)
                : std::nullopt)
        refuseAt(*id);
}

} // namespace

Cmo3 readCmo3(std::string_view bytes, const std::filesystem::path &file)
{
    constexpr std::size_t mostNotes = 20;
    const Cmo3Archive archive(bytes, file);
    const cmo3::Xml xml(archive.xml(), file);
    cmo3::ProjectPhysics physics(xml);
    Cmo3 project{std::move(physics.parameters), std::move(physics.physics), {}, std::move(physics.notes)};
    Result<Cmo3Model> model = attempt<Cmo3Model>(
        [&] { return exportOf(xml, {xml, archive, cmo3::Pictures::Read, project.notes}); });
    if (const std::size_t count = project.notes.size(); count > mostNotes) {
        project.notes.resize(mostNotes);
        project.notes.push_back({moreLeftOut, {std::to_string(count - mostNotes)}});
    }
    if (layoutVersionOf(xml) > newestRead)
        project.notes.insert(project.notes.begin(), {newerThanKnown, {}, {file}});
    if (model)
        project.model = std::move(*model);
    else
        project.notes.insert(project.notes.begin(), {onlyPhysicsRead, {}, {}, {model.error()}});
    return project;
}

std::string editedCmo3(std::string_view bytes, const std::filesystem::path &file, const Cmo3Edit &edit,
                       Diagnostics &notes)
{
    const Cmo3Archive archive(bytes, file);
    const cmo3::Xml original(archive.xml(), file);
    Diagnostics toldOnOpening;
    Result<cmo3::ProjectRig> project = attempt<cmo3::ProjectRig>(
        [&] { return cmo3::ProjectRig(original, archive, cmo3::Pictures::Skip, toldOnOpening); });

    std::optional<Rig> rig = project ? std::optional(project->rig) : std::nullopt;
    std::optional<cmo3::Xml> rigged;
    if (edit.rig) {
        if (!project || layoutVersionOf(original) > newestPatched)
            throw Error({cannotGoBack, {}, {}, {project ? Diagnostic{tooNewToPatch} : project.error()}});
        for (Parameter &parameter : project->rig.parameters) {
            if (const auto renamed = edit.renamedParameters.find(parameter.id);
                renamed != edit.renamedParameters.end() && !renamed->second.empty())
                parameter.id = renamed->second;
        }
        rig = edit.rig(project->rig);
        rigged.emplace(cmo3::withRig(original, *project, *rig), file);
    }

    PhysicsSet physics{.fps = edit.physics.fps, .groups = edit.physics.groups}; // A project holds no forces.
    const std::string xml = cmo3::withPhysics(rigged ? *rigged : original, physics, notes);
    if (xml == original.text())
        return std::string(bytes);
    std::string copy = archive.withXml(xml);
    requireSoundCopy(copy, original, physics, rig);
    return copy;
}

std::set<std::string> graphFaultsOf(std::string_view bytes, const std::filesystem::path &file)
{
    const Cmo3Archive archive(bytes, file);
    return cmo3::graphFaultsOf({archive.xml(), file}, archive);
}

} // namespace furiko
