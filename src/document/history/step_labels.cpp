#include "furiko/document/step_labels.h"

#include "furiko/core/text.h"
#include "furiko/document/group_edits.h"
#include "furiko/document/kinds.h"

#include <algorithm>

namespace furiko {

namespace {

using Changes = std::vector<Phrase>;

Phrase summaryOf(Phrase subject, const Changes &changes, const char *action)
{
    if (changes.size() == 2)
        return about(std::move(subject), {FURIKO_TEXT("%1, %2"), changes});
    return about(std::move(subject), changes.size() == 1 ? changes.front() : action);
}

Phrase fpsPhrase(float fps)
{
    return fps == unlimitedFps ? Phrase(FURIKO_TEXT("Unlimited")) : formatNumber(fps);
}

void noteValue(Changes &changes, Phrase name, float from, float to)
{
    if (from != to)
        changes.push_back(valueChange(std::move(name), from, to));
}

void noteText(Changes &changes, const char *name, const std::string &from, const std::string &to)
{
    if (from != to)
        changes.push_back({FURIKO_TEXT("%1 %2 → %3"), {name, from, to}});
}

void noteSwitch(Changes &changes, const char *on, const char *off, bool from, bool to)
{
    if (from != to)
        changes.emplace_back(to ? on : off);
}

void noteSegments(Changes &changes, const Group &before, const Group &after)
{
    if (before.segmentCount() != after.segmentCount()) {
        noteValue(changes, FURIKO_TEXT("segments"), static_cast<float>(before.segmentCount()),
                  static_cast<float>(after.segmentCount()));
        return;
    }
    for (const auto &[field, name] : {std::pair(SegmentField::Length, FURIKO_TEXT("length")),
                                      {SegmentField::Mobility, FURIKO_TEXT("mobility")},
                                      {SegmentField::Delay, FURIKO_TEXT("reaction speed")},
                                      {SegmentField::Acceleration, FURIKO_TEXT("convergence speed")}}) {
        std::vector<int> changed;
        for (int number = 1; number <= after.segmentCount(); ++number) {
            if (segmentValue(before, number, field) != segmentValue(after, number, field))
                changed.push_back(number);
        }
        const SegmentChoice only =
            changed.size() == 1 && after.segmentCount() > 1 ? SegmentChoice(changed.front()) : std::nullopt;
        noteValue(changes,
                  only ? Phrase(FURIKO_TEXT("%1 of segment %2"), {name, std::to_string(*only)}) : name,
                  segmentValue(before, only, field), segmentValue(after, only, field));
    }
}

template <typename Wire>
void noteWires(Changes &changes, const std::vector<Wire> &before, const std::vector<Wire> &after,
               const char *added, const char *removed)
{
    const auto [old, now] = std::ranges::mismatch(before, after);
    if (after.size() == before.size() + 1)
        changes.push_back({added, {now->parameter}});
    else if (before.size() == after.size() + 1)
        changes.push_back({removed, {old->parameter}});
    for (std::size_t i = 0; before.size() == after.size() && i < after.size(); ++i) {
        const auto of = [&](const char *name) {
            return Phrase(FURIKO_TEXT("%1 of %2"), {name, after[i].parameter});
        };
        noteText(changes, FURIKO_TEXT("parameter"), before[i].parameter, after[i].parameter);
        noteValue(changes, of(FURIKO_TEXT("influence")), before[i].weight, after[i].weight);
        if (before[i].reflect != after[i].reflect)
            changes.push_back({FURIKO_TEXT("invert %1"), {after[i].parameter}});
        if (before[i].type != after[i].type)
            changes.push_back(of(FURIKO_TEXT("type")));
        if constexpr (requires { after[i].scale; }) {
            noteValue(changes, of(FURIKO_TEXT("scale")), before[i].scale, after[i].scale);
            noteValue(changes, of(FURIKO_TEXT("pendulum no.")), static_cast<float>(before[i].vertex),
                      static_cast<float>(after[i].vertex));
        }
    }
}

Changes changesOf(const GroupEntry &beforeEntry, const GroupEntry &afterEntry)
{
    const Group &before = *beforeEntry.group;
    const Group &after = *afterEntry.group;
    Changes changes;
    noteSwitch(changes, FURIKO_TEXT("on"), FURIKO_TEXT("off"), beforeEntry.enabled, afterEntry.enabled);
    noteSwitch(changes, FURIKO_TEXT("free wiring on"), FURIKO_TEXT("free wiring off"), beforeEntry.freeWiring,
               afterEntry.freeWiring);
    noteSwitch(changes, FURIKO_TEXT("locked"), FURIKO_TEXT("unlocked"), beforeEntry.isLocked,
               afterEntry.isLocked);
    if (afterEntry.kind && afterEntry.kind != beforeEntry.kind)
        changes.emplace_back(kindLabel(*afterEntry.kind));
    noteText(changes, FURIKO_TEXT("name"), before.name, after.name);
    noteText(changes, FURIKO_TEXT("id"), before.id, after.id);
    if (beforeEntry.folder != afterEntry.folder)
        changes.push_back(afterEntry.folder.empty()
                              ? Phrase(FURIKO_TEXT("out of the folder"))
                              : Phrase(FURIKO_TEXT("into the folder %1"), {afterEntry.folder}));
    noteSegments(changes, before, after);
    noteWires(changes, before.inputs, after.inputs, FURIKO_TEXT("add input %1"),
              FURIKO_TEXT("remove input %1"));
    noteWires(changes, before.outputs, after.outputs, FURIKO_TEXT("add output %1"),
              FURIKO_TEXT("remove output %1"));
    for (Normalization Group::*range : {&Group::position, &Group::angle}) {
        for (float Normalization::*part :
             {&Normalization::minimum, &Normalization::centre, &Normalization::maximum})
            noteValue(changes, FURIKO_TEXT("normalization"), before.*range.*part, after.*range.*part);
    }
    return changes;
}

template <typename Owner>
Changes fieldChanges(const Owner &before, const Owner &after, const auto &fields)
{
    Changes changes;
    for (const BoundedField<Owner> &field : fields)
        noteValue(changes, field.label, before.*field.value, after.*field.value);
    return changes;
}

Changes changesOf(const Piece &before, const Piece &after)
{
    Changes changes = fieldChanges(before.material, after.material, materialFields);
    std::ranges::move(fieldChanges(before, after, pieceFields), std::back_inserter(changes));
    noteSwitch(changes, FURIKO_TEXT("on"), FURIKO_TEXT("off"), before.enabled, after.enabled);
    noteText(changes, FURIKO_TEXT("name"), before.name, after.name);
    return changes;
}

} // namespace

Phrase labelOfChange(const Document &before, const Document &after, const char *action)
{
    if (before.generators != after.generators) {
        const Setup &old = before.generators->simulation;
        const Setup &now = after.generators->simulation;
        for (const Piece &piece : now.pieces) {
            if (const Piece *earlier = old.piece(piece.id); !earlier || *earlier != piece)
                return summaryOf(piece.name, earlier ? changesOf(*earlier, piece) : Changes(), action);
        }
        for (const Collider &collider : now.colliders) {
            if (const Collider *earlier = old.collider(collider.id); !earlier || *earlier != collider)
                return summaryOf(collider.name,
                                 earlier ? fieldChanges(*earlier, collider, colliderFields) : Changes(),
                                 action);
        }
        if (old.wind != now.wind)
            return summaryOf(FURIKO_TEXT("Wind"), fieldChanges(old.wind, now.wind, windFields), action);
        return action;
    }
    if (before.fps != after.fps && before.groups == after.groups)
        return rateChange(before.fps, after.fps);

    std::vector<GroupKey> changed;
    for (const Shared<GroupEntry> &entry : after.groups) {
        if (const GroupEntry *earlier = before.find(entry->key); !earlier || *earlier != *entry)
            changed.push_back(entry->key);
    }
    if (changed.empty())
        return action;
    const GroupEntry *earlier = before.find(changed.front());
    const Changes changes = earlier ? changesOf(*earlier, *after.find(changed.front())) : Changes();
    return summaryOf(subjectOf(earlier && changed.size() == 1 ? before : after, changed), changes, action);
}

Phrase rateChange(float from, float to)
{
    return {FURIKO_TEXT("Frame rate %1 → %2"), {fpsPhrase(from), fpsPhrase(to)}};
}

Phrase about(Phrase subject, Phrase what)
{
    return {FURIKO_TEXT("%1: %2"), {std::move(subject), std::move(what)}};
}

Phrase valueChange(Phrase name, float from, float to)
{
    constexpr int mostDecimals = 4; // A number field shows this many.
    const auto decimalsOf = [](float value) {
        const std::string text = formatNumber(rounded(value, mostDecimals));
        return static_cast<int>(text.size() - std::min(text.find('.'), text.size() - 1) - 1);
    };
    const int decimals = std::max(decimalsOf(from), decimalsOf(to));
    return {FURIKO_TEXT("%1 %2 → %3"),
            {std::move(name), formatFixed(from, decimals), formatFixed(to, decimals)}};
}

Phrase subjectOf(const Document &document, std::span<const GroupKey> keys)
{
    if (keys.size() == 1)
        return document.find(keys.front())->group->label();
    return {FURIKO_TEXT("%1 groups"), {std::to_string(keys.size())}};
}

std::string labelsOf(const Document &document, std::span<const GroupKey> keys)
{
    constexpr std::size_t mostListed = 8;
    std::string list;
    for (const GroupKey key : keys.first(std::min(keys.size(), mostListed)))
        list += (list.empty() ? "" : ", ") + document.find(key)->group->label();
    return keys.size() > mostListed ? list + ", … (" + std::to_string(keys.size()) + ')' : list;
}

Phrase subjectOf(const Rig &rig, ObjectRefs objects)
{
    if (objects.size() == 1)
        return labelOf(rig, objects.front());
    return {FURIKO_TEXT("%1 objects"), {std::to_string(objects.size())}};
}

std::vector<Phrase> changesBetween(const GroupEntry &before, const GroupEntry &after)
{
    return changesOf(before, after);
}

} // namespace furiko
