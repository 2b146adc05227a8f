#include "motions/motion_fields.h"

#include "furiko/core/standard_parameters.h"
#include "furiko/formats/sound.h"
#include "furiko/model/face_take.h"
#include "takes/take_choice.h"

namespace furiko {
namespace {

constexpr Message keyAfterEnd{Severity::Error, "bad-argument",
                              FURIKO_TEXT("%1 s is after the motion's end at %2 s")};
constexpr Message keyOutOfRange{
    Severity::Warning, "out-of-range",
    FURIKO_TEXT("%1 has keys outside its range of %2 to %3, where runtimes hold it")};
constexpr Message curveGivenTwice{Severity::Error, "bad-argument", FURIKO_TEXT("%1 has two curves")};
constexpr Message readyOrCopy{Severity::Error, "bad-argument",
                              FURIKO_TEXT("give either ready, or a take to copy")};
constexpr Message nothingToMove{
    Severity::Error, "missing-parameter",
    FURIKO_TEXT("the model has none of the standard parameters that this motion moves")};
constexpr Message trimmedToNothing{Severity::Error, "bad-argument",
                                   FURIKO_TEXT("at least %1 s of the motion must be left")};
constexpr Message needsSound{Severity::Error, "no-sound", FURIKO_TEXT("“%1” has no sound; choose one first")};
constexpr Message needsMouth{Severity::Error, "missing-parameter",
                             FURIKO_TEXT("the model has no parameter for lip sync, and no ParamMouthOpenY")};
constexpr Message nothingToBake{Severity::Error, "no-change", FURIKO_TEXT("the model has no motions")};
constexpr Message onlyWavPlays{
    Severity::Notice, "sound-format",
    FURIKO_TEXT("the sample programs of Cubism's native and web SDKs take lip sync only from a WAV")};
constexpr Message badSoundEnding{Severity::Error, "unknown-ending",
                                 FURIKO_TEXT("the name must end in .wav or .mp3")};

void listSettings(FieldList &fields, MotionSettings &settings)
{
    fields("in_model", settings.isInModel,
           "Whether it is delivered with the model, or is only a take of the project");
    fields("group", settings.group, "Its group in the model3.json. Hosts play those of Idle by themselves");
    fields("duration", settings.duration, "Seconds. Keys stay where they are")
        .within(briefestMotion, limits::takeSeconds);
    fields("fps", settings.fps, "The frames that keys snap to").within(1, 240);
    fields("loop", settings.loops);
    fields("fade_in", settings.fadeIn, "Seconds; -1 leaves it to the runtime, which takes 1")
        .within(-1, limits::takeSeconds);
    fields("fade_out", settings.fadeOut).within(-1, limits::takeSeconds);
    fields("events", settings.events, "All the texts that the host is told as the motion plays")
        .atMost(10'000);
    fields("sound", settings.sound, "The path of a WAV or an MP3; an empty one removes the sound");
}

void reportMotionName(FieldList &result, std::string &name)
{
    result("name*", name, "With a number after it, if the name was taken");
}

/// A fade is set where it takes effect, which is the model3.json if that has one.
void setFade(std::optional<float> &own, std::optional<float> &listed, std::optional<float> wish)
{
    if (wish && *wish < 0)
        own = listed = std::nullopt;
    else if (wish)
        (listed ? listed : own) = wish;
}

void applySettings(const Call &call, const MotionSettings &settings, Motion &motion)
{
    motion.group = settings.group ? settings.group : motion.group;
    motion.duration = settings.duration.value_or(motion.duration);
    motion.fps = settings.fps.value_or(motion.fps);
    motion.loops = settings.loops.value_or(motion.loops);
    setFade(motion.fadeIn, motion.listedFadeIn, settings.fadeIn);
    setFade(motion.fadeOut, motion.listedFadeOut, settings.fadeOut);
    if (settings.events) {
        motion.events = *settings.events;
        std::ranges::stable_sort(motion.events, {}, &MotionEvent::time);
    }
    if (settings.sound && settings.sound->empty()) {
        motion.sound.reset();
    } else if (settings.sound) {
        const std::filesystem::path path = fullPath(call, *settings.sound);
        if (nameEndsWith(path, ".mp3"))
            call.notes.push_back({onlyWavPlays});
        else if (!nameEndsWith(path, ".wav"))
            throw Error({badSoundEnding, {}, {path}});
        motion.sound = {toUtf8(path.filename()), readRegularFile(path, soundSizeLimit)};
        readSound(**motion.sound->bytes, path);
    }
}

void reduceCurves(Motion &motion, const std::vector<std::string> &ids, float percent, const Call &call)
{
    for (Curve &curve : motion.curves) {
        call.progress.stopIfCancelled();
        if (ids.empty() || findIn(ids, curve.id))
            reduceKeys(curve,
                       percent / 100 * rangeOf(CurveName::of(curve), *call.document.parameters).halfRange(),
                       motion.restrictedBeziers);
    }
}

/// A runtime cannot play a face, so that goes into the model as the parameters that it moves.
Motion fitForModel(const Call &call, Motion motion)
{
    if (!isOfFace(motion))
        return motion;
    motion = *playedTake(call.document, std::move(motion));
    reduceCurves(motion, {}, usualFitPercent, call);
    return motion;
}

Document withMotionAdded(const Call &call, Document document, Motion motion, bool isInModel,
                         std::string &givenName)
{
    document = orThrow(isInModel ? addToModel(std::move(document), fitForModel(call, std::move(motion)))
                                 : addTake(std::move(document), std::move(motion)));
    givenName = (isInModel ? document.loadedModel()->motions : document.takes).back()->name;
    return document;
}

/// Replaces a motion, which may also move it between the model and the project.
Result<Document> withMotionPlaced(const Call &call, MotionPlace place, Motion motion,
                                  std::optional<bool> isInModel, std::string &givenName)
{
    givenName = motion.name;
    if (isInModel.value_or(place.isInModel) == place.isInModel)
        return withMotion(call.document, place,
                          place.isInModel ? fitForModel(call, std::move(motion)) : std::move(motion));
    return withMotionAdded(call, withoutMotion(call.document, place), std::move(motion), !place.isInModel,
                           givenName);
}

} // namespace

void GetMotion::define(CommandFields &fields)
{
    const auto listReport = [](FieldList &result, Report &report) {
        const Motion &own = *report.motion;
        result.computed<std::string>("name*", [&] { return own.name; });
        result("in_model*", report.isInModel);
        result.computed<std::string>("group", [&] { return own.group ? Json(*own.group) : Json(); });
        result.computed<float>("duration*", [&] { return toJson(own.duration); });
        result.computed<float>("fps*", [&] { return toJson(own.fps); });
        result.computed<bool>("loop*", [&] { return own.loops; });
        result.computed<float>(
            "fade_in", [&] { return own.fadeIn || own.listedFadeIn ? toJson(own.playedFadeIn()) : Json(); });
        result.computed<float>("fade_out", [&] {
            return own.fadeOut || own.listedFadeOut ? toJson(own.playedFadeOut()) : Json();
        });
        result.computed<std::string>("sound", [&] { return own.sound ? Json(own.sound->name) : Json(); });
        result.computed<std::vector<MotionEvent>>("events*", [&] { return toJson(own.events); });
        result("curves*", report.curves);
    };
    fields.declare(this, "motion_get", FURIKO_TEXT("Inspect"), Reads,
                   "Show a motion with its keys, or some of them, in the form that motion_put and "
                   "motion_keys_paste take.",
                   listReport);
    listMotionChoice(fields, motion);
    listKeyChoice(fields, keys);
}

Result<Change> GetMotion::run(const Call &call, Report &report) const
{
    const MotionPlace place = chosenMotion(call, motion);
    const Shared<Motion> &own = motionAt(call.document, place);
    report = {own, place.isInModel, copiedKeys(*own, chosenKeys(*own, keys))};
    const std::vector<Override> overrides =
        overridesOf(call.document, *own, mapped(report.curves, &KeyedCurve::name));
    for (std::size_t i = 0; i < overrides.size(); ++i) {
        if (overrides[i] != Override::None)
            report.curves[i].overridden = overrides[i];
    }
    return {};
}

void PutMotion::define(CommandFields &fields)
{
    fields.declare(
        this, "motion_put", FURIKO_TEXT("Put Motion"), Edits,
        "Make a motion of the model from keys, or replace all curves of the motion with that name. An export "
        "of the model lists and writes it. In a loop, a curve that ends as it starts is smooth there.",
        reportMotionName);
    fields("name*", name);
    listSettings(fields, settings);
    fields("curves*", curves).atMost(10'000);
}

Result<Change> PutMotion::run(const Call &call, std::string &givenName) const
{
    const std::optional<MotionPlace> place =
        findMotion(call.document, name, settings.isInModel.value_or(true));
    const Motion old =
        place ? *motionAt(call.document, *place) : Motion{.name = name, .restrictedBeziers = true};
    Motion motion = old;
    if (!place && settings.loops == true) // Runtimes fade in again on each lap.
        motion.fadeIn = 0;
    applySettings(call, settings, motion);
    motion.curves.clear();
    motion.restrictedBeziers = true;
    std::vector<Knots> knots;
    for (const KeyedCurve &curve : curves) {
        const std::string where = "curves[" + std::to_string(knots.size()) + ']';
        const float end = knots.emplace_back(knotsFrom(curve, where)).back().point.x;
        requireTarget(call.document, old, curve.name(), where + (curve.parameter ? ".parameter" : ""));
        if (settings.duration && end > *settings.duration + sameKeyTime)
            return refuse({keyAfterEnd,
                           {formatNumber(end), formatNumber(*settings.duration)},
                           {.path = where + ".keys"}});
        motion.duration = std::max({motion.duration, settings.duration ? 0 : end, briefestMotion});
    }
    for (std::size_t i = 0; i < curves.size(); ++i) {
        const CurveName target = curves[i].name();
        if (motion.curve(target))
            return refuse({curveGivenTwice, {target.id}, {.path = "curves"}});
        const Parameter range = rangeOf(target, *call.document.parameters);
        if (!range.guessed && std::ranges::any_of(knots[i], [&](const Knot &knot) {
                return range.clamped(knot.point.y) != knot.point.y;
            }))
            call.notes.push_back(
                {keyOutOfRange, {target.id, formatNumber(range.minimum), formatNumber(range.maximum)}});
        const auto hasSlope = [](const KeyedCurve::Key &key) { return key.slopeIn || key.slopeOut; };
        if (motion.loops && std::ranges::none_of(curves[i].keys, hasSlope))
            smoothSeam(knots[i], motion.duration);
        Curve curve = old.curve(target) ? *old.curve(target) : Curve{target.target, target.id};
        curve.keys = keysOf(knots[i]);
        motion.put(std::move(curve));
    }
    const Phrase label = about(name, FURIKO_TEXT("Put Motion"));
    if (place)
        return stepTo(withMotionPlaced(call, *place, std::move(motion), settings.isInModel, givenName),
                      label);
    return stepTo(withMotionAdded(call, call.document, std::move(motion),
                                  settings.isInModel.value_or(call.document.loadedModel() != nullptr),
                                  givenName),
                  label);
}

void AddMotion::define(CommandFields &fields)
{
    fields.declare(
        this, "motion_add", FURIKO_TEXT("New Motion"), Edits | Slow,
        "Add a motion to the model: an empty one, a ready one that is fitted to its parameters, or a copy.",
        reportMotionName);
    fields("ready", ready, "By default empty").oneOf(readyMotionNames);
    listFields(fields, copyOf);
    fields("name", name);
    listSettings(fields, settings);
}

Result<Change> AddMotion::run(const Call &call, std::string &givenName) const
{
    const Document &document = call.document;
    const bool copies = copyOf.name || copyOf.source;
    if (copies && ready)
        return refuse(readyOrCopy);
    const ReadyMotion kind = ready.value_or(ReadyMotion::Empty);
    Motion motion = copies
                        ? *chosenTake(call, copyOf)
                        : readyMotion(kind, *document.parameters, document.loadedModel(), settings.duration);
    if (kind != ReadyMotion::Empty && motion.curves.empty())
        return refuse(nothingToMove);
    motion.name = freeMotionName(
        document, name.value_or(copies || kind != ReadyMotion::Empty ? motion.name : "motion"));
    applySettings(call, settings, motion);
    Document next =
        withMotionAdded(call, document, std::move(motion),
                        settings.isInModel.value_or(document.loadedModel() != nullptr), givenName);
    return stepTo(std::move(next), about(givenName, FURIKO_TEXT("New Motion")));
}

void SetMotion::define(CommandFields &fields)
{
    fields.declare(this, "motion_set", FURIKO_TEXT("Change Motion"), Edits,
                   "Rename a motion, move it between the model and the project, or set its group, length, "
                   "fades, events or sound.",
                   reportMotionName);
    listMotionChoice(fields, motion);
    fields("name", name);
    listSettings(fields, settings);
}

Result<Change> SetMotion::run(const Call &call, std::string &givenName) const
{
    const MotionPlace place = chosenMotion(call, motion);
    Motion edited = *motionAt(call.document, place);
    const Phrase label = about(edited.name, name ? FURIKO_TEXT("Rename") : FURIKO_TEXT("Change Motion"));
    edited.name = name.value_or(edited.name);
    applySettings(call, settings, edited);
    return stepTo(withMotionPlaced(call, place, std::move(edited), settings.isInModel, givenName), label);
}

void DeleteMotion::define(CommandFields &fields)
{
    fields.declare(this, "motion_delete", FURIKO_TEXT("Delete Motion"), Removes,
                   "Remove a motion from the model or the project.");
    listMotionChoice(fields, motion);
}

Result<Change> DeleteMotion::run(const Call &call) const
{
    const MotionPlace place = chosenMotion(call, motion);
    return stepTo(withoutMotion(call.document, place),
                  about(motionAt(call.document, place)->name, FURIKO_TEXT("Delete Motion")));
}

void TrimMotion::define(CommandFields &fields)
{
    fields.declare(this, "motion_trim", FURIKO_TEXT("Trim"), Removes,
                   "Keep only a part of a motion, which then starts at 0. Its curves keep their shape.");
    listMotionChoice(fields, motion);
    fields("from", from, "Seconds").within(0, limits::takeSeconds);
    fields("to", to, "By default its end").within(0, limits::takeSeconds);
}

Result<Change> TrimMotion::run(const Call &call) const
{
    static constexpr Message soundNotTrimmed{Severity::Warning, "sound-not-trimmed",
                                             FURIKO_TEXT("the sound is not trimmed, so it is now %1 s late")};
    return editMotion(call, motion, FURIKO_TEXT("Trim"), [&](Motion &own) {
        const float end = std::min(to.value_or(own.duration), own.duration);
        if (end - from < briefestMotion - sameKeyTime)
            throw Error({trimmedToNothing, {formatNumber(briefestMotion)}});
        if (own.sound && from > 0)
            call.notes.push_back({soundNotTrimmed, {formatNumber(from)}});
        trim(own, from, end);
    });
}

void CloseLoop::define(CommandFields &fields)
{
    fields.declare(this, "motion_close_loop", FURIKO_TEXT("Close the Loop"), Edits,
                   "Make each curve end with the value and the slope that it starts with. The motion then "
                   "loops, with no fade-in.");
    listMotionChoice(fields, motion);
}

Result<Change> CloseLoop::run(const Call &call) const
{
    return editMotion(call, motion, FURIKO_TEXT("Close the Loop"), closeLoop);
}

void ReduceKeys::define(CommandFields &fields)
{
    fields.declare(
        this, "motion_reduce", FURIKO_TEXT("Reduce Keys"), Edits | Slow,
        "Turn a recording, or any dense curves, into a few smooth keys. A take of a face becomes one of "
        "parameters.",
        [](FieldList &result, int &count) { result("keys*", count, "How many the motion has now"); });
    listMotionChoice(fields, motion);
    fields("curves", curves, "Only those of these parameters");
    fields("tolerance", tolerance, "How far a curve may stray, in percent of its half range; by default 2")
        .within(0.01f, 25);
}

Result<Change> ReduceKeys::run(const Call &call, int &count) const
{
    return editMotion(call, motion, FURIKO_TEXT("Reduce Keys"), [&](Motion &own) {
        if (isOfFace(own))
            own = *playedTake(call.document, own);
        chosenKeys(own, {.curves = curves});
        reduceCurves(own, curves, tolerance, call);
        for (const Curve &curve : own.curves)
            count += static_cast<int>(curve.keys.size());
    });
}

void KeyMouth::define(CommandFields &fields)
{
    fields.declare(this, "motion_lip_sync", FURIKO_TEXT("Key the Mouth"), Edits | Slow,
                   "Key the mouth from the loudness of the motion's sound. A shorter motion grows to the "
                   "sound's length.");
    listMotionChoice(fields, motion);
    fields("strength", strength, "How far the mouth opens in loud syllables; by default 1").within(0.05f, 1);
}

Result<Change> KeyMouth::run(const Call &call) const
{
    static constexpr Message grownToSound{
        Severity::Notice, "motion-lengthened",
        FURIKO_TEXT("the motion is now as long as its sound, which is %1 s")};
    constexpr float tolerance = 0.04f; // Of a full opening.
    const ParameterTable &table = *call.document.parameters;
    std::vector<int> mouths = call.document.loadedModel()
                                  ? table.indicesOf(call.document.loadedModel()->lipSync)
                                  : std::vector<int>();
    if (const std::optional<int> usual = indexOf(table, Standard::MouthOpenY); usual && mouths.empty())
        mouths = {*usual};
    if (mouths.empty())
        return refuse(needsMouth);
    return editMotion(call, motion, FURIKO_TEXT("Key the Mouth"), [&](Motion &own) {
        if (!own.sound || !own.sound->bytes)
            throw Error({needsSound, {own.name}});
        const std::vector<Vec2> openings = mouthOpeningsOf(
            readSound(**own.sound->bytes, pathFromUtf8(own.sound->name)), std::clamp(own.fps, 30.0f, 60.0f));
        if (const float end = std::min(openings.back().x, limits::takeSeconds); end > own.duration) {
            call.notes.push_back({grownToSound, {formatNumber(rounded(end, 2))}});
            own.duration = end;
        }
        for (const int mouth : mouths) {
            const float shut = table[mouth].clamped(0), reach = strength * (table[mouth].maximum - shut);
            const auto valueOf = [&](Vec2 point) {
                return Vec2{point.x, rounded(shut + reach * point.y, 3)};
            };
            own.put({.id = table[mouth].id,
                     .keys = keysOf(fittedKnots(mapped(openings, valueOf), tolerance * reach))});
        }
    });
}

void BakeMotions::define(CommandFields &fields)
{
    fields.declare(this, "motion_bake", FURIKO_TEXT("Bake Physics into Motions"), Edits | Slow,
                   "Key what physics does into a motion, or into all of the model's, for hosts that play no "
                   "physics. All else "
                   "in the motion stays, and a loop closes.");
    listMotionChoice(fields, motion, false);
    listBakeFields(fields, tolerance, closesLoop);
}

Result<Change> BakeMotions::run(const Call &call) const
{
    static constexpr Message keysReplaced{Severity::Notice, "curves-replaced",
                                          FURIKO_TEXT("physics drives %2, so its keys in “%1” are replaced")};
    const auto baked = [&](const Shared<Motion> &own) {
        Motion result = bakedMotion(call.document, own, tolerance, closesLoop);
        for (const Curve &curve : own->curves) {
            if (const Curve *now = result.curve(CurveName::of(curve)); now && *now != curve)
                call.notes.push_back({keysReplaced, {own->name, curve.id}});
        }
        return result;
    };
    if (motion.name || motion.source)
        return editMotion(call, motion, FURIKO_TEXT("Bake Physics"), [&](Motion &own) { own = baked(own); });
    Model model = modelOf(call.document);
    if (model.motions.empty())
        return refuse(nothingToBake);
    for (std::size_t i = 0; i < model.motions.size(); ++i) {
        call.progress.report(static_cast<double>(i) / static_cast<double>(model.motions.size()));
        Motion own = baked(model.motions[i]);
        own.numberKeys();
        model.motions[i] = std::move(own);
    }
    return stepTo(withModel(call.document, std::move(model)), FURIKO_TEXT("Bake Physics into Motions"));
}

} // namespace furiko
