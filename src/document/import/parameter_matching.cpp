#include "furiko/document/parameter_matching.h"

#include "furiko/core/text.h"

#include "furiko/document/words.h"
#include <array>
#include <set>

namespace furiko {
namespace {

struct Labels {
    explicit Labels(const Parameter &parameter)
        : id(meaningOf(parameter.id))
        , name(meaningOf(parameter.name))
    {}
    Words id;
    Words name;
};

/// Returns how alike two names are, from 0 to 1.
double likenessOf(const Words &first, const Words &second)
{
    if (first.marks != second.marks || first.things.empty())
        return 0;
    const auto shared = static_cast<double>(std::ranges::count_if(
        first.things, [&](const std::string &word) { return second.things.contains(word); }));
    return shared / (static_cast<double>(first.things.size() + second.things.size()) - shared);
}

double likenessOf(const Labels &first, const Labels &second)
{
    return std::max({likenessOf(first.id, second.id), likenessOf(first.id, second.name),
                     likenessOf(first.name, second.id), likenessOf(first.name, second.name)});
}

} // namespace

std::map<std::string, std::string> matchParameters(std::span<const Parameter> foreign,
                                                   const ParameterTable &own)
{
    constexpr double leastLikeness = 0.5; // "Skirt" for "Skirt hem", but not "Back hair" for "Front hair".
    const std::vector<Labels> ownLabels(own.begin(), own.end());
    std::set<int> taken;
    std::multimap<double, std::pair<const Parameter *, int>, std::greater<>> candidates;
    for (const Parameter &parameter : foreign) {
        const Labels labels(parameter);
        const std::optional<int> namesake = own.indexOf(parameter.id);
        if (namesake
            && (!labels.id.things.empty() || labels.name.things.empty()
                || likenessOf(labels, ownLabels[*namesake]) >= leastLikeness)) {
            taken.insert(*namesake);
            continue;
        }
        for (int i = 0; i < own.size(); ++i) {
            if (const double likeness = likenessOf(labels, ownLabels[i]); likeness >= leastLikeness)
                candidates.emplace(likeness, std::pair(&parameter, i));
        }
    }
    std::map<std::string, std::string> matches;
    for (const auto &[likeness, pair] : candidates) {
        if (!matches.contains(pair.first->id) && taken.insert(pair.second).second)
            matches[pair.first->id] = own[pair.second].id;
    }
    return matches;
}

std::map<std::string, std::string> matchesLike(const std::string &from, const std::string &to,
                                               std::span<const std::string> foreign,
                                               const ParameterTable &own)
{
    const auto split = [](const std::string &id) {
        const std::size_t digits = id.find_last_not_of("0123456789") + 1;
        return std::pair(id.substr(0, digits), parseNumber(id.substr(digits)));
    };
    const auto [foreignStem, foreignNumber] = split(from);
    const auto [ownStem, ownNumber] = split(to);
    std::map<std::string, std::string> matches;
    for (const std::string &id :
         foreignNumber &&ownNumber &&foreignStem != "Param" ? foreign : foreign.first(0)) {
        const auto [stem, number] = split(id);
        for (const Parameter &parameter : own) {
            if (stem == foreignStem && number
                && split(parameter.id)
                       == std::pair(ownStem, std::optional(*number - *foreignNumber + *ownNumber)))
                matches[id] = parameter.id;
        }
    }
    return matches;
}

} // namespace furiko
