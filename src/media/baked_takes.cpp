#include "furiko/media/baked_takes.h"

#include "furiko/core/parallel.h"
#include "furiko/core/text.h"
#include "furiko/document/conversion.h"
#include "furiko/document/takes.h"
#include "furiko/document/vts.h"
#include "furiko/formats/image/png.h"
#include "furiko/formats/text/take_csv.h"
#include "furiko/playback/player.h"
#include "furiko/render/cpu_renderer.h"
#include "furiko/storage/files.h"
#include "furiko/storage/take_files.h"
#include "furiko/tuning/person_motion.h"
#include "furiko/tuning/test_takes.h"

#include "furiko/model/take.h"
#include "furiko/playback/loop_baking.h"
#include "furiko/playback/take_playing.h"
#include <set>

namespace furiko {
namespace {

constexpr Message unknownTake{Severity::Error, "unknown-take",
                              FURIKO_TEXT("there is no take or file %1; the takes are: %2")};
constexpr Message bakeTooLarge{
    Severity::Error, "too-large",
    FURIKO_TEXT("the take has too many frames for so many parameters; the limit is %1 million values")};
constexpr Message animationTooLarge{
    Severity::Error, "too-large",
    FURIKO_TEXT(
        "the animation would have over %1 megapixels in all; choose a smaller size or a shorter take")};

constexpr std::int64_t bakedValueLimit = 64'000'000;
constexpr std::int64_t animationPixelLimit = 2'000'000'000;

void requireRoomToBake(const Scene &scene, const Take &take)
{
    if (std::int64_t{TakeClock(take, scene.fps).frameCount} * scene.parameters->size() > bakedValueLimit)
        throw Error({bakeTooLarge, {std::to_string(bakedValueLimit / 1'000'000)}});
}

/// The last frame may lie past the take's end, and is then cut back to that.
TakeRecorder recordingOf(const Scene &scene, const Shared<Take> &take)
{
    const BakedTake baked(scene, take);
    const TakeClock &clock = baked.clock();
    TakeRecorder recorder(scene.parameters);
    for (int frame = 0; frame < clock.frameCount; ++frame) {
        std::vector<float> pose(baked.pose(frame).begin(), baked.pose(frame).end());
        const float excess = (clock.timeOf(frame) - take->duration) * clock.fps;
        for (std::size_t i = 0; excess > 0.01f && i < pose.size(); ++i)
            pose[i] = std::lerp(pose[i], baked.pose(frame - 1)[i], excess);
        recorder.add(frame + 1 < clock.frameCount ? clock.timeOf(frame)
                                                  : std::min(take->duration, limits::takeSeconds),
                     pose);
    }
    return recorder;
}

std::set<int> drivenParameters(const Scene &scene)
{
    std::set<int> driven;
    for (const Scene::Entry &entry : scene.groups) {
        for (const Output &output : entry.group->outputs)
            driven.insert(*scene.parameters->indexOf(output.parameter));
    }
    return driven;
}

std::vector<std::string> testTakeNames()
{
    std::vector<std::string> names;
    std::ranges::transform(testMotions, std::back_inserter(names), testMotionName);
    names.insert(names.end(), personMotionNames.begin(), personMotionNames.end());
    return names;
}

} // namespace

std::vector<std::string> takeNamesOf(const Document &document, TakeSource source)
{
    std::vector<std::string> names;
    const auto nameOf = [](const Shared<Motion> &motion) { return motion->name; };
    if (source == TakeSource::Project)
        std::ranges::transform(document.takes, std::back_inserter(names), nameOf);
    else if (source == TakeSource::TestMotion)
        return testTakeNames();
    else if (document.loadedModel())
        std::ranges::transform(document.loadedModel()->motions, std::back_inserter(names), nameOf);
    return names;
}

Shared<Take> takeAt(const Document &document, TakeSource source, int index)
{
    if (source == TakeSource::Project)
        return document.takes[index];
    if (source == TakeSource::TestMotion && index >= std::ssize(testMotions))
        return personTake(personMotions[index - testMotions.size()]);
    return source == TakeSource::Model
               ? takeFrom(*document.loadedModel()->motions[index], document.loadedModel())
               : testTake(document, testMotions[index]);
}

Shared<Take> resolveTake(const Document &document, const std::string &name, Diagnostics &notes,
                         const std::filesystem::path &directory)
{
    std::string known;
    for (const TakeSource source : {TakeSource::Project, TakeSource::Model, TakeSource::TestMotion}) {
        const std::vector<std::string> names = takeNamesOf(document, source);
        for (int i = 0; i < std::ssize(names); ++i) {
            if (source == TakeSource::TestMotion ? lowerCase(names[i]) == lowerCase(name) : names[i] == name)
                return takeAt(document, source, i);
            known += (known.empty() ? "" : ", ") + names[i];
        }
    }
    const std::filesystem::path file = pathFrom(directory, pathFromUtf8(name));
    if (!isThere(file))
        throw Error({unknownTake, {name, known}});
    return takeFrom(readTakeFile(file, *document.parameters, notes), document.loadedModel());
}

Motion bakedMotion(const Document &document, const Shared<Take> &take)
{
    const Scene scene = sceneOf(document, Status(document));
    requireRoomToBake(scene, *take);
    const TakeRecorder recorder =
        canCloseLoop(scene, *take) ? closedLapOf(scene, take) : recordingOf(scene, take);

    Motion motion = *take;
    for (const int parameter : drivenParameters(scene)) {
        Curve curve = recorder.curveOf(parameter);
        std::erase_if(motion.curves,
                      [&](const Curve &own) { return own.target == curve.target && own.id == curve.id; });
        motion.curves.push_back(std::move(curve));
    }
    motion.duration = recorder.duration();
    motion = takeFrom(std::move(motion), nullptr);
    if (!motion.loops) // A loop lasts one frame longer than its duration, so its rate stays.
        motion.fps = TakeClock(*take, scene.fps).fps;
    return motion;
}

std::string bakedCsv(const Document &document, const Shared<Take> &take)
{
    const Scene scene = sceneOf(document, Status(document));
    std::set<int> columns = drivenParameters(scene);
    for (const Curve &curve : take->curves) {
        if (const std::optional<int> index = scene.parameters->indexOf(curve.id))
            columns.insert(*index);
    }
    requireRoomToBake(scene, *take);
    const BakedTake baked(scene, take);
    return writeTakeCsv(baked.poses(), baked.clock().fps, *scene.parameters,
                        std::vector(columns.begin(), columns.end()));
}

std::string bakedApng(const Document &document, const Shared<Take> &take, std::span<const float> pose,
                      PictureSize size, Progress &progress)
{
    const TakeClock clock(*take, playedFps(document));
    const auto stride = static_cast<int>(std::ceil(clock.fps / 60));
    const int frameCount = (clock.frameCount - 1) / stride + 1;
    if (std::int64_t{size.width} * size.height * frameCount > animationPixelLimit)
        throw Error({animationTooLarge, {std::to_string(animationPixelLimit / 1'000'000)}});

    Player player;
    player.load(sceneOf(document, Status(document)));
    for (int i = 0; i < std::ssize(pose); ++i)
        player.setPose(i, pose[i]);
    player.setTake(take);

    // Encoding is the slow part, so a frame is drawn for each core and then all are encoded at once.
    const Model &model = *document.loadedModel();
    CpuRenderer renderer;
    ApngWriter writer(frameCount, clock.fps / static_cast<float>(stride));
    std::vector<Image> images(std::min(workerCount(), frameCount), Image(size.width, size.height));
    std::vector<std::string> encoded(images.size());
    for (int first = 0; first < frameCount; first += static_cast<int>(images.size())) {
        progress.report(static_cast<double>(first) / frameCount);
        const int count = std::min(static_cast<int>(images.size()), frameCount - first);
        for (int i = 0; i < count; ++i) {
            player.advance(first + i == 0 ? 0 : clock.timeOf(stride));
            renderer.draw(player.drawList(), model.textures, size.viewOf(model.rig->canvas), {}, images[i]);
        }
        forEachInParallel(count, [&](int i, int) { encoded[i] = writePng(images[i]); });
        for (const std::string &png : std::span(encoded).first(count))
            writer.add(png);
    }
    return writer.finish();
}

} // namespace furiko
