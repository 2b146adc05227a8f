#include "furiko/tuning/swing_path.h"

#include "blend.h"
#include "furiko/tuning/response.h"

#include <algorithm>

namespace furiko {
namespace {

constexpr Message movesNoArt{Severity::Error, "shapes-nothing",
                             FURIKO_TEXT("“%1” moves nothing on the picture")};

/// Returns the frames in which a signal turns back by more than `least`.
std::vector<int> turnsOf(std::span<const float> along, float least)
{
    std::vector<int> turns;
    int farthest = 0;
    float direction = 0;
    for (int frame = 1; frame < std::ssize(along); ++frame) {
        const float change = along[frame] - along[farthest];
        if (change * direction < -least)
            turns.push_back(farthest);
        if (change * direction > 0 || std::abs(change) > least)
            std::tie(farthest, direction) = std::pair(frame, std::copysign(1.0f, change));
    }
    return turns;
}

/// Returns the first frame from which the motion hardly changes any more.
int calmFrameOf(const PoseSequence &script, const ParameterTable &table)
{
    constexpr float slight = 0.03f;
    const auto isAsAtTheEnd = [&](const std::vector<float> &pose) {
        for (int i = 0; i < table.size(); ++i) {
            if (std::abs(pose[i] - script.back()[i]) > slight * table[i].halfRange())
                return false;
        }
        return true;
    };
    return static_cast<int>(std::find_if_not(script.rbegin(), script.rend(), isAsAtTheEnd).base()
                            - script.begin());
}

/// Finds the stroke and the later peak. `along` is the tip's offset from its rest in each frame.
void findTurns(SwingPath &path, std::span<const float> along, int calmFrame)
{
    const int widest = std::abs(along[path.extremes[0]]) > std::abs(along[path.extremes[1]])
                           ? path.extremes[0]
                           : path.extremes[1];
    const float size = std::abs(along[widest]);
    const std::vector<int> turns = turnsOf(along, size / 100);
    const auto wide =
        std::ranges::find_if(turns, [&](int frame) { return std::abs(along[frame]) > size / 3; });
    path.stroke = {wide == turns.begin() || wide == turns.end() ? 0 : wide[-1],
                   wide == turns.end() ? widest : *wide};

    // The turn lies between two frames, so that the time has no steps for a solver to stumble on.
    const int end = path.stroke[1];
    const float bow =
        end > 0 && end + 1 < std::ssize(along) ? 2 * along[end] - along[end - 1] - along[end + 1] : 0;
    const float between =
        bow != 0 ? std::clamp((along[end + 1] - along[end - 1]) / (2 * bow), -0.5f, 0.5f) : 0;
    path.strokeSeconds = (static_cast<float>(end - path.stroke[0]) + between) / scriptFps;

    constexpr int coasting = scriptFps / 5; // A turn sooner than this after the motion still belongs to it.
    const int free = std::max({path.extremes[0], path.extremes[1],
                               calmFrame + scriptFps < std::ssize(along) ? calmFrame + coasting : 0});
    if (const auto later = std::ranges::upper_bound(turns, free); later != turns.end()) {
        path.laterPeak = *later;
        path.rebound = std::abs(along[*later]) / size;
    }
}

Vec2 tipAt(const Lock &lock, LockFinder &finder, std::span<const float> values)
{
    const DrawList &list = finder.posed(lock, values);
    return list.meshes[lock.tipMesh].on ? list.vertices[lock.tipVertex] : lock.tip;
}

/// A long chain curls back on itself at the ends of its parameters, so its widest pose may lie before those.
float roomOf(const Lock &lock, LockFinder &finder)
{
    std::array<Vec2, 2> farthest{lock.tip, lock.tip};
    for (const float share : {-1.0f, -0.7f, -0.45f, -0.25f, 0.25f, 0.45f, 0.7f, 1.0f}) {
        std::vector<float> values;
        for (std::size_t i = 0; i < lock.parameters.size(); ++i) {
            const Parameter &parameter = finder.rig().parameters[lock.parameters[i]];
            const bool rises = (dot(lock.slopes[i], lock.across) > 0) == (share > 0);
            values.push_back(std::lerp(parameter.defaultValue, rises ? parameter.maximum : parameter.minimum,
                                       std::abs(share)));
        }
        const Vec2 tip = tipAt(lock, finder, values);
        if (Vec2 &end = farthest[share > 0 ? 1 : 0]; dot(tip - end, lock.across) * share > 0)
            end = tip;
    }
    return norm(farthest[1] - farthest[0]);
}

void measureOnThePicture(SwingPath &path, const Lock &lock, LockFinder &finder)
{
    for (const int side : {0, 1})
        path.extremeTips[side] = tipAt(lock, finder, path.values[path.extremes[side]]);
    const Vec2 from = path.extremeTips[0] - lock.root, to = path.extremeTips[1] - lock.root;
    path.pixels = norm(to - from) * finder.rig().canvas.pixelsPerUnit;
    path.degrees = std::abs(degrees(angleBetween(from, to)));
    path.roomPixels = std::max(path.pixels, roomOf(lock, finder) * finder.rig().canvas.pixelsPerUnit);
}

} // namespace

float bendFor(const Group &group, const Lock &lock, const Rig &rig, float distance)
{
    constexpr float mostInAll = 1.5f; // Radians.
    float slope = 0;
    for (std::size_t i = 0; i < lock.parameters.size(); ++i) {
        const Parameter &parameter = rig.parameters[lock.parameters[i]];
        for (const Output &output : group.outputs) {
            if (output.parameter == parameter.id && group.hasSegment(output.vertex))
                slope += dot(lock.slopes[i], lock.across) * output.gain() * shareOf(output, group)
                         / parameter.halfRange();
        }
    }
    const float most = mostInAll / static_cast<float>(std::max(group.segmentCount(), 1));
    return slope == 0 ? 0 : std::clamp(distance / slope, -most, most);
}

SwingPath pathOf(const GroupWithUpstream &chain, const Lock &lock, LockFinder &finder,
                 const PathMotion &motion)
{
    const Rig &rig = finder.rig();
    const PoseSequence script =
        motion.flickPixels != 0 ? PoseSequence(Response::frameCount, chain.table().defaultPose())
        : motion.take
            ? chain.script(*motion.take)
            : chain.script(motion.test ? *motion.test : chain.strongestMotion(), Response::frameCount);
    const PoseSequence played = chain.played(
        script, bendFor(chain.group(), lock, rig, motion.flickPixels / rig.canvas.pixelsPerUnit));

    const std::vector<int> columns = mapped(
        lock.parameters, [&](int parameter) { return *chain.table().indexOf(rig.parameters[parameter].id); });
    const auto valuesIn = [&](const std::vector<float> &pose) {
        return mapped(columns, [&](int column) { return pose[column]; });
    };
    const std::vector<float> along = mapped(played, [&](const std::vector<float> &pose) {
        float offset = 0;
        for (std::size_t i = 0; i < columns.size(); ++i)
            offset += dot(lock.slopes[i], lock.across) * (pose[columns[i]] - played[0][columns[i]])
                      / chain.table()[columns[i]].halfRange();
        return offset;
    });

    const int count = std::min(static_cast<int>(along.size()), Response::frameCount);
    const auto widest =
        std::ranges::max_element(along, {}, [](float offset) { return std::abs(offset); }) - along.begin();
    const int first =
        std::clamp(static_cast<int>(widest) - count / 2, 0, static_cast<int>(along.size()) - count);
    const auto shown = std::span(along).subspan(first, count);

    SwingPath path{.start = static_cast<float>(first) / scriptFps,
                   .values = mapped(std::span(played).subspan(first, count), valuesIn),
                   .rest = tipAt(lock, finder, valuesIn(played[0]))};
    path.extremes = {static_cast<int>(std::ranges::min_element(shown) - shown.begin()),
                     static_cast<int>(std::ranges::max_element(shown) - shown.begin())};
    findTurns(path, shown, calmFrameOf(script, chain.table()) - first);
    measureOnThePicture(path, lock, finder);
    return path;
}

std::vector<Vec2> tipsOf(const SwingPath &path, const Lock &lock, LockFinder &finder)
{
    return mapped(path.values, [&](const std::vector<float> &values) { return tipAt(lock, finder, values); });
}

Lock lockToTune(const Document &document, GroupKey key, LockFinder &finder)
{
    const Group &group = *document.find(key)->group;
    std::vector<Lock> locks = finder.locksOf(group);
    if (locks.empty() || !GroupWithUpstream(document, Status(document), key).canPlay())
        throw Error({movesNoArt, {group.label()}});
    return std::move(locks.front());
}

} // namespace furiko
