#include "furiko/authoring/suggest.h"

#include "furiko/authoring/library.h"
#include "furiko/core/parallel.h"
#include "furiko/core/standard_parameters.h"
#include "furiko/document/families.h"
#include "furiko/document/folders.h"
#include "furiko/document/kinds.h"
#include "furiko/document/subjects.h"
#include "furiko/document/vts.h"
#include "furiko/tuning/reshape.h"
#include "furiko/tuning/resting.h"
#include "suggest/swing_candidates.h"

#include <algorithm>

namespace furiko {
namespace {

using Chain = std::vector<SwingCandidate>;

/// Names the entries whose pendulum and inputs a chain takes.
struct Pattern {
    std::string_view entry, inputs;
    std::size_t count = 1;
    bool followsNod = false;

    auto operator<=>(const Pattern &) const = default;
};

const GroupPreset &entryNamed(std::string_view name)
{
    return std::get<GroupPreset>(findIn(libraryEntries(), name, [](const LibraryEntry &entry) {
                                     return entry.preset.name;
                                 })->preset.values);
}

/// Professional periods lie between 0.5 and 1.2 s whatever a lock's length is, so the entry goes by what is
/// moved.
std::string_view entryFor(const Chain &chain)
{
    constexpr auto entries =
        std::to_array<std::pair<const char *, std::string_view>>({{"ribbon", "Ribbon"},
                                                                  {"earring", "Earring"},
                                                                  {"necklace", "Pendant"},
                                                                  {"tie", "Tie"},
                                                                  {"string", "Tie"},
                                                                  {"scarf", "Tie"},
                                                                  {"ahoge", "Cowlick"},
                                                                  {"twintail", "Twin tails"},
                                                                  {"ponytail", "Long straight"},
                                                                  {"braid", "Braid"},
                                                                  {"skirt", "Light skirt"},
                                                                  {"sleeve", "Sleeve"},
                                                                  {"cape", "Heavy skirt"},
                                                                  {"bust", "Soft chest"},
                                                                  {"tail", "Tail"},
                                                                  {"ear", "Animal ear"},
                                                                  {"highlight", "Highlight"}});
    const SwingCandidate &top = chain.front();
    if (top.kind == GroupKind::BodyFollow)
        return "Body follow";
    for (const auto &[word, entry] : entries) {
        if (top.words.things.contains(word))
            return entry;
    }
    if (top.kind == GroupKind::FaceEffect)
        return "Jelly eyes";
    if (!top.isOnHead)
        return "Sleeve";
    if (top.words.things.contains("back") && top.isSideways)
        return "Long straight";
    return top.words.things.contains("front") && chain.size() == 1 ? "Fringe" : "Bob";
}

Pattern patternFor(const Chain &chain)
{
    const SwingCandidate &top = chain.front();
    const std::string_view entry = entryFor(chain);
    const bool hasOwnInputs = top.kind != GroupKind::Swing || entry == "Animal ear";
    const bool suitsHead =
        findIn(entryNamed(entry).inputs.inputs, standardId(Standard::AngleZ), &Input::parameter);
    const bool isVertical = entry == "Soft chest";
    const std::string_view inputs = hasOwnInputs                               ? entry
                                    : !top.isSideways                          ? "Soft chest"
                                    : suitsHead == top.isOnHead && !isVertical ? entry
                                    : top.isOnHead                             ? "Bob"
                                                                               : "Sleeve";
    return {entry, inputs, chain.size(),
            top.kind == GroupKind::BodyFollow
                && (top.words.marks.contains("y") || top.words.things.contains("shoulder"))};
}

/// Makes the group for parameters from -1 to 1, or nothing if the model lacks its inputs.
std::optional<Group> prototypeOf(const Pattern &pattern, const Document &document)
{
    GroupPreset preset = entryNamed(pattern.entry);
    preset.inputs = entryNamed(pattern.inputs).inputs;
    if (pattern.followsNod)
        preset.inputs.inputs.front().parameter = standardId(Standard::AngleY);
    if (preset.pendulum.segments.size() == 1
        && pattern.count > 1) // With one segment, all outputs would read it.
        preset.pendulum.segments.push_back(preset.pendulum.segments.front());

    std::erase_if(preset.inputs.inputs, [&](const Input &input) {
        // Runtimes measure from the middle, so a default far from that would tilt the group for good.
        const Parameter *read = document.parameters->find(document.usableId(input.parameter).value_or(""));
        return !read
               || (input.type == Channel::Angle
                   && std::abs(read->defaultValue - read->middle()) > read->halfRange() / 4);
    });
    for (Input &input : preset.inputs.inputs)
        input.parameter = *document.usableId(input.parameter);
    std::vector<Parameter> parameters = mapped(preset.inputs.inputs, [&](const Input &input) {
        return *document.parameters->find(input.parameter);
    });
    std::vector<std::string> outputs;
    while (outputs.size() < pattern.count)
        parameters.push_back({outputs.emplace_back("Swing" + std::to_string(outputs.size()))});

    const Result<Document> made =
        withNewGroup({.fps = playedFps(document), .parameters = ParameterTable(std::move(parameters))},
                     {{}, preset}, outputs);
    return made && !preset.inputs.inputs.empty() ? std::optional(*made->groups.front()->group) : std::nullopt;
}

/// Keyforms that turn a lock by right angles are meant for a small share of their range.
float calmingOf(const Chain &chain, float peakPercent)
{
    constexpr float widestSwing = 0.3f; // This is a share of the lock's length, to either side.
    float swing = 0;
    for (const SwingCandidate &link : chain)
        swing += norm(link.lock.slopes.front()) * peakPercent / 100;
    return chain.front().lock.isAnchored && chain.front().kind == GroupKind::Swing
               ? std::min(1.0f, widestSwing * chain.front().lock.length() / swing)
               : 1;
}

Group groupFor(const Chain &chain, Group prototype, float peakPercent, const ParameterTable &table)
{
    const float calming = calmingOf(chain, peakPercent);
    for (std::size_t i = 0; i < chain.size(); ++i) {
        const Parameter &parameter = table[chain[i].parameter];
        Output &output = prototype.outputs[i];
        output.parameter = parameter.id;
        output.scale = withDigits(output.scale * parameter.halfRange() * calming, 4);
        output.reflect = chain[i].kind == GroupKind::Swing && chain[i].isReversed;
    }
    prototype.name.clear();
    return prototype;
}

/// Groups that bob are placed among themselves, and say so if others sway the same thing.
std::vector<Subject> subjectsFor(const Document &document, std::span<const Group> groups,
                                 std::span<const Chain> chains)
{
    std::vector<Subject> subjects(groups.size());
    std::set<std::string> swaying;
    for (const bool isSideways : {true, false}) {
        Document named = document;
        std::vector<std::size_t> places;
        for (std::size_t i = 0; i < groups.size(); ++i) {
            if ((chains[i].front().isSideways || chains[i].front().kind != GroupKind::Swing) == isSideways) {
                named.groups.emplace_back(GroupEntry{.key = named.nextKey(), .group = groups[i]});
                places.push_back(i);
            }
        }
        const std::vector<Subject> all = subjectsOf(named);
        for (auto subject = all.begin() + document.groupCount(); const std::size_t place : places) {
            Subject &own = subjects[place] = *subject++;
            if (isSideways)
                swaying.insert(describe(own.thing));
            else if (swaying.contains(describe(own.thing)))
                own.name = {FURIKO_TEXT("%1, up and down"), {own.name}};
        }
    }
    return subjects;
}

bool areMirrored(const Lock &a, const Lock &b, const Box &figure)
{
    const Vec2 mirrored{2 * figure.centre().x - b.tip.x, b.tip.y};
    return norm(a.tip - mirrored) < 0.04f * figure.size().y
           && std::abs(a.length() - b.length()) < a.length() / 4;
}

} // namespace

std::vector<Suggestion> suggestPhysics(const Document &document, const Translator &translate,
                                       Progress &progress)
{
    LockFinder finder(document.loadedModel()->rig);
    std::vector<Chain> chains = findSwingChains(document, finder, progress);

    std::map<Pattern, std::optional<Group>> prototypes;
    for (const Chain &chain : chains)
        prototypes[patternFor(chain)];
    forEachInParallel(static_cast<int>(prototypes.size()), [&](int i, int) {
        progress.stopIfCancelled();
        auto &[pattern, prototype] = *std::next(prototypes.begin(), i);
        prototype = prototypeOf(pattern, document);
    });
    std::erase_if(chains, [&](const Chain &chain) { return !prototypes[patternFor(chain)]; });
    chains.resize(std::min<std::size_t>(chains.size(), limits::groups - document.groupCount()));
    const std::vector<Pattern> patterns = mapped(chains, patternFor);

    std::vector<Group> groups(chains.size());
    for (std::size_t i = 0; i < chains.size(); ++i)
        groups[i] = groupFor(chains[i], *prototypes[patterns[i]], entryNamed(patterns[i].entry).peak,
                             *document.parameters);
    const std::vector<Subject> subjects = subjectsFor(document, groups, chains);

    std::vector<Suggestion> suggestions;
    const Box figure = finder.figure();
    for (std::size_t i = 0; i < chains.size(); ++i) {
        const auto isKin = [&](std::size_t other) {
            return patterns[other] == patterns[i]
                   && (describe(subjects[other].thing) == describe(subjects[i].thing)
                       || areMirrored(chains[other].front().lock, chains[i].front().lock, figure));
        };
        std::size_t kin = 0;
        while (kin < i && !isKin(kin))
            ++kin;
        Suggestion suggestion{groups[i], std::string(patterns[i].entry),
                              describe(subjects[i].section, translate), chains[i].front().kind,
                              kin < i && chains[i].front().kind == GroupKind::Swing ? suggestions[kin].family
                                                                                    : static_cast<int>(i)};
        suggestion.group.name = describe(subjects[i].name, translate);
        suggestions.push_back(std::move(suggestion));
    }
    return suggestions;
}

Document withSuggestions(Document document, std::span<const Suggestion> suggestions,
                         std::vector<GroupKey> &added)
{
    std::map<int, std::vector<GroupKey>> families;
    std::map<GroupKind, std::vector<GroupKey>> kinds;
    for (const Suggestion &suggestion : suggestions) {
        const GroupKey key = added.emplace_back(document.nextKey());
        Group group = suggestion.group;
        group.id = freeCustomId(document);
        document =
            orThrow(setFolder(orThrow(addGroup(std::move(document), group)), {&key, 1}, suggestion.folder));
        document =
            orThrow(withDefaultsHeld(std::move(document), key, mapped(group.outputs, &Output::parameter)));
        kinds[suggestion.kind].push_back(key);
        if (document.nextKey() == GroupKey{static_cast<int>(key) + 1}
            && !restsByTilt(*document.find(key)->group, *document.parameters))
            families[suggestion.family].push_back(key);
    }
    for (const auto &[kind, keys] : kinds)
        document = orThrow(setKind(document, keys, kind));
    for (const auto &[number, keys] : families) {
        if (keys.size() > 1)
            document = orThrow(linkFamily(std::move(document), keys.front(), std::span(keys).subspan(1),
                                          usualSpread, number));
    }
    return document;
}

} // namespace furiko
