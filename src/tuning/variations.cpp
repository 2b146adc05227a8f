#include "furiko/tuning/variations.h"

#include "furiko/core/parallel.h"
#include "furiko/core/text.h"
#include "furiko/document/kinds.h"
#include "furiko/tuning/adjust.h"

namespace furiko {

std::vector<Variation> variationsOf(const Document &document, GroupKeys keys, float spread,
                                    Progress &progress)
{
    constexpr float speedStep = 1.35f, bounceStep = 2;
    constexpr int count = variationsInRow * variationsInRow;
    const auto factor = [&](float step, int steps) {
        return rounded(math::pow(step, spread * static_cast<float>(steps)), 2);
    };

    std::vector<GroupKey> unlocked(keys.begin(), keys.end());
    if (std::erase_if(unlocked, [&](GroupKey key) { return document.find(key)->isLocked; }) > 0
        && unlocked.empty())
        throw Error(lockedNote(document, keys.front()));
    std::vector<Variation> grid(count);
    forEachInParallel(count, [&](int cell, int) {
        const Adjustment adjustment{.speed = factor(speedStep, cell % variationsInRow - 1),
                                    .bounce = factor(bounceStep, 1 - cell / variationsInRow)};
        Progress untold([&](double) { progress.stopIfCancelled(); });
        grid[cell] = {adjustment, adjustGroups(document, unlocked, adjustment, untold)};
    });
    return grid;
}

} // namespace furiko
