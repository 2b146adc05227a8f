#include "furiko/tuning/comparison.h"

#include "changed_parts.h"
#include "furiko/core/parallel.h"
#include "furiko/core/text.h"
#include "furiko/document/movers.h"
#include "furiko/document/pairing.h"
#include "furiko/document/step_labels.h"

namespace furiko {
namespace {

/// Returns the entry without its id, a name that is only a number, and the values that runtimes do not read.
GroupEntry comparable(const GroupEntry &entry)
{
    Group group = *entry.group;
    if (!group.hasTellingName())
        group.name.clear();
    group.id.clear();
    group.root = {};
    for (Segment &segment : group.segments)
        segment.position = {};
    return {.group = std::move(group), .enabled = entry.enabled};
}

/// Scales that have all changed alike are told as one.
std::vector<Phrase> valueChanges(GroupEntry before, const GroupEntry &after)
{
    constexpr float alike = 0.002f; // Each was rounded on its own.
    const std::vector<Output> &outputs = after.group->outputs;
    Group scaled = *before.group;
    const float factor = outputs.size() > 1 && scaled.outputs.size() == outputs.size()
                             ? outputs[0].scale / scaled.outputs[0].scale
                             : 1;
    bool isShared = factor != 1 && std::isfinite(factor);
    for (std::size_t i = 0; isShared && i < outputs.size(); ++i)
        isShared =
            std::abs(std::exchange(scaled.outputs[i].scale, outputs[i].scale) * factor - outputs[i].scale)
            <= alike * std::abs(outputs[i].scale);
    if (isShared)
        before.group = std::move(scaled);
    std::vector<Phrase> changes = changesBetween(before, after);
    if (isShared)
        changes.push_back({FURIKO_TEXT("all scales ×%1"), {formatNumber(rounded(factor, 3))}});
    return changes;
}

/// Returns the group's inputs that a later group drives, so that the group does not see their swing.
std::set<std::string> lateInputsOf(const Document &document, const Status &status, int index)
{
    std::set<std::string> late;
    for (const Input &input : document.groups[index]->group->inputs) {
        if (const std::span<const int> drivers = status.driversOf(input.parameter);
            !drivers.empty() && drivers.front() > index)
            late.insert(input.parameter);
    }
    return late;
}

Phrase measureChange(Measure measure, std::optional<float> before, std::optional<float> after)
{
    const auto figure = [&](std::optional<float> value) {
        return formatFixed(value.value_or(0), measure == Measure::Peak ? 0 : 2);
    };
    const std::vector<Phrase> both{figure(after), figure(before)};
    const std::vector<Phrase> either{figure(after ? after : before)};
    if (measure == Measure::Peak)
        return {FURIKO_TEXT("reaches %1%, was %2%"), both};
    if (measure == Measure::Lag)
        return {FURIKO_TEXT("peaks after %1 s, was %2 s"), both};
    if (measure == Measure::Period) {
        return !after    ? Phrase(FURIKO_TEXT("returns without swinging; one swing took %1 s"), either)
               : !before ? Phrase(FURIKO_TEXT("swings once in %1 s; it returned without swinging"), either)
                         : Phrase(FURIKO_TEXT("swings once in %1 s, was %2 s"), both);
    }
    return !after    ? Phrase(FURIKO_TEXT("takes over 6 s to settle, was %1 s"), either)
           : !before ? Phrase(FURIKO_TEXT("settles in %1 s, was over 6 s"), either)
                     : Phrase(FURIKO_TEXT("settles in %1 s, was %2 s"), both);
}

Phrase feelChange(const Feel &before, const Feel &after)
{
    if ((before == Feel()) != (after == Feel()))
        return after == Feel() ? FURIKO_TEXT("no longer moves") : FURIKO_TEXT("swings, and was still before");
    std::optional<Phrase> told;
    for (const Measure measure : {Measure::Settle, Measure::Peak, Measure::Period, Measure::Lag}) {
        const std::optional<float> &old = before[measure];
        const std::optional<float> &now = after[measure];
        const float leastShown = measure == Measure::Peak ? 1 : 0.02f;
        if (old && now ? meets(now, *old) || std::abs(*now - *old) < leastShown
                       : old == now || measure == Measure::Lag)
            continue;
        const Phrase own = measureChange(measure, old, now);
        told = told ? Phrase(FURIKO_TEXT("%1; %2"), {*told, own}) : own;
    }
    return told.value_or(FURIKO_TEXT("feels the same"));
}

Comparison::Entry entryFor(const Document &document, int index, Comparison::Change change, const Phrase &what)
{
    const GroupEntry &entry = *document.groups[index];
    return {change,
            entry.key,
            entry.group->id,
            entry.group->label(),
            {FURIKO_TEXT("%1 %2"), {tellingName(*entry.group, *document.parameters), what}}};
}

} // namespace

Comparison compare(const Document &before, const Document &after, Progress &progress)
{
    using enum Comparison::Change;
    const Status statusBefore(before);
    const Status statusAfter(after);
    const std::vector<std::optional<int>> earlier = pairGroups(after.plainGroups(), before.plainGroups());
    std::vector<std::optional<Comparison::Entry>> entries(after.groups.size());
    forEachInParallel(after.groupCount(), [&](int i, int) {
        progress.stopIfCancelled();
        if (!earlier[i]) {
            entries[i] = entryFor(after, i, Added, FURIKO_TEXT("is added"));
            return;
        }
        const GroupEntry &old = *before.groups[*earlier[i]];
        const GroupEntry &now = *after.groups[i];
        const bool isReordered =
            lateInputsOf(before, statusBefore, *earlier[i]) != lateInputsOf(after, statusAfter, i);
        if (comparable(old) == comparable(now) && !isReordered)
            return;
        const Feel was = measureFeel(GroupWithUpstream(before, statusBefore, old.key));
        const Feel is = measureFeel(GroupWithUpstream(after, statusAfter, now.key));
        const Phrase switched = now.enabled ? FURIKO_TEXT("is switched on") : FURIKO_TEXT("is switched off");
        Comparison::Entry &entry = entries[i].emplace(
            entryFor(after, i, Changed, old.enabled == now.enabled ? feelChange(was, is) : switched));
        std::tie(entry.earlierId, entry.before, entry.after) = std::tie(old.group->id, was, is);
        entry.isSwitched = old.enabled != now.enabled;
        entry.values = valueChanges(comparable(old), comparable(now));
        if (isReordered)
            entry.values.emplace_back(FURIKO_TEXT("its order against a group that feeds it"));
    });

    Comparison comparison;
    for (std::optional<Comparison::Entry> &entry : entries) {
        if (entry)
            comparison.groups.push_back(std::move(*entry));
    }
    for (int i = 0; i < before.groupCount(); ++i) {
        if (std::ranges::count(earlier, i) == 0)
            comparison.groups.push_back(entryFor(before, i, Removed, FURIKO_TEXT("is removed")));
    }
    comparison.parts = partsOf(comparison, before, after);
    if (before.fps != after.fps)
        comparison.rateChange = rateChange(before.fps, after.fps);
    return comparison;
}

std::vector<std::string> linesOf(const Comparison &comparison)
{
    std::vector<std::string> lines;
    if (comparison.rateChange)
        lines.push_back(describe(*comparison.rateChange));
    for (const Comparison::Part &part : comparison.parts) {
        lines.push_back(describe(part.summary));
        for (const int group : part.groups) {
            lines.push_back("  " + describe(comparison.groups[group].summary));
            for (const Phrase &value : comparison.groups[group].values)
                lines.push_back("    " + describe(value));
        }
    }
    if (lines.empty())
        lines.emplace_back("No changes.");
    return lines;
}

} // namespace furiko
