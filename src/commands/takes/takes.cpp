#include "furiko/document/takes.h"

#include "arguments/arguments.h"
#include "files/writing.h"
#include "furiko/document/vts.h"
#include "furiko/formats/cubism/motion3.h"
#include "furiko/media/baked_takes.h"
#include "furiko/model/face_take.h"
#include "furiko/model/take.h"
#include "furiko/playback/document_scene.h"
#include "furiko/storage/take_files.h"
#include "takes/take_arguments.h"

namespace furiko {

namespace {

constexpr Message badTakePoints{
    Severity::Error, "bad-argument",
    FURIKO_TEXT("expected pairs of a time and a value, with the times in order from 0")};
constexpr Message badTakeEnding{Severity::Error, "unknown-ending",
                                FURIKO_TEXT("the name must end in motion3.json, .csv or .png")};

constexpr int mostTakePoints = 10'000'000;

Result<Outcome> addedTake(const Call &call, Motion motion, const char *action, Diagnostics notes = {})
{
    return addTake(call.document, std::move(motion)).map([&](const Document &next) {
        const std::string &name = next.takes.back()->name;
        return Outcome{{{"name", name}}, next, about(name, action), std::move(notes)};
    });
}

Curve curveFrom(const JsonNode &node, const ParameterTable &parameters)
{
    const std::optional<JsonNode> input = node.find("input");
    const std::optional<JsonNode> custom = node.find("custom_input");
    Curve curve =
        custom  ? customInputCurve(custom->toText())
        : input ? Curve{Curve::Target::Model, (*faceInputs())[parameterArgument(*faceInputs(), *input)].id}
                : Curve{.id = parameters[parameterArgument(parameters, node["parameter"])].id};
    const std::vector<JsonNode> numbers = node["points"].elements(mostTakePoints);
    for (std::size_t i = 0; i + 1 < numbers.size(); i += 2)
        curve.keys.push_back({{numbers[i].toFloat(0, limits::takeSeconds), numbers[i + 1].toFloat()}});
    if (numbers.empty() || numbers.size() % 2 != 0
        || !std::ranges::is_sorted(curve.keys, {}, [](const CurveKey &key) { return key.point.x; }))
        node["points"].fail(badTakePoints);
    return curve;
}

std::string bakedBytes(const Call &call, const Document &document, const Shared<Take> &given,
                       const std::filesystem::path &path)
{
    if (call.arguments.boolOr("face", false)) {
        requireEnding(path, "motion3.json");
        return isOfFace(*given) ? writeMotion3(*given) : throw Error({notOfAFace});
    }
    const Shared<Take> take = playedTake(document, given);
    if (nameEndsWith(path, ".csv"))
        return bakedCsv(document, take);
    if (nameEndsWith(path, "motion3.json"))
        return writeMotion3(bakedMotion(document, take));
    if (!nameEndsWith(path, ".png"))
        throw Error({badTakeEnding, {}, {path}});
    const PictureSize size =
        PictureSize::from(call.arguments.textOr("size"), modelOf(document).rig->canvas, usualAnimationSide);
    return bakedApng(document, take, poseArgument(call, "set"), size, call.progress);
}

Result<Outcome> runTakePut(const Call &call)
{
    Motion motion{.name = call.arguments["name"].toText(), .duration = call.arguments.floatOr("duration", 0)};
    for (const JsonNode &node : call.arguments["curves"].elements(call.document.parameters->size()
                                                                  + faceInputCount + customInputLimit)) {
        motion.curves.push_back(curveFrom(node, *call.document.parameters));
        motion.duration = std::max(motion.duration, motion.curves.back().keys.back().point.x);
    }
    return addedTake(call, std::move(motion), FURIKO_TEXT("Record Take"));
}

Result<Outcome> runTakeImport(const Call &call)
{
    Diagnostics notes;
    Take take = takeFrom(readTakeFile(pathArgument(call), *call.document.parameters, notes),
                         call.document.loadedModel());
    return addedTake(call, std::move(take), FURIKO_TEXT("Import Take"), std::move(notes));
}

Result<Outcome> runTakeKeep(const Call &call)
{
    Diagnostics notes;
    const Shared<Take> take = takeArgument(call, notes);
    return addedTake(call, *take, FURIKO_TEXT("Keep Take"), std::move(notes));
}

Result<Outcome> runTakeRename(const Call &call)
{
    const std::string &old = call.arguments["take"].toText();
    return outcomeOf(renameTake(call.document, old, call.arguments["name"].toText()),
                     about(old, FURIKO_TEXT("Rename Take")));
}

Result<Outcome> runTakeDelete(const Call &call)
{
    const std::string &name = call.arguments["take"].toText();
    return outcomeOf(removeTake(call.document, name), about(name, FURIKO_TEXT("Delete Take")));
}

Result<Outcome> runTakeExport(const Call &call)
{
    const std::filesystem::path path = pathArgument(call);
    const bool usesSideA = call.arguments.boolOr("side_a", false) && call.snapshot.pinned;
    WritePlan plan;
    const Shared<Take> take = takeArgument(call, plan.notes);
    plan.files.push_back(
        {path,
         bakedBytes(call, usesSideA ? withSettingsOf(call.document, *call.snapshot.pinned) : call.document,
                    take, path)});
    return writeOut(call, std::move(plan), path);
}

} // namespace

Command takePutCommand()
{
    return {
        .name = "take_put",
        .label = FURIKO_TEXT("Record Take"),
        .description =
            "Add a take: a movement of parameters to tune against, as straight lines between points.",
        .inputSchema = object(
            {{"name*", text()},
             {"duration", number("Seconds; at least until the last point", 0, limits::takeSeconds)},
             {"curves*",
              list({},
                   object(
                       {{"parameter", text()},
                        {"input", text("In place of parameter: a tracking input, such as FaceAngleX")},
                        {"custom_input",
                         text("In place of parameter: any other input of VTube Studio, such as a plugin's")},
                        {"points*", list("Seconds, value, seconds, value and so on", number())}}))}}),
        .outputSchema = editSchema({{"name*", text("With a number after it, if the name was taken")}}),
        .run = runTakePut};
}

Command takeImportCommand()
{
    return {.name = "take_import",
            .label = FURIKO_TEXT("Import Take"),
            .description = "Add a motion3.json, or a CSV with a column time or dt, as a take.",
            .pace = Command::Slow,
            .inputSchema = object({{"path*", text()}}),
            .outputSchema = editSchema({{"name*", text("With a number after it, if the name was taken")}}),
            .run = runTakeImport};
}

Command takeKeepCommand()
{
    return {.name = "take_keep",
            .label = FURIKO_TEXT("Keep Take"),
            .description = "Keep a motion of the model, or a test motion, as a take of the project.",
            .pace = Command::Slow,
            .inputSchema = object(takeMembers()),
            .outputSchema = editSchema({{"name*", text("With a number after it, if the name was taken")}}),
            .run = runTakeKeep};
}

Command takeRenameCommand()
{
    return {.name = "take_rename",
            .label = FURIKO_TEXT("Rename Take"),
            .description = "Rename a take of the project.",
            .inputSchema = object({{"take*", text()}, {"name*", text()}}),
            .outputSchema = editSchema(),
            .run = runTakeRename};
}

Command takeDeleteCommand()
{
    return {.name = "take_delete",
            .label = FURIKO_TEXT("Delete Take"),
            .description = "Remove a take from the project.",
            .effect = Command::Removes,
            .inputSchema = object({{"take*", text()}}),
            .outputSchema = editSchema(),
            .run = runTakeDelete};
}

Command takeExportCommand()
{
    return {.name = "take_export",
            .label = FURIKO_TEXT("Export Take"),
            .description = "Write a take with the physics baked in, by the path's ending: a motion3.json, a "
                           "CSV, or an animated PNG of the model.",
            .effect = Command::Writes,
            .pace = Command::Slow,
            .followsFiles = true,
            .inputSchema = object(
                takeMembers({{"path*", text()},
                             {"side_a", truth("With the settings that are pinned as A")},
                             {"face", truth("Write a take of a face as it is, to import into another model")},
                             {"size", text("For a PNG: WxH")},
                             {"set", poseSchema("For a PNG")},
                             {"accept", acceptSchema()}})),
            .outputSchema = writtenSchema(),
            .run = runTakeExport};
}

} // namespace furiko
