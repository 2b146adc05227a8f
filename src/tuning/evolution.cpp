#include "furiko/tuning/evolution.h"

#include "furiko/core/random.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace furiko {

Evolution::Point Evolution::search(const Judge &judge) const
{
    Random random(1);
    const std::size_t dimensions = lowest.size();
    std::vector trials(population, Point(dimensions));
    for (int i = 0; i < population; ++i) {
        const float reach = std::sqrt(static_cast<float>(i) / static_cast<float>(population));
        for (std::size_t d = 0; d < dimensions; ++d)
            trials[i][d] = std::clamp(reach * random.between(lowest[d], highest[d]), lowest[d], highest[d]);
    }

    std::vector points = trials;
    std::vector costs(population, std::numeric_limits<float>::max());
    std::vector trialCosts = costs;
    std::vector<int> ranking(population);
    for (int generation = 1;; ++generation) {
        judge(trials, trialCosts);
        for (int i = 0; i < population; ++i) {
            if (trialCosts[i] <= costs[i]) {
                costs[i] = trialCosts[i];
                points[i] = trials[i];
            }
        }
        std::iota(ranking.begin(), ranking.end(), 0);
        std::ranges::stable_sort(ranking, {}, [&](int i) { return costs[i]; });
        if (generation == generations)
            return points[ranking.front()];

        // Each moves toward one of the leaders, who get fewer as the search goes on.
        const int leaders = 1 + population * (generations - generation) / (3 * generations);
        for (int i = 0; i < population; ++i) {
            const Point &leader = points[ranking[random.below(leaders)]];
            const Point &from = random.pick(points);
            const Point &to = random.pick(points);
            const float stride = random.between(0.3f, 0.9f);
            for (std::size_t d = 0; d < dimensions; ++d)
                trials[i][d] =
                    std::clamp(points[i][d] + stride * (leader[d] - points[i][d] + to[d] - from[d]),
                               lowest[d], highest[d]);
        }
    }
}

} // namespace furiko
