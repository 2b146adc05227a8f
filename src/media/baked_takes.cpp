#include "furiko/media/baked_takes.h"

#include "furiko/core/text.h"
#include "furiko/formats/text/take_csv.h"
#include "furiko/model/face_take.h"
#include "furiko/playback/take_playing.h"
#include "furiko/storage/files.h"
#include "furiko/storage/take_files.h"
#include "furiko/tuning/person_motion.h"
#include "furiko/tuning/test_takes.h"

#include <set>

namespace furiko {
namespace {

constexpr Message unknownTake{Severity::Error, "unknown-take",
                              FURIKO_TEXT("there is no take or file %1; the takes are: %2")};
constexpr Message bakeTooLarge{
    Severity::Error, "too-large",
    FURIKO_TEXT("the take has too many frames for so many parameters; the limit is %1 million values")};

constexpr std::int64_t bakedValueLimit = 64'000'000;

void requireRoomToBake(const Scene &scene, const Take &take)
{
    if (std::int64_t{TakeClock(take, scene.fps).frameCount} * scene.parameters->size() > bakedValueLimit)
        throw Error({bakeTooLarge, {std::to_string(bakedValueLimit / 1'000'000)}});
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
    return source == TakeSource::Model ? document.loadedModel()->motions[index]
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
    return readTakeFile(file, *document.parameters, notes);
}

BakedSwing swingOf(const Scene &scene, const Take &take, std::span<const float> pose, bool closes)
{
    requireRoomToBake(scene, take);
    return {scene, take, pose, closes ? BakedSwing::Start::Repeating : BakedSwing::Start::AtRest};
}

Motion bakedMotion(const Document &document, const Shared<Motion> &motion, float percent,
                   std::optional<bool> closes)
{
    const Scene scene = sceneOf(document, Status(document));
    const Shared<Take> played = playedTake(document, motion);
    Motion baked = isOfFace(*motion) ? *played : *motion;
    baked.duration = std::max(baked.duration, 0.001f);
    const BakedSwing swing =
        swingOf(scene, *played, scene.parameters->defaultPose(), closes.value_or(closesLoop(scene, *played)));
    return withSwingBaked(std::move(baked), swing, *scene.parameters, percent);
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

} // namespace furiko
