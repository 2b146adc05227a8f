#include "furiko/document/model_edits.h"
#include "furiko/tuning/adjust.h"
#include "furiko/tuning/feel.h"
#include "furiko/tuning/swing_path.h"

#include <algorithm>
#include <map>

namespace furiko {
namespace {

/// Returns the factor within `limit` of 1, either way, whose measure is nearest to `wanted`. The measure
/// should rise with the factor, but it may have jumps, so the best of all that were tried wins.
float factorFor(float wanted, float present, float limit, const std::function<float(float factor)> &measure)
{
    constexpr int mostTries = 7;
    constexpr float closeEnough = 0.01f;
    const auto gapOf = [&](float value) { return math::log(std::max(value, wanted / 20) / wanted); };
    const float farthest = math::log(limit);

    Vec2 best{0, gapOf(present)}; // Each point is the logarithm of a factor, and its gap.
    Vec2 last = best;
    std::optional<Vec2> opposite;
    float slope = 1;
    for (int i = 0; i < mostTries && std::abs(best.y) > closeEnough; ++i) {
        const float at = opposite ? std::lerp(last.x, opposite->x,
                                              std::clamp(last.y / (last.y - opposite->y), 0.15f, 0.85f))
                                  : std::clamp(last.x - last.y / slope, -farthest, farthest);
        if (at == last.x)
            break;
        const Vec2 tried{at, gapOf(measure(math::exp(at)))};
        slope = std::max((tried.y - last.y) / (tried.x - last.x), 0.15f);
        opposite = tried.y * last.y < 0 ? last : opposite;
        last = tried;
        best = std::abs(tried.y) < std::abs(best.y) - closeEnough / 2 ? tried : best;
    }
    return math::exp(best.x);
}

} // namespace

Shaping shapePath(const Document &document, GroupKey key, const PathWish &wish, PathMotion motion,
                  const Progress &progress)
{
    constexpr float mostSpeed = 2, mostBounce = 8, mostAmount = 10;

    LockFinder finder(modelOf(document).rig);
    const Lock lock = lockToTune(document, key, finder);
    const GroupWithUpstream chain(document, Status(document), key);
    if (!motion.take) // Another motion may become the strongest on the way.
        motion.test = chain.strongestMotion();

    const auto adjusted = [&](const Document &from, const Adjustment &adjustment) {
        progress.stopIfCancelled();
        Progress unwatched;
        return adjustGroups(from, {&key, 1}, adjustment, unwatched);
    };
    const auto pathIn = [&](const Document &own) {
        return pathOf(chain.with(*own.find(key)->group), lock, finder, motion);
    };

    Shaping shaping{document, pathIn(document)};
    Adjustment change;
    if (wish.strokeSeconds)
        change.speed =
            1 / factorFor(*wish.strokeSeconds, shaping.before.strokeSeconds, mostSpeed, [&](float slowness) {
                return pathIn(adjusted(document, {.speed = 1 / slowness})).strokeSeconds;
            });
    if (wish.rebound)
        change.bounce = factorFor(
            *wish.rebound, pathIn(adjusted(document, change)).rebound, mostBounce, [&](float bounce) {
                return pathIn(adjusted(document, {.speed = change.speed, .bounce = bounce})).rebound;
            });

    const Document timed = adjusted(document, change);
    const float pixels = wish.pixels.value_or(shaping.before.pixels);
    // Past the keyforms' room, more scale would only make it stick at the ends.
    const float amount =
        pixels > 0
            ? factorFor(std::min(pixels, shaping.before.roomPixels), pathIn(timed).pixels, mostAmount,
                        [&](float factor) { return pathIn(adjusted(timed, {.amount = factor})).pixels; })
            : 1;
    shaping.document = adjusted(timed, {.amount = amount});
    shaping.reached = pathIn(shaping.document);

    const auto isMet = [](std::optional<float> wished, float reached) {
        return !wished || meets(reached, *wished);
    };
    shaping.isMet = isMet(wish.pixels, shaping.reached.pixels)
                    && isMet(wish.strokeSeconds, shaping.reached.strokeSeconds)
                    && isMet(wish.rebound, shaping.reached.rebound);
    return shaping;
}

} // namespace furiko
