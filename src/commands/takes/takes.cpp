#include "takes/take_choice.h"

#include "files/writing.h"
#include "furiko/document/takes.h"
#include "furiko/formats/cubism/motion3.h"
#include "furiko/formats/cubism/runtime_faults.h"
#include "furiko/media/motion_film.h"
#include "furiko/model/face_take.h"
#include "furiko/playback/document_scene.h"
#include "furiko/storage/take_files.h"
#include "furiko/sync/tracking.h"

namespace furiko {
namespace {

constexpr Message curveWithoutTarget{Severity::Error, "bad-argument",
                                     FURIKO_TEXT("a curve needs a parameter or an input")};
constexpr Message oneWayToName{Severity::Error, "bad-argument",
                               FURIKO_TEXT("give either take, or source and number")};
constexpr Message badTakePoints{
    Severity::Error, "bad-argument",
    FURIKO_TEXT("expected pairs of a time and a value, with the times in order from 0")};
constexpr Message noSuchTake{Severity::Error, "unknown-take", FURIKO_TEXT("the project has no take “%1”")};

MotionPlace placeOfTake(const Document &document, const std::string &name)
{
    return findTake(document, name) ? *findMotion(document, name) : throw Error({noSuchTake, {name}});
}

Result<Change> addedTake(const Call &call, Take take, const char *action, std::string &givenName)
{
    const Document next = orThrow(addTake(call.document, std::move(take)));
    givenName = next.takes.back()->name;
    return stepTo(next, about(givenName, action));
}

void reportTakeName(FieldList &result, std::string &name)
{
    result("name*", name, "With a number after it, if the name was taken");
}

Curve curveFrom(const PutTake::Line &line, const Document &document, const std::string &place)
{
    Curve curve{Curve::Target::Model, line.input.value_or("")};
    if (!line.parameter && !line.input && !line.customInput)
        throw Error({curveWithoutTarget, {}, {.path = place + "parameter"}});
    if (line.customInput)
        curve = customInputCurve(*line.customInput);
    else if (line.input)
        parameterIndex({.parameters = faceInputs()}, curve.id, place + "input");
    else
        curve = {.id = (*document.parameters)[parameterIndex(document, line.parameter.value_or(""),
                                                             place + "parameter")]
                           .id};
    for (std::size_t i = 0; i + 1 < line.points.size(); i += 2) {
        field::checkNumber(line.points[i], Field{place + "points"}.within(0, limits::takeSeconds));
        curve.keys.push_back({{line.points[i], line.points[i + 1]}});
    }
    if (line.points.empty() || line.points.size() % 2 != 0
        || !std::ranges::is_sorted(curve.keys, {}, [](const CurveKey &key) { return key.point.x; }))
        throw Error({badTakePoints, {}, {.path = place + "points"}});
    return curve;
}

/// A motion that is exported by itself is a new file, so it does not keep the faults of its original.
std::string faultlessMotion3(Motion motion)
{
    motion.fadeIn = motion.listedFadeIn ? motion.listedFadeIn : motion.fadeIn; // No model3.json goes with it.
    motion.fadeOut = motion.listedFadeOut ? motion.listedFadeOut : motion.fadeOut;
    std::string bytes = writeMotion3(motion);
    const RuntimeFaults faults = runtimeFaultsOf(bytes, {}, JsonKind::Motion);
    const bool isFaulty = !faults.syntax.empty() || faults.lowCount || faults.highCount
                          || faults.hasCurvesOutOfOrder || !faults.onePointCurves.empty();
    return isFaulty ? repairedJson(bytes, {}, JsonKind::Motion) : bytes;
}

std::string bakedBytes(const ExportTake &wish, const Document &document, const Shared<Take> &take,
                       const std::filesystem::path &path)
{
    if (wish.asFace || !wish.bakes)
        requireEnding(path, "motion3.json");
    if (wish.asFace)
        return isOfFace(*take) ? writeMotion3(*take) : throw Error({notOfAFace});
    if (!wish.bakes)
        return faultlessMotion3(isOfFace(*take) ? *playedTake(document, take) : *take);
    return nameEndsWith(path, ".csv")
               ? bakedCsv(document, playedTake(document, take))
               : faultlessMotion3(bakedMotion(document, take, wish.tolerance, wish.closesLoop));
}

} // namespace

void listFields(FieldList &fields, TakeChoice &take)
{
    fields(
        "take", take.name,
        "A take of the project, a motion of the model, a test motion, or the path of a motion3.json or CSV");
    fields("source", take.source, "In place of take, for names that repeat").oneOf(takeSourceNames);
    fields("number", take.number, "Among those of that source, from 1");
}

void listBakeFields(FieldList &fields, float &tolerance, std::optional<bool> &closesLoop)
{
    fields("tolerance", tolerance,
           "How far baked keys may stray, in percent of each half range; by default 0.25")
        .within(0.01f, 25);
    fields("close_loop", closesLoop,
           "Whether baked keys end as they start; by default if the motion loops and its inputs end as they "
           "start");
}

Shared<Take> chosenTake(const Call &call, const TakeChoice &take)
{
    if (take.source.has_value() == take.name.has_value() || (take.source && !take.number))
        throw Error({oneWayToName});
    if (take.name)
        return resolveTake(call.document, *take.name, call.notes, call.snapshot.directory);
    field::checkNumber(
        *take.number,
        Field{"number"}.within(1, static_cast<int>(takeNamesOf(call.document, *take.source).size())));
    return takeAt(call.document, *take.source, *take.number - 1);
}

static void listFields(FieldList &fields, PutTake::Line &line)
{
    fields("parameter", line.parameter);
    fields("input", line.input, "In place of parameter: a tracking input, such as FaceAngleX");
    fields("custom_input", line.customInput,
           "In place of parameter: any other input of VTube Studio, such as a plugin's");
    fields("points*", line.points, "Seconds, value, seconds, value and so on");
}

PutTake PutTake::of(const Take &recording)
{
    PutTake put{recording.name, recording.duration};
    for (const Curve &curve : recording.curves) {
        Line &line = put.curves.emplace_back(Line{.customInput = customInputOf(curve)});
        if (!line.customInput)
            (curve.target == Curve::Target::Model ? line.input : line.parameter) = curve.id;
        for (const CurveKey &key : curve.keys)
            line.points.insert(line.points.end(), {key.point.x, key.point.y});
    }
    return put;
}

void PutTake::define(CommandFields &fields)
{
    fields.declare(this, "take_put", FURIKO_TEXT("Record Take"), Edits,
                   "Add a take: a movement of parameters to tune against, as straight lines between points.",
                   reportTakeName);
    fields("name*", name);
    fields("duration", duration, "Seconds; at least until the last point").within(0, limits::takeSeconds);
    fields("curves*", curves);
}

Result<Change> PutTake::run(const Call &call, std::string &givenName) const
{
    field::checkCount(curves.size(), 0, call.document.parameters->size() + faceInputCount + customInputLimit,
                      {"curves"});
    Take take{.name = name, .duration = duration};
    for (const Line &line : curves) {
        take.curves.push_back(
            curveFrom(line, call.document, "curves[" + std::to_string(take.curves.size()) + "]."));
        take.duration = std::max(take.duration, take.curves.back().keys.back().point.x);
    }
    return addedTake(call, recordedTake(name, take.duration, std::move(take.curves)),
                     FURIKO_TEXT("Record Take"), givenName);
}

void TrackTake::define(CommandFields &fields)
{
    fields.declare(this, "take_track", FURIKO_TEXT("Record Take"), Edits | Slow | Connects,
                   "Listen to a face tracker for some seconds, and keep that as a take of the face, which "
                   "plays on any model.",
                   reportTakeName);
    std::array<std::string_view, trackerKinds.size()> ids;
    std::ranges::transform(trackerKinds, ids.begin(), &TrackerKind::id);
    fields("source*", source).oneOf(ids);
    fields("seconds*", seconds).within(0.1f, limits::takeSeconds);
    fields("address", address, "The phone's; by default this computer");
    fields("port", port).within(1, 65535);
    fields("name", name);
}

Result<Change> TrackTake::run(const Call &call, std::string &givenName) const
{
    Take take = recordFace({source, address, port}, seconds, call.notes, call.progress, onPhase);
    take.name = name.value_or(take.name);
    return addedTake(call, std::move(take), FURIKO_TEXT("Record Take"), givenName);
}

void ImportTake::define(CommandFields &fields)
{
    fields.declare(this, "take_import", FURIKO_TEXT("Import Take"), Edits | Slow,
                   "Add a motion3.json, or a CSV with a column time or dt, as a take.", reportTakeName);
    fields("path*", path);
}

Result<Change> ImportTake::run(const Call &call, std::string &givenName) const
{
    return addedTake(call, readTakeFile(fullPath(call, path), *call.document.parameters, call.notes),
                     FURIKO_TEXT("Import Take"), givenName);
}

void KeepTake::define(CommandFields &fields)
{
    fields.declare(this, "take_keep", FURIKO_TEXT("Keep Take"), Edits | Slow,
                   "Keep a motion of the model, or a test motion, as a take of the project.", reportTakeName);
    listFields(fields, take);
}

Result<Change> KeepTake::run(const Call &call, std::string &givenName) const
{
    return addedTake(call, *chosenTake(call, take), FURIKO_TEXT("Keep Take"), givenName);
}

void RenameTake::define(CommandFields &fields)
{
    fields.declare(this, "take_rename", FURIKO_TEXT("Rename Take"), Edits, "Rename a take of the project.");
    fields("take*", take);
    fields("name*", name);
}

Result<Change> RenameTake::run(const Call &call) const
{
    const MotionPlace place = placeOfTake(call.document, take);
    Take renamed = *motionAt(call.document, place);
    renamed.name = name;
    return stepTo(withMotion(call.document, place, std::move(renamed)),
                  about(take, FURIKO_TEXT("Rename Take")));
}

void DeleteTake::define(CommandFields &fields)
{
    fields.declare(this, "take_delete", FURIKO_TEXT("Delete Take"), Removes,
                   "Remove a take from the project.");
    fields("take*", take);
}

Result<Change> DeleteTake::run(const Call &call) const
{
    return stepTo(withoutMotion(call.document, placeOfTake(call.document, take)),
                  about(take, FURIKO_TEXT("Delete Take")));
}

void ExportTake::define(CommandFields &fields)
{
    fields.declare(this, "take_export", FURIKO_TEXT("Export Take"), Writes | Slow | FollowsFiles,
                   "Write a take with the physics baked in, by the path's ending: a motion3.json, a CSV, or "
                   "a video of the model: "
                   "WebM, WebP, GIF, an animated PNG, numbered PNGs (name_####.png), or with ffmpeg MP4 or "
                   "ProRes (.mov). A loop closes.");
    listFields(fields, take);
    fields("path*", path);
    fields("side_a", usesSideA, "With the settings that are pinned as A");
    fields("face", asFace, "Write a take of a face as it is, to import into another model");
    fields("size", size, "For a video: WxH, or the pixels of the longer side");
    fields("set", pose, "For a video: values by parameter id. Others are at their defaults");
    fields("framing", framing, "For a video; by default the canvas").oneOf({"canvas", "figure"});
    fields("frame", frame, "In place of framing: left, top, right and bottom in model units, with y down");
    fields("fps", fps, "For a video; by default 30, for a GIF 25, for an animated PNG that of the physics")
        .within(1, 120);
    fields("background", background, "For a video: #RRGGBB; by default transparent, or white for an MP4");
    fields("laps", laps, "For a video: how often the take plays").within(1, 100);
    listBakeFields(fields, tolerance, closesLoop);
    fields("bake", bakes, "False writes a motion3.json as it is, without the physics");
    fields.accept(accept);
}

Result<Change> ExportTake::run(const Call &call) const
{
    const std::filesystem::path file = fullPath(call, path);
    const Document played = usesSideA && call.snapshot.pinned
                                ? withSettingsOf(call.document, *call.snapshot.pinned)
                                : call.document;
    if (asFace || !bakes || nameEndsWith(file, ".csv") || nameEndsWith(file, "motion3.json"))
        return writeOneFile(call, accept, file, bakedBytes(*this, played, chosenTake(call, take), file));
    const VideoFormat format = videoFormatOf(file);
    const VideoLook look{size,
                         frameBoxOf(frame),
                         framing == Figure,
                         fps,
                         background ? std::optional(backgroundNamed(*background)) : std::nullopt,
                         laps};
    return writeFilm(
        call, accept,
        filmOf(played, playedTake(played, chosenTake(call, take)), poseOf(played, pose, "set"), look, format),
        file);
}

} // namespace furiko
