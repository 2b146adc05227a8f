#include "furiko/document/conversion.h"
#include "furiko/document/references.h"
#include "furiko/formats/cubism/cmo3.h"
#include "furiko/rig/rig_rebase.h"
#include "furiko/storage/export.h"
#include "platform/disk.h"

namespace furiko {
namespace {

constexpr Message overOriginal{Severity::Error, "over-original",
                               FURIKO_TEXT("the original is never written over; give the copy another name")};
constexpr Message cmo3Untried{
    Severity::Notice, "experimental",
    FURIKO_TEXT(
        "this is experimental: no such copy has been opened in Cubism Editor yet, so keep the original")};
constexpr Message rigIsForeign{Severity::Error, "not-held",
                               FURIKO_TEXT("the rig was made in Furiko, and not exported from that project")};
constexpr Message changedOnBothSides{Severity::Error, "not-held",
                                     FURIKO_TEXT("%1 was changed in that project too")};
constexpr Message notBaked{Severity::Notice, "left-out",
                           FURIKO_TEXT("the simulation “%1” is not baked, and so is left out")};
constexpr Message onlyPhysicsGoes{
    Severity::Notice, "rig-left-out",
    FURIKO_TEXT("only the physics goes into the copy, and not the rig that was made or edited here")};

/// Lays what was edited here on a project that the model is an export, or an earlier state, of.
Rig carriedOver(const Document &document, const Rig &project)
{
    ModelSource asRead = *document.modelSource();
    const auto renames = std::exchange(asRead.renamedParameters, {});
    const Document base = withParametersRenamed(documentFrom(std::move(asRead)), renames);
    Arbiter arbiter;
    Rig rig = rebasedRig(*base.loadedModel()->rig, *document.loadedModel()->rig, project, arbiter);
    if (const std::vector<Conflict> conflicts = arbiter.unanswered(); !conflicts.empty())
        throw Error({cannotGoBack, {}, {}, mapped(conflicts, [](const Conflict &own) {
                         return Diagnostic{changedOnBothSides, {describe(own.subject)}};
                     })});
    return rig;
}

} // namespace

WritePlan planCmo3Copy(const Document &document, const std::filesystem::path &original,
                       const std::filesystem::path &copy, bool carriesRig)
{
    requireEnding(copy, ".cmo3");
    const std::filesystem::path master = document.model ? document.model->master : "";
    if (disk::isSameFile(original, copy) || disk::isSameFile(master, copy))
        throw Error({overOriginal, {}, {copy}});

    PhysicsExport result = physicsOf(document);
    WritePlan plan{.notes = std::move(result.leftOut)};
    plan.notes.insert(plan.notes.begin(), {cmo3Untried});
    for (const Piece &piece : document.generators->simulation.pieces) {
        if (!findIn(document.generators->bakes, piece.id, &Bake::piece))
            plan.notes.push_back({notBaked, {piece.name.empty() ? piece.id : piece.name}});
    }
    Cmo3Edit edit{std::move(result.physics)};
    if (const bool hasOwnRig = document.loadedModel() && document.model->hasOwnRig();
        hasOwnRig && !carriesRig) {
        plan.notes.push_back({onlyPhysicsGoes});
    } else if (hasOwnRig && !document.modelSource()) {
        throw Error({cannotGoBack, {}, {}, {{rigIsForeign}}});
    } else if (hasOwnRig) {
        edit.renamedParameters = document.modelSource()->renamedParameters;
        edit.rig = [&](const Rig &project) {
            return disk::isSameFile(original, master) ? *document.loadedModel()->rig
                                                      : carriedOver(document, project);
        };
    }
    std::string bytes = editedCmo3(readFile(original, cmo3SizeLimit), original, edit, plan.notes);
    plan.files.push_back({copy, std::move(bytes)});
    return plan;
}

} // namespace furiko
