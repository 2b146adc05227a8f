#include "compare/sides.h"
#include "files/writing.h"
#include "furiko/document/conversion.h"
#include "furiko/document/vts.h"
#include "furiko/formats/image/gif.h"
#include "furiko/media/clip.h"
#include "furiko/media/mp4.h"
#include "furiko/media/pictures.h"
#include "furiko/model/motion.h"
#include "furiko/playback/document_scene.h"
#include "furiko/playback/player.h"
#include "furiko/render/cpu_renderer.h"
#include "furiko/tuning/test_takes.h"
#include "takes/take_arguments.h"

namespace furiko {
namespace {

constexpr Message badClipEnding{Severity::Error, "unknown-ending",
                                FURIKO_TEXT("the name must end in .gif or .mp4")};
constexpr Message clipCutShort{Severity::Notice, "cut-short",
                               FURIKO_TEXT("the clip shows the first %1 seconds of the take")};

constexpr float pullClipSeconds = 6; // Long enough to see which side settles first.
constexpr int usualClipHeight = 540;
Result<Outcome> runCompareExport(const Call &call)
{
    const std::filesystem::path path = pathArgument(call);
    const bool isGif = nameEndsWith(path, ".gif");
    if (!isGif && !nameEndsWith(path, ".mp4"))
        return refuse({badClipEnding, {}, {path}});
    WritePlan plan;
    const bool namesTake = call.arguments.find("take") || call.arguments.find("source");
    Take take = namesTake ? *playedTake(call.document, takeArgument(call, plan.notes))
                          : testTake(call.document, TestMotion::Pull);
    take.duration = namesTake ? take.duration : pullClipSeconds;
    if (take.duration > longestClip)
        plan.notes.push_back({clipCutShort, {formatNumber(longestClip)}});
    const auto [before, after] = sidesArgument(call);
    plan.files.push_back(
        {path, sideBySideClip(call.document, {before, after}, take,
                              static_cast<int>(call.arguments.floatOr("height", usualClipHeight)),
                              isGif ? ClipFormat::Gif : ClipFormat::Mp4, call.progress)});
    return writeOut(call, std::move(plan), path);
}

} // namespace

Command compareExportCommand()
{
    return {.name = "compare_export",
            .label = FURIKO_TEXT("Export Clip"),
            .description = "Write a clip of this model with the physics of A on the left and of B on the "
                           "right, by the path's ending: a GIF, or an MP4 if ffmpeg is installed. The take "
                           "is by default the test motion Pull.",
            .effect = Command::Writes,
            .pace = Command::Slow,
            .followsFiles = true,
            .inputSchema = object(takeMembers({{"path*", text()},
                                               {"a", sideSchema("By default as opened")},
                                               {"b", sideSchema("By default as now")},
                                               {"height", whole("Pixels; by default 540", 64, 2160)},
                                               {"accept", acceptSchema()}})),
            .outputSchema = writtenSchema(),
            .run = runCompareExport};
}

} // namespace furiko
