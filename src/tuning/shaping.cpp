#include "furiko/document/families.h"
#include "furiko/document/kinds.h"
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
    const float pixels = wish.pixels.value_or(shaping.before.pixels);
    const auto amountFor = [&](const Document &from) {
        // Past the keyforms' room, more scale would only make it stick at the ends.
        return pixels > 0
                   ? factorFor(
                         std::min(pixels, shaping.before.roomPixels), pathIn(from).pixels, mostAmount,
                         [&](float factor) { return pathIn(adjusted(from, {.amount = factor})).pixels; })
                   : 1;
    };

    // The width comes first, as a swing that clips has another timing.
    Adjustment change{.amount = wish.pixels ? amountFor(document) : 1};
    const Document wide = adjusted(document, change);
    if (wish.strokeSeconds)
        change.speed =
            1 / factorFor(*wish.strokeSeconds, pathIn(wide).strokeSeconds, mostSpeed, [&](float slowness) {
                return pathIn(adjusted(wide, {.speed = 1 / slowness})).strokeSeconds;
            });
    if (wish.rebound)
        change.bounce =
            factorFor(*wish.rebound, pathIn(adjusted(wide, {.speed = change.speed})).rebound, mostBounce,
                      [&](float bounce) {
                          return pathIn(adjusted(wide, {.speed = change.speed, .bounce = bounce})).rebound;
                      });
    const float correction = wish.strokeSeconds || wish.rebound ? amountFor(adjusted(document, change)) : 1;

    Progress unwatched;
    std::vector<GroupKey> family = withMembers(document, {key});
    std::erase_if(family, [&](GroupKey own) { return own != key && document.find(own)->isLocked; });
    shaping.document = adjustGroups(adjustGroups(document, family, change, unwatched), family,
                                    {.amount = correction}, unwatched);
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
