#include "furiko/document/pairing.h"

#include <algorithm>
#include <map>
#include <set>

namespace furiko {

namespace {

struct Match {
    std::tuple<double, bool, bool, bool> likeness;
    int group = 0;
    int other = 0;
};

std::set<std::string> drivenBy(const Group &group)
{
    std::set<std::string> ids;
    std::ranges::transform(group.outputs, std::inserter(ids, ids.end()), &Output::parameter);
    return ids;
}

} // namespace

std::vector<std::optional<int>> pairGroups(std::span<const Group> groups, std::span<const Group> others)
{
    std::map<std::string, std::vector<int>> drivers;
    std::vector<std::size_t> outputCounts;
    for (int j = 0; j < std::ssize(others); ++j) {
        const std::set<std::string> driven = drivenBy(others[j]);
        outputCounts.push_back(driven.size());
        for (const std::string &id : driven)
            drivers[id].push_back(j);
    }

    std::vector<Match> matches;
    for (int i = 0; i < std::ssize(groups); ++i) {
        const Group &group = groups[i];
        const std::set<std::string> driven = drivenBy(group);
        std::vector<int> shared(others.size());
        for (const std::string &id : driven) {
            for (const int j : drivers[id])
                ++shared[j];
        }
        for (int j = 0; j < std::ssize(others); ++j) {
            const bool hasSameName = group.name == others[j].name;
            const bool areBothIdle = driven.empty() && outputCounts[j] == 0;
            if (shared[j] == 0 && !(hasSameName && (areBothIdle || group.hasTellingName())))
                continue;
            const double overlap =
                shared[j] == 0 ? 0
                               : shared[j] / static_cast<double>(driven.size() + outputCounts[j] - shared[j]);
            matches.push_back(
                {{overlap, group.segments == others[j].segments, hasSameName, group.id == others[j].id},
                 i,
                 j});
        }
    }
    std::ranges::stable_sort(matches, std::greater(), &Match::likeness);

    std::vector<std::optional<int>> pairs(groups.size());
    std::vector<bool> isTaken(others.size());
    for (const Match &match : matches) {
        if (!pairs[match.group] && !isTaken[match.other]) {
            pairs[match.group] = match.other;
            isTaken[match.other] = true;
        }
    }
    return pairs;
}

} // namespace furiko
