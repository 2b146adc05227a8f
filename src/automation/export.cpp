#include "furiko/automation/export.h"

#include "furiko/document/conversion.h"
#include "furiko/formats/physics3.h"
#include "furiko/formats/project.h"

#include <array>

namespace furiko {

namespace {

constexpr Message unknownEnding{Severity::Error, "unknown-ending",
                                FURIKO_TEXT("the name must end in physics3.json or .furiko")};

constexpr Message wrongEnding{Severity::Error, "unknown-ending", FURIKO_TEXT("the name must end in %1")};

} // namespace

ExportKind exportKindOf(const std::filesystem::path &path)
{
    if (nameEndsWith(path, ".furiko"))
        return ExportKind::Project;
    // Any other JSON name will do, but not one that promises another kind of Live2D file.
    const auto namesOtherKind = [&](std::string_view ending) { return nameEndsWith(path, ending); };
    constexpr std::array otherKinds{"model3.json", "motion3.json", "cdi3.json",
                                    "exp3.json",   "pose3.json",   "userdata3.json"};
    if (!nameEndsWith(path, ".json") || std::ranges::any_of(otherKinds, namesOtherKind))
        throw Error({unknownEnding, {}, {path}});
    return ExportKind::Physics;
}

void checkExportName(const std::filesystem::path &path, ExportKind kind)
{
    if (exportKindOf(path) != kind)
        throw Error({wrongEnding, {kind == ExportKind::Project ? ".furiko" : "physics3.json"}, {path}});
}

void requireEnding(const std::filesystem::path &path, std::string_view ending)
{
    if (!nameEndsWith(path, ending))
        throw Error({wrongEnding, {std::string(ending)}, {path}});
}

Export prepareExport(const Document &document, ExportKind kind, const std::filesystem::path &path)
{
    if (kind == ExportKind::Project)
        return {writeProject(document, path)};
    PhysicsExport result = physicsOf(document);
    return {writePhysics3(result.physics), std::move(result.leftOut),
            findMissingLink(path, document.model ? document.model->manifest : "")};
}

} // namespace furiko
