#include "furiko/automation/export.h"

#include "furiko/automation/picture.h"
#include "furiko/core/standard_parameters.h"
#include "furiko/core/text.h"
#include "furiko/document/conversion.h"
#include "furiko/formats/cmo3.h"
#include "furiko/formats/physics3.h"
#include "furiko/formats/project.h"
#include "furiko/formats/runtime_folder.h"

#include <array>

namespace furiko {

namespace {

constexpr Message unknownEnding{Severity::Error, "unknown-ending",
                                FURIKO_TEXT("the name must end in physics3.json, model3.json or .furiko")};

constexpr Message wrongEnding{Severity::Error, "unknown-ending", FURIKO_TEXT("the name must end in %1")};

constexpr Message overOriginal{Severity::Error, "over-original",
                               FURIKO_TEXT("the original is never written over; give the copy another name")};
constexpr Message cmo3Untried{
    Severity::Notice, "experimental",
    FURIKO_TEXT("this is experimental: no such copy has been opened in Cubism Editor yet, so keep the "
                "original. Only physics goes into it, not rigs or new parameters")};
constexpr Message rigLeftOut{
    Severity::Notice, "rig-left-out",
    FURIKO_TEXT(
        "only the physics is written; for the rig that was made or edited here, export the whole model")};
constexpr Message extrasLeftOut{Severity::Notice, "extras-left-out",
                                FURIKO_TEXT("any sounds and user data of the original model are left out")};

/// A slow sway and two blinks, on whichever standard parameters the model has, unless it has idle motions of
/// its own.
Model withIdleMotion(Model model)
{
    if (std::ranges::any_of(model.motions,
                            [](const Shared<Motion> &motion) { return motion->group == "Idle"; }))
        return model;
    constexpr float seconds = 8;
    const ParameterTable table = model.rig->parameterTable();
    Motion idle{.name = "idle",
                .group = "Idle",
                .duration = seconds,
                .loops = true,
                .restrictedBeziers = true,
                .fadeIn = 0.5f,
                .fadeOut = 0.5f};
    const auto add = [&](Standard standard, std::initializer_list<Vec2> points) {
        const std::optional<int> index = indexOf(table, standard);
        if (!index)
            return;
        Curve &curve = idle.curves.emplace_back(Curve{.id = table[*index].id, .keys = {{*points.begin()}}});
        for (const Vec2 to : std::span(points).subspan(1)) {
            const Vec2 from = curve.keys.back().point;
            const float third = rounded((to.x - from.x) / 3, 3);
            curve.keys.push_back(
                {to, Easing::Bezier, {rounded(from.x + third, 3), from.y}, {rounded(to.x - third, 3), to.y}});
        }
    };
    add(Standard::AngleX, {{0, 0}, {1.5f, 12}, {5, -10}, {seconds, 0}});
    add(Standard::AngleY, {{0, 0}, {2.5f, 5}, {6, -4}, {seconds, 0}});
    add(Standard::AngleZ, {{0, 0}, {2, -8}, {5.5f, 9}, {seconds, 0}});
    add(Standard::BodyAngleX, {{0, 0}, {2, 3}, {5.5f, -3}, {seconds, 0}});
    add(Standard::Breath, {{0, 0}, {2, 1}, {4, 0}, {6, 1}, {seconds, 0}});
    for (const Standard eye : {Standard::EyeLOpen, Standard::EyeROpen})
        add(eye, {{0, 1}, {2.4f, 1}, {2.5f, 0}, {2.7f, 1}, {6.1f, 1}, {6.2f, 0}, {6.4f, 1}, {seconds, 1}});
    if (!idle.curves.empty())
        model.motions.emplace_back(std::move(idle));
    return model;
}

} // namespace

ExportKind exportKindOf(const std::filesystem::path &path)
{
    if (nameEndsWith(path, ".furiko"))
        return ExportKind::Project;
    if (nameEndsWith(path, "model3.json"))
        return ExportKind::Model;
    // Any other JSON name will do, but not one that promises another kind of Live2D file.
    const auto namesOtherKind = [&](std::string_view ending) { return nameEndsWith(path, ending); };
    constexpr std::array otherKinds{"motion3.json", "cdi3.json", "exp3.json", "pose3.json", "userdata3.json"};
    if (!nameEndsWith(path, ".json") || std::ranges::any_of(otherKinds, namesOtherKind))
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

Export prepareExport(const Document &document, ExportKind kind, const std::filesystem::path &path)
{
    if (kind == ExportKind::Project)
        return {writeProject(document, path)};
    PhysicsExport result = physicsOf(document);
    if (kind == ExportKind::Model) {
        std::vector<NamedBytes> files =
            runtimeFiles(withIdleMotion(modelOf(document, path)), result.physics, toUtf8(path.filename()));
        Export content{std::move(files.back().bytes), std::move(result.leftOut)};
        if (!document.model->manifest.empty())
            content.notes.push_back({extrasLeftOut});
        files.pop_back();
        content.companions = std::move(files);
        return content;
    }
    if (document.model && document.model->isOwned)
        result.leftOut.push_back({rigLeftOut});
    return {writePhysics3(result.physics), std::move(result.leftOut),
            findMissingLink(path, document.model ? document.model->manifest : "")};
}

Export prepareCmo3Copy(const Document &document, const std::filesystem::path &original,
                       const std::filesystem::path &copy)
{
    requireEnding(copy, ".cmo3");
    if (std::error_code ignored; std::filesystem::equivalent(original, copy, ignored))
        throw Error({overOriginal, {}, {copy}});
    PhysicsExport result = physicsOf(document);
    result.leftOut.insert(result.leftOut.begin(), {cmo3Untried});
    std::string bytes =
        cmo3WithPhysics(readFile(original, cmo3SizeLimit), original, result.physics, result.leftOut);
    return {std::move(bytes), std::move(result.leftOut)};
}

void writeExport(const Export &content, const std::filesystem::path &path, Backups backups)
{
    const auto write = [&](const std::filesystem::path &file, std::string_view bytes) {
        if (backups == Backups::KeepFirst && FileStamp::ofFile(file) != FileStamp::ofBytes(bytes))
            keepFirstBackup(file);
        writeFile(file, bytes);
    };
    for (const NamedBytes &companion : content.companions) {
        const std::filesystem::path file = absolutePath(path).parent_path() / pathFromUtf8(companion.name);
        std::error_code ignored; // The write will say what is wrong.
        std::filesystem::create_directories(file.parent_path(), ignored);
        write(file, companion.bytes);
    }
    write(path, content.bytes);
}

} // namespace furiko
