#include "motions/motion_fields.h"

namespace furiko {
namespace {

constexpr Message noSuchMotion{
    Severity::Error, "unknown-motion",
    FURIKO_TEXT("there is no motion “%1” to edit; inspect lists them, with the scope “motions”")};
constexpr Message oneWayToNameMotion{Severity::Error, "bad-argument",
                                     FURIKO_TEXT("give either motion, or source and number")};
constexpr Message noSuchKey{Severity::Error, "bad-argument",
                            FURIKO_TEXT("the motion has no key with the id %1")};
constexpr Message noSuchCurve{Severity::Error, "bad-argument", FURIKO_TEXT("the motion has no curve for %1")};
constexpr Message noKeysChosen{Severity::Error, "no-change", FURIKO_TEXT("the motion has no such keys")};
constexpr Message noSuchCurveTarget{Severity::Error, "bad-argument",
                                    FURIKO_TEXT("the model has nothing called %1")};
constexpr Message needsOneTarget{Severity::Error, "bad-argument",
                                 FURIKO_TEXT("a curve needs one of parameter, part and model")};
constexpr Message twoKeysAtOnce{Severity::Error, "bad-argument", FURIKO_TEXT("two keys are at %1 s")};

} // namespace

KeyedCurve KeyedCurve::of(const CurveName &curve, const Knots &knots)
{
    KeyedCurve keyed;
    (curve.target == Curve::Target::Parameter ? keyed.parameter
     : curve.target == Curve::Target::Model   ? keyed.model
                                              : keyed.part) = curve.id;
    const auto slopeOf = [](Knot::Handle handle) {
        return rounded(std::clamp<double>(handle.slope(), -hugeValue, hugeValue), 4);
    };
    for (const Knot &knot : knots)
        keyed.keys.push_back(
            {knot.point.x, knot.point.y, knot.easing, slopeOf(knot.in), slopeOf(knot.out), knot.id});
    return keyed;
}

CurveName KeyedCurve::name() const
{
    return part    ? CurveName{Curve::Target::PartOpacity, *part}
           : model ? CurveName{Curve::Target::Model, *model}
                   : CurveName{.id = parameter.value_or("")};
}

std::vector<KeyedCurve> copiedKeys(const Motion &motion, const KeyIds &keys)
{
    std::vector<KeyedCurve> curves;
    for (const Curve &curve : motion.curves) {
        Knots knots = knotsOf(curve, motion.restrictedBeziers);
        std::erase_if(knots, [&](const Knot &knot) { return !keys.contains(knot.id); });
        // Of two keys at one time, the later plays.
        const auto kept = std::unique(knots.rbegin(), knots.rend(), [](const Knot &a, const Knot &b) {
            return std::abs(a.point.x - b.point.x) <= sameKeyTime;
        });
        knots.erase(knots.begin(), kept.base());
        if (!knots.empty())
            curves.push_back(KeyedCurve::of(CurveName::of(curve), knots));
    }
    return curves;
}

void listMotionChoice(FieldList &fields, TakeChoice &motion, bool isRequired)
{
    fields("motion", motion.name,
           isRequired ? "The name of a motion of the model, or of a take"
                      : "By default all motions of the model");
    fields("source", motion.source, "In place of motion, for names that repeat").oneOf(takeSourceNames);
    fields("number", motion.number, "Among those of that source, from 1");
}

void listKeyChoice(FieldList &fields, KeyChoice &keys)
{
    fields("keys", keys.ids, "Only the keys with these ids, as motion_get lists them; by default all")
        .within(1, 1'000'000'000);
    fields("curves", keys.curves, "Only the keys of these parameters or parts");
    fields("from", keys.from, "Only the keys from this time on");
    fields("to", keys.to, "Only the keys up to this time");
}

void listFields(FieldList &fields, KeyedCurve::Key &key)
{
    fields("time*", key.time, "Seconds").within(0, limits::takeSeconds);
    fields("value*", key.value);
    fields("easing", key.easing, "On to the next key; by default bezier, and for a part stepped")
        .oneOf({"linear", "bezier", "stepped", "inverse_stepped"});
    fields("slope_in", key.slopeIn, "Units a second; by default smooth, with no overshoot");
    fields("slope_out", key.slopeOut);
    fields("id", key.id, "As motion_get lists it; it is ignored otherwise").within(0, 1'000'000'000);
}

void listFields(FieldList &fields, KeyedCurve &curve)
{
    fields("parameter", curve.parameter);
    fields("part", curve.part, "In place of parameter: a part, which 1 shows and 0 hides");
    fields("model", curve.model, "In place of parameter: Opacity, EyeBlink or LipSync");
    fields("keys*", curve.keys).is(Field::NotEmpty).atMost(200'000);
    fields("overridden_by", curve.overridden, "As motion_get lists it; it is ignored otherwise")
        .oneOf(overrideNames);
}

void listFields(FieldList &fields, MotionEvent &event)
{
    fields("time*", event.time).within(0, limits::takeSeconds);
    fields("text*", event.text);
}

MotionPlace chosenMotion(const Call &call, const TakeChoice &motion)
{
    if (motion.source.has_value() == motion.name.has_value() || (motion.source && !motion.number))
        throw Error({oneWayToNameMotion});
    if (motion.name) {
        const std::optional<MotionPlace> place = findMotion(call.document, *motion.name);
        return place ? *place : throw Error({noSuchMotion, {*motion.name}});
    }
    const std::vector<std::string> names = takeNamesOf(call.document, *motion.source);
    field::checkNumber(*motion.number, Field{"number"}.within(1, static_cast<int>(names.size())));
    if (motion.source == TakeSource::TestMotion)
        throw Error({noSuchMotion, {names[*motion.number - 1]}});
    return {motion.source == TakeSource::Model, *motion.number - 1};
}

KeyIds chosenKeys(const Motion &motion, const KeyChoice &keys)
{
    for (const std::string &id : keys.curves) {
        if (!findIn(motion.curves, id, &Curve::id))
            throw Error({noSuchCurve, {id}, {.path = "curves"}});
    }
    KeyIds chosen, unseen = keys.ids ? KeyIds(keys.ids->begin(), keys.ids->end()) : KeyIds();
    for (const Curve &curve : motion.curves) {
        const bool isChosen = keys.curves.empty() || findIn(keys.curves, curve.id);
        for (const CurveKey &key : curve.keys) {
            if ((!keys.ids || unseen.erase(key.id) > 0) && isChosen
                && key.point.x >= keys.from.value_or(-hugeValue) - sameKeyTime
                && key.point.x <= keys.to.value_or(hugeValue) + sameKeyTime)
                chosen.insert(chosen.end(), key.id);
        }
    }
    if (!unseen.empty())
        throw Error({noSuchKey, {std::to_string(*unseen.begin())}, {.path = "keys"}});
    return chosen.empty() && !motion.curves.empty() ? throw Error({noKeysChosen}) : chosen;
}

void requireTarget(const Document &document, const Motion &motion, const CurveName &curve,
                   const std::string &place)
{
    if (motion.curve(curve))
        return;
    if (curve.target == Curve::Target::Parameter)
        parameterIndex(document, curve.id, place);
    else if (curve.target == Curve::Target::PartOpacity
                 ? !modelOf(document).rig->partIndex(curve.id)
                 : curve.id != Curve::opacity && curve.id != Curve::eyeBlink && curve.id != Curve::lipSync)
        throw Error({noSuchCurveTarget, {curve.id}, {.path = place}});
}

Knots knotsFrom(const KeyedCurve &curve, const std::string &place)
{
    if (int{curve.parameter.has_value()} + int{curve.part.has_value()} + int{curve.model.has_value()} != 1)
        throw Error({needsOneTarget, {}, {.path = place}});
    std::vector<KeyedCurve::Key> keys = curve.keys;
    std::ranges::stable_sort(keys, {}, &KeyedCurve::Key::time);
    Knots knots;
    for (const KeyedCurve::Key &key : keys) {
        if (!knots.empty() && key.time - knots.back().point.x <= sameKeyTime)
            throw Error({twoKeysAtOnce, {formatNumber(key.time)}, {.path = place + ".keys"}});
        knots.push_back(
            {{key.time, key.value}, key.easing.value_or(curve.part ? Easing::Stepped : Easing::Bezier)});
    }
    for (std::size_t i = 0; i < knots.size(); ++i) {
        const auto smooth = static_cast<float>(smoothSlope(knots, i));
        knots[i].in.setSlope(keys[i].slopeIn.value_or(keys[i].slopeOut.value_or(smooth)));
        knots[i].out.setSlope(keys[i].slopeOut.value_or(keys[i].slopeIn.value_or(smooth)));
    }
    return knots;
}

Result<Change> editMotion(const Call &call, const TakeChoice &motion, const char *action,
                          const std::function<void(Motion &)> &edit, KeyIds *added)
{
    const MotionPlace place = chosenMotion(call, motion);
    Motion edited = *motionAt(call.document, place);
    edit(edited);
    for (const int id : edited.numberKeys()) {
        if (added)
            added->insert(id);
    }
    const Phrase label = about(edited.name, action);
    return stepTo(withMotion(call.document, place, std::move(edited)), label);
}

} // namespace furiko
