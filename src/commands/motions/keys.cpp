#include "motions/motion_fields.h"

namespace furiko {
namespace {

constexpr Message nothingToKey{Severity::Error, "bad-argument", FURIKO_TEXT("give a value to key")};
constexpr Message rowsDoNotMatch{Severity::Error, "bad-argument",
                                 FURIKO_TEXT("the keys of %1 curves cannot be pasted onto %2")};

void reportKeys(FieldList &result, KeyIds &keys)
{
    result.computed<std::vector<int>>("keys*", [&] { return Json(keys); }, "Their ids");
}

void listMotionAndKeys(FieldList &fields, TakeChoice &motion, KeyChoice &keys)
{
    listMotionChoice(fields, motion);
    listKeyChoice(fields, keys);
}

/// A pose shows one part of each set, so showing one hides the others.
NamedValues withRivalsHidden(NamedValues parts, const Model &model)
{
    for (const auto &[part, value] : NamedValues(parts)) {
        for (const std::vector<PartSets::Member> &set : model.partSets.sets) {
            if (value <= 0 || !findIn(set, part, &PartSets::Member::part))
                continue;
            for (const PartSets::Member &member : set) {
                if (model.rig->partIndex(member.part))
                    parts.emplace(member.part, 0);
            }
        }
    }
    return parts;
}

/// Keeps each value's share of the way from the default to the end of the range.
void fitToRange(Knots &knots, const Parameter &from, const Parameter &to)
{
    const auto reachOf = [](const Parameter &own) {
        return std::max(own.maximum - own.defaultValue, own.defaultValue - own.minimum);
    };
    if (std::tie(from.minimum, from.maximum) == std::tie(to.minimum, to.maximum) || reachOf(from) <= 0)
        return;
    const float factor = reachOf(to) / reachOf(from);
    for (Knot &knot : knots) {
        knot.point.y = to.clamped(rounded(to.defaultValue + (knot.point.y - from.defaultValue) * factor, 4));
        knot.in.rise *= factor;
        knot.out.rise *= factor;
    }
}

} // namespace

void SetKeys::define(CommandFields &fields)
{
    fields.declare(
        this, "motion_key", FURIKO_TEXT("Set Key"), Edits,
        "Set keys of a motion at one time. The curves stay smooth. A new curve starts from the default.",
        reportKeys);
    listMotionChoice(fields, motion);
    fields("time*", time, "Seconds").within(0, limits::takeSeconds);
    fields("values", values, "By parameter id");
    fields("parts", parts, "By part id: 1 shows it and hides the others of its pose group, and 0 hides it");
    fields("model", model, "For Opacity, EyeBlink or LipSync");
}

Result<Change> SetKeys::run(const Call &call, KeyIds &set) const
{
    if (values.empty() && parts.empty() && model.empty())
        return refuse({nothingToKey, {}, {.path = "values"}});
    const Document &document = call.document;
    return editMotion(call, motion, FURIKO_TEXT("Set Key"), [&](Motion &own) {
        std::vector<CurveName> keyed;
        const auto key = [&](Curve::Target target, const NamedValues &named, const char *place) {
            for (const auto &[id, value] : named) {
                const CurveName &curve = keyed.emplace_back(CurveName{target, id});
                requireTarget(document, own, curve, place);
                const Parameter range = rangeOf(curve, *document.parameters);
                setKey(own, curve, {time, range.guessed ? value : range.clamped(value)},
                       restingValueOf(document, curve));
            }
        };
        key(Curve::Target::Model, model, "model");
        key(Curve::Target::Parameter, values, "values");
        key(Curve::Target::PartOpacity, parts.empty() ? parts : withRivalsHidden(parts, modelOf(document)),
            "parts");
        own.numberKeys();
        for (const CurveName &curve : keyed) {
            for (const CurveKey &found : own.curve(curve)->keys) {
                if (std::abs(found.point.x - time) <= sameKeyTime)
                    set.insert(found.id);
            }
        }
    });
}

void PasteKeys::define(CommandFields &fields)
{
    fields.declare(
        this, "motion_keys_paste", FURIKO_TEXT("Paste Keys"), Edits,
        "Put keys, as motion_get lists them, into a motion. They replace those that lie between them.",
        reportKeys);
    listMotionChoice(fields, motion);
    fields("time*", time, "Where the first key goes, in seconds").within(0, limits::takeSeconds);
    fields("curves*", curves).is(Field::NotEmpty);
    fields("onto", onto,
           "Other parameters to paste onto, one for each curve or any number for one. Values keep their "
           "share of the range");
    fields("tolerance", tolerance,
           "For a recording: use few keys within this many percent of each half range")
        .within(0.01f, 25);
}

Result<Change> PasteKeys::run(const Call &call, KeyIds &added) const
{
    if (!onto.empty() && curves.size() != 1 && curves.size() != onto.size())
        return refuse({rowsDoNotMatch, {std::to_string(curves.size()), std::to_string(onto.size())}});
    const ParameterTable &table = *call.document.parameters;
    float first = hugeValue;
    for (const KeyedCurve &curve : curves)
        first = std::min(first, std::ranges::min(mapped(curve.keys, &KeyedCurve::Key::time)));
    const auto paste = [&](Motion &own) {
        for (std::size_t i = 0; i < std::max(curves.size(), onto.size()); ++i) {
            const KeyedCurve &curve = curves[i % curves.size()];
            const std::string place = "curves[" + std::to_string(i % curves.size()) + ']';
            const CurveName target = onto.empty() ? curve.name() : CurveName{.id = onto[i]};
            Knots knots = knotsFrom(curve, place);
            requireTarget(call.document, own, target, onto.empty() ? place : "onto");
            fitToRange(knots, rangeOf(curve.name(), table), rangeOf(target, table));
            for (Knot &knot : knots)
                knot.point.x = rounded(widened(knot.point.x) - widened(first) + widened(time), 5);
            if (tolerance) {
                Curve recorded{.keys = keysOf(knots)};
                reduceKeys(recorded, *tolerance / 100 * rangeOf(target, table).halfRange(), true);
                knots = knotsOf(recorded, true);
            }
            pasteKeys(own, target, knots, restingValueOf(call.document, target));
        }
    };
    return editMotion(call, motion, tolerance ? FURIKO_TEXT("Record Over") : FURIKO_TEXT("Paste Keys"), paste,
                      &added);
}

void MoveKeys::define(CommandFields &fields)
{
    fields.declare(
        this, "motion_keys_move", FURIKO_TEXT("Move Keys"), Edits,
        "Scale and then shift keys in time and in value, or snap them to frames. A key that lands on another "
        "replaces it. Keys after the motion's end are kept, but do not play.");
    listMotionAndKeys(fields, motion, keys);
    fields("seconds", move.seconds).within(-limits::takeSeconds, limits::takeSeconds);
    fields("value", move.value, "In each curve's own units");
    fields("value_share", move.valueShare, "In half ranges").within(-4, 4);
    fields("time_scale", move.timeScale).within(0.01f, 100);
    fields("time_pivot", move.timePivot, "Seconds; by default the first of the keys").within(0, hugeValue);
    fields("value_scale", move.valueScale).within(-100, 100);
    fields("value_pivot", move.valuePivot, "From -1 to 1 over each range; by default each default")
        .within(-100, 100);
    fields("snap", move.snaps, "The keys land on the motion's frames");
}

Result<Change> MoveKeys::run(const Call &call) const
{
    const bool shifts = move.seconds != 0 || move.value != 0 || move.valueShare != 0;
    const char *action = move.timeScale != 1 || move.valueScale != 1 ? FURIKO_TEXT("Scale Keys")
                         : shifts                                    ? FURIKO_TEXT("Move Keys")
                                                                     : FURIKO_TEXT("Snap to Frames");
    return editMotion(call, motion, action, [&](Motion &own) {
        moveKeys(own, chosenKeys(own, keys), move, *call.document.parameters);
    });
}

void EaseKeys::define(CommandFields &fields)
{
    fields.declare(this, "motion_keys_ease", FURIKO_TEXT("Easing"), Edits,
                   "Shape how a curve goes on from each of the keys to its next one.");
    listMotionAndKeys(fields, motion, keys);
    fields("easing*", ease).oneOf(easeNames);
}

Result<Change> EaseKeys::run(const Call &call) const
{
    return editMotion(call, motion, FURIKO_TEXT("Easing"),
                      [&](Motion &own) { easeKeys(own, chosenKeys(own, keys), ease); });
}

void TurnHandles::define(CommandFields &fields)
{
    fields.declare(this, "motion_keys_handles", FURIKO_TEXT("Move Handles"), Edits,
                   "Add to the slopes before and after each of the keys, in half ranges a second.");
    listMotionAndKeys(fields, motion, keys);
    fields("in", in);
    fields("out", out);
}

Result<Change> TurnHandles::run(const Call &call) const
{
    return editMotion(call, motion, FURIKO_TEXT("Move Handles"), [&](Motion &own) {
        turnHandles(own, chosenKeys(own, keys), in, out, *call.document.parameters);
    });
}

void ReverseKeys::define(CommandFields &fields)
{
    fields.declare(this, "motion_keys_reverse", FURIKO_TEXT("Reverse Keys"), Edits,
                   "Play the time from the first to the last of the keys backwards, on their curves.");
    listMotionAndKeys(fields, motion, keys);
}

Result<Change> ReverseKeys::run(const Call &call) const
{
    return editMotion(call, motion, FURIKO_TEXT("Reverse Keys"),
                      [&](Motion &own) { reverseKeys(own, chosenKeys(own, keys)); });
}

void MirrorKeys::define(CommandFields &fields)
{
    fields.declare(this, "motion_keys_mirror", FURIKO_TEXT("Mirror Keys"), Edits,
                   "Mirror keys left and right: left and right parameters swap them, and those that end in X "
                   "or Z turn the other way.");
    listMotionAndKeys(fields, motion, keys);
}

Result<Change> MirrorKeys::run(const Call &call) const
{
    return editMotion(call, motion, FURIKO_TEXT("Mirror Keys"), [&](Motion &own) {
        mirrorKeys(own, chosenKeys(own, keys), *call.document.parameters);
    });
}

void DeleteKeys::define(CommandFields &fields)
{
    fields.declare(this, "motion_keys_delete", FURIKO_TEXT("Delete Keys"), Removes,
                   "Remove keys from a motion. A curve goes with its last key.");
    listMotionAndKeys(fields, motion, keys);
}

Result<Change> DeleteKeys::run(const Call &call) const
{
    return editMotion(call, motion, FURIKO_TEXT("Delete Keys"),
                      [&](Motion &own) { deleteKeys(own, chosenKeys(own, keys)); });
}

} // namespace furiko
