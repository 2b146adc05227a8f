#include "furiko/storage/export.h"

#include "furiko/core/text.h"
#include "furiko/document/conversion.h"
#include "furiko/storage/model_update.h"
#include "furiko/storage/project_file.h"
#include "gathering/file_names.h"

#include <array>

namespace furiko {

namespace {

constexpr Message unknownEnding{
    Severity::Error, "unknown-ending",
    FURIKO_TEXT("the name must end in physics3.json, model3.json, .zip or .furiko")};

constexpr Message wrongEnding{Severity::Error, "unknown-ending", FURIKO_TEXT("the name must end in %1")};

constexpr Message danglingExported{Severity::Warning, "missing-parameter",
                                   FURIKO_TEXT("“%1” is exported as it came")};
constexpr Message rigLeftOut{
    Severity::Notice, "rig-left-out",
    FURIKO_TEXT(
        "only the physics is written; for the rig that was made or edited here, export the whole model")};

} // namespace

ExportKind exportKindOf(const std::filesystem::path &path)
{
    if (nameEndsWith(path, ".furiko"))
        return ExportKind::Project;
    // Some viewers number the model3.json files of a model, as in model0.json.
    const std::string stem = lowerCase(toUtf8(path.stem()));
    const bool isNumberedModel =
        nameEndsWith(path, ".json") && stem.starts_with("model") && parseNumber(stem.substr(5));
    if (isManifestFile(path) || isNumberedModel || nameEndsWith(path, ".zip"))
        return ExportKind::Model;
    // Any other JSON name will do, but not one that promises another kind of Live2D file.
    const auto namesOtherKind = [&](std::string_view ending) { return nameEndsWith(path, ending); };
    constexpr std::array otherKinds{"motion3.json",   "cdi3.json",        "exp3.json",  "pose3.json",
                                    "userdata3.json", "motionsync3.json", ".vtube.json"};
    if (!nameEndsWith(path, ".json") || isSideFile(toUtf8(path.filename()))
        || std::ranges::any_of(otherKinds, namesOtherKind))
        throw Error({unknownEnding, {}, {path}});
    return ExportKind::Physics;
}

void checkExportName(const std::filesystem::path &path, ExportKind kind)
{
    if (exportKindOf(path) != kind)
        throw Error({wrongEnding,
                     {kind == ExportKind::Project ? ".furiko"
                      : kind == ExportKind::Model ? "model3.json"
                                                  : "physics3.json"},
                     {path}});
}

void requireEnding(const std::filesystem::path &path, std::string_view ending)
{
    if (!nameEndsWith(path, ending))
        throw Error({wrongEnding, {std::string(ending)}, {path}});
}

WritePlan planProject(const Document &document, const std::filesystem::path &path)
{
    WritePlan plan;
    plan.files.push_back({path, projectBytesFor(path, document)});
    return plan;
}

WritePlan planPhysics(const Document &document, const std::filesystem::path &path)
{
    PhysicsExport result = physicsOf(document);
    WritePlan plan{{{path, physics3Of(document)}}, std::move(result.leftOut)};
    const Status status(document);
    for (int i = 0; i < document.groupCount(); ++i) {
        if (status[i].isDangling)
            plan.notes.push_back(
                {danglingExported, {document.groups[i]->group->label()}, {}, {*status[i].issue}});
    }
    plan.files.front().isCopy = document.modelSource() && !hasEditedPhysics(document);
    if (document.model && document.model->hasOwnRig())
        plan.notes.push_back({rigLeftOut});
    if (document.model && linkedPhysicsOf(document.model->manifest) == path)
        plan.modelFolder = document.model->manifest.parent_path();
    return plan;
}

} // namespace furiko
