#include "changed_parts.h"

#include "furiko/core/text.h"
#include "furiko/document/subjects.h"

#include <map>

namespace furiko {

namespace {

using ChangedGroups = std::vector<const Comparison::Entry *>;

/// Holds the words for one measure that has fallen, has risen, or has done both in different groups.
struct TrendWords {
    Measure measure;
    float least; ///< A smaller difference cannot be seen.
    const char *fallen, *risen, *both;
};

constexpr std::array trendWords{TrendWords{Measure::Settle, 0.05f, FURIKO_TEXT("settles %1% sooner"),
                                           FURIKO_TEXT("takes %1% longer to settle"),
                                           FURIKO_TEXT("some of it settles sooner and some later")},
                                TrendWords{Measure::Peak, 1, FURIKO_TEXT("swings %1% less"),
                                           FURIKO_TEXT("swings %1% more"),
                                           FURIKO_TEXT("some of it swings more and some less")},
                                TrendWords{Measure::Period, 0.02f, FURIKO_TEXT("each swing is %1% quicker"),
                                           FURIKO_TEXT("each swing takes %1% longer"),
                                           FURIKO_TEXT("some of it swings faster and some slower")}};

/// Returns the median change of a measure over the groups that have it, or nothing if that is too small to
/// see. If only some of the part has changed, the phrase says how much of it.
std::optional<Phrase> trendOf(const ChangedGroups &groups, std::size_t unchanged, const TrendWords &words)
{
    constexpr float noticed = 0.05f;
    std::vector<float> ratios;
    for (const Comparison::Entry *group : groups) {
        const std::optional<float> &was = group->before[words.measure], &is = group->after[words.measure];
        if (was > 0 && is && !group->isSwitched)
            ratios.push_back(std::abs(*is - *was) < words.least ? 1 : *is / *was);
    }
    std::ranges::sort(ratios);
    if (ratios.empty())
        return std::nullopt;
    if (ratios.front() < 1 - 2 * noticed && ratios.back() > 1 + 2 * noticed)
        return words.both;
    const std::size_t measured = ratios.size();
    std::erase_if(ratios, [](float ratio) { return std::abs(ratio - 1) < noticed; });
    if (ratios.empty())
        return std::nullopt;
    const float median = (ratios[(ratios.size() - 1) / 2] + ratios[ratios.size() / 2]) / 2;
    const long percent = 5 * std::max(1L, std::lround(std::abs(median - 1) * 20));
    const Phrase trend(median < 1 ? words.fallen : words.risen, {std::to_string(percent)});
    const std::size_t all = measured + unchanged;
    return ratios.size() == all ? trend
                                : Phrase(FURIKO_TEXT("%1 (%2 of %3 swings)"),
                                         {trend, std::to_string(ratios.size()), std::to_string(all)});
}

Phrase summaryOf(const ChangedGroups &groups, std::size_t unchanged)
{
    using enum Comparison::Change;
    std::optional<Phrase> told;
    const auto tell = [&](const Phrase &more) {
        told = told ? Phrase(FURIKO_TEXT("%1; %2"), {*told, more}) : more;
    };
    const auto tellIfAny = [&](const char *text, auto holds) {
        if (std::ranges::any_of(groups, holds))
            tell(text);
    };
    for (const TrendWords &words : trendWords) {
        if (const std::optional<Phrase> trend = trendOf(groups, unchanged, words))
            tell(*trend);
    }
    const auto has = [](const Feel &feel, Measure measure) { return feel[measure].has_value(); };
    const auto gains = [=](Measure measure, bool isGain) {
        return [=](const Comparison::Entry *group) {
            const bool moved = measure == Measure::Peak
                               || (has(group->before, Measure::Peak) && has(group->after, Measure::Peak));
            return moved && has(group->after, measure) == isGain && has(group->before, measure) != isGain;
        };
    };
    tellIfAny(FURIKO_TEXT("comes to rest, where it kept swinging"), gains(Measure::Settle, true));
    tellIfAny(FURIKO_TEXT("keeps swinging for a long time"), gains(Measure::Settle, false));
    tellIfAny(FURIKO_TEXT("swings, and was still before"), gains(Measure::Peak, true));
    tellIfAny(FURIKO_TEXT("no longer moves"), gains(Measure::Peak, false));
    tellIfAny(FURIKO_TEXT("a swing is switched on or off"), &Comparison::Entry::isSwitched);
    tellIfAny(FURIKO_TEXT("has a new swing"),
              [](const Comparison::Entry *group) { return group->change == Added; });
    tellIfAny(FURIKO_TEXT("has lost a swing"),
              [](const Comparison::Entry *group) { return group->change == Removed; });
    return told.value_or(FURIKO_TEXT("feels the same"));
}

} // namespace

std::vector<Comparison::Part> partsOf(const Comparison &comparison, const Document &before,
                                      const Document &after)
{
    if (comparison.groups.empty())
        return {};
    // Physics that comes without a model is named by the model of the other side.
    const auto subjectsOn = [](Document side, const Document &other) {
        if (!side.loadedModel() && other.loadedModel())
            std::tie(side.model, side.parameters) = std::tie(other.model, other.parameters);
        return subjectsOf(side);
    };
    const std::vector<Subject> earlier = subjectsOn(before, after), later = subjectsOn(after, before);
    const std::vector<const Subject *> subjects =
        mapped(comparison.groups, [&](const Comparison::Entry &group) {
            return group.change == Comparison::Change::Removed ? &earlier[*before.indexOf(group.key)]
                                                               : &later[*after.indexOf(group.key)];
        });
    std::vector<Comparison::Part> parts;
    std::map<std::string, std::size_t> bySection;
    for (int i = 0; i < std::ssize(subjects); ++i) {
        const std::size_t part =
            bySection.try_emplace(describe(subjects[i]->section), parts.size()).first->second;
        parts.resize(bySection.size());
        parts[part].groups.push_back(i);
    }
    for (Comparison::Part &part : parts) {
        const Subject &first = *subjects[part.groups.front()];
        const bool isOneThing = std::ranges::all_of(part.groups, [&](int group) {
            return describe(subjects[group]->thing) == describe(first.thing);
        });
        const Phrase &name = part.groups.size() == 1 ? first.name : isOneThing ? first.thing : first.section;
        const auto isNamed = [&](const Subject &subject) {
            return describe(isOneThing ? subject.thing : subject.section) == describe(name);
        };
        const auto isKept = [&](int group) {
            return comparison.groups[group].change != Comparison::Change::Removed;
        };
        const auto unchanged = part.groups.size() == 1 ? 0
                                                       : std::ranges::count_if(later, isNamed)
                                                             - std::ranges::count_if(part.groups, isKept);
        part.summary = {FURIKO_TEXT("%1: %2"),
                        {describe(name).empty() ? Phrase(FURIKO_TEXT("Other")) : name,
                         summaryOf(mapped(part.groups, [&](int group) { return &comparison.groups[group]; }),
                                   unchanged)}};
    }
    return parts;
}

} // namespace furiko
