#include "furiko/commands/tuning_commands.h"

#include "furiko/document/families.h"
#include "furiko/document/kinds.h"
#include "furiko/tuning/measures.h"
#include "furiko/tuning/response.h"
#include "furiko/tuning/resting.h"
#include "running/command_fields.h"

namespace furiko {
namespace {

constexpr Message nothingToFit{
    Severity::Warning, "never-moves",
    FURIKO_TEXT("no output of “%1” moves; it needs an input, a segment and an output")};
constexpr Message noWish{Severity::Error, "usage",
                         FURIKO_TEXT("give at least one of period, settle, lag and peak")};
constexpr Message nothingSwings{Severity::Error, "never-moves",
                                FURIKO_TEXT("no output of “%1” moves, so there is nothing to tune")};
constexpr Message adjustmentMissed{
    Severity::Warning, "wish-unmet",
    FURIKO_TEXT(
        "the size of the swing is held on average, but in some motions it is off by up to this much: %1")};
constexpr Message mobilityAtItsEnd{
    Severity::Warning, "wish-unmet",
    FURIKO_TEXT("Mobility cannot pass 1, so these die down sooner than asked, as Bounce now shows: %1")};
constexpr Message noSwingToAdjust{Severity::Notice, "passed-over",
                                  FURIKO_TEXT("no group is an unlocked swing, so nothing was changed")};
constexpr Message rangeIsGuessed{
    Severity::Warning, "guessed-range",
    FURIKO_TEXT("the range of %1 is a guess, and so are the percentages; open the physics with its model")};
constexpr Message groupNotActive{Severity::Error, "not-active",
                                 FURIKO_TEXT("“%1” is not active, so it does not play")};
constexpr Message holdTooLong{Severity::Error, "bad-argument",
                              FURIKO_TEXT("duration includes hold, so it must be over %1")};
constexpr Message tooManySamples{
    Severity::Error, "too-many",
    FURIKO_TEXT("that would be over %1 samples in all; name fewer ids, or ask for fewer samples")};

constexpr float longestStep = 60;
constexpr int mostSamples = 1000;
constexpr std::size_t mostSamplesInAll = 100'000;

/// Returns the label of the undo step, which names the first measure that was wished for.
Phrase tuningLabel(const Feel &wish, const Feel &before, const Feel &reached)
{
    for (const NamedMeasure &named : namedMeasures) {
        if (const Measure measure = named.measure; wish[measure] && before[measure] && reached[measure])
            return valueChange(named.label, rounded(*before[measure], 2), rounded(*reached[measure], 2));
    }
    return FURIKO_TEXT("Tune the Feel");
}

std::vector<GroupKey> groupsToWatch(const Document &document,
                                    const std::optional<std::vector<GroupKey>> &wanted)
{
    const Status status(document);
    std::vector<GroupKey> keys;
    for (const GroupKey key : wanted.value_or(document.keys())) {
        if (const GroupStatus &own = status[*document.indexOf(key)]; own.isActive())
            keys.push_back(key);
        else if (wanted)
            throw Error({groupNotActive,
                         {document.find(key)->group->label()},
                         {},
                         own.issue ? Diagnostics{*own.issue} : Diagnostics()});
    }
    return keys;
}

void noteGuessedRanges(const Call &call, const Group &group)
{
    std::vector<std::string> guessed = group.parameters();
    std::erase_if(guessed, [&](const std::string &id) {
        const Parameter *parameter = call.document.parameters->find(id);
        return !parameter || !parameter->guessed;
    });
    if (!guessed.empty())
        call.notes.push_back({rangeIsGuessed, {commaList(guessed, 3)}});
}

void listMeasured(FieldList &fields, const char *name, const float &value, const char *about = "")
{
    fields.computed<float>(name, [&value] { return measuredJson(value); }, about);
}

} // namespace

static void listFields(FieldList &fields, StepPhase &phase)
{
    listMeasured(fields, "peak*", phase.peak, "The value farthest from rest");
    listMeasured(fields, "peak_time*", phase.peakTime, "From the start of the phase");
    listMeasured(fields, "final*", phase.last);
    listMeasured(fields, "settle_time*", phase.settleTime);
    fields("settled*", phase.hasSettled);
}

static void listFields(FieldList &fields, SimulateStep::Sample &sample)
{
    listMeasured(fields, "time*", sample.time);
    listMeasured(fields, "value*", sample.value);
}

static void listFields(FieldList &fields, SimulateStep::Watched &output)
{
    fields("parameter*", output.parameter);
    fields("group*", output.group);
    fields("while_held*", output.held);
    fields("after_release*", output.released);
    fields("samples*", output.samples);
}

void SimulateStep::define(CommandFields &fields)
{
    const auto listReport = [](FieldList &result, std::vector<Watched> &outputs) {
        result("outputs*", outputs);
    };
    fields.declare(this, "physics_simulate", FURIKO_TEXT("Simulate"), Reads | Slow,
                   "From rest, set the inputs at once, hold them, let go, and report what each output does. "
                   "It changes nothing.",
                   listReport);
    fields("inputs*", inputs, "Values by parameter id");
    fields("ids", groups, "The groups to report; by default all that are active")
        .atMost(limits::groups)
        .is(Field::MayRepeat);
    fields("hold", hold, "Seconds; by default 1").within(0.01f, longestStep - 2);
    fields("duration", duration, "Seconds in all; by default 3").within(0.02f, longestStep);
    fields("samples", samples, "For each output; by default 12").within(0, mostSamples);
}

Result<Change> SimulateStep::run(const Call &call, std::vector<Watched> &outputs) const
{
    const Document &document = call.document;
    const float seconds = duration.value_or(std::max(3.0f, hold + 2));
    if (seconds <= hold)
        return refuse(holdTooLong, {formatNumber(hold)});
    std::vector<int> watched;
    for (const GroupKey key : groupsToWatch(document, groups)) {
        for (const Output &output : document.find(key)->group->outputs) {
            watched.push_back(*document.parameters->indexOf(output.parameter));
            outputs.push_back({output.parameter, key});
            if (watched.size() * std::max(samples, 10) > mostSamplesInAll)
                return refuse(tooManySamples, {std::to_string(mostSamplesInAll)});
        }
    }
    for (auto output = outputs.begin();
         const StepResponse &response :
         measureStep(document, poseOf(document, inputs, "inputs"), watched, hold, seconds)) {
        for (int i = 1; i <= samples; ++i) {
            const std::size_t frame = (response.values.size() - 1) * i / samples;
            output->samples.push_back(
                {static_cast<float>(frame) / StepResponse::framesPerSecond, response.values[frame]});
        }
        output->held = response.held;
        (output++)->released = response.released;
    }
    return {};
}

static void listFields(FieldList &fields, Reach::Extremes &bends)
{
    fields("lowest*", bends.lowest);
    fields("highest*", bends.highest);
}

static void listFields(FieldList &fields, FitScale::Fitted &output)
{
    fields("parameter*", output.parameter);
    fields("scale*", output.scale);
    listMeasured(fields, "peak_percent*", output.peakPercent);
}

void FitScale::define(CommandFields &fields)
{
    const auto listReport = [](FieldList &result, Report &report) {
        reportGroup(result, report.group);
        result("used_reach*", report.usedReach);
        result("outputs*", report.outputs);
    };
    fields.declare(this, "physics_fit", FURIKO_TEXT("Fit Scale"), Edits | Slow,
                   "Scale each output of a group so that it reaches a share of its range under the test "
                   "motion that moves it most, and no more under any other.",
                   listReport);
    fields.group(group);
    fields.groups(others, "also");
    fields("target", options.targetPercent, "Percent; by default 100").within(1, 1000);
    fields("keep_ratios", options.keepRatios, "Scale all outputs alike");
    fields.testMotion(motion);
    fields("reach", reach,
           "For one group: how far each segment was seen to bend, in radians. It is used in place of the "
           "test motion, unless it is far less")
        .atMost(limits::segments);
    fields("even_if_faint", evenIfFaint, "Use reach however little it is");
}

Result<Change> FitScale::run(const Call &call, Report &report) const
{
    const std::vector<GroupKey> keys = unlockedAmong(call, withOthers(group, others));
    report = {group, reach && keys == std::vector{group}
                         && !restsByTilt(*call.document.find(group)->group, *call.document.parameters)
                         && (evenIfFaint || !isFaint(call.document, group, Reach(*reach), motion))};

    // They are fitted in list order, since a group's swing depends on the scales of those upstream.
    Document fitted = call.document;
    for (const GroupKey key : call.document.keys()) {
        call.progress.stopIfCancelled();
        if (std::ranges::count(keys, key) > 0)
            fitted = orThrow(report.usedReach ? fitToReach(std::move(fitted), key, Reach(*reach), options)
                                              : fitToTestMotion(fitted, key, options, motion));
    }
    const Group &first = *fitted.find(group)->group;
    for (const OutputResponse &output : measureResponse(fitted, Status(fitted), group, motion).outputs)
        report.outputs.push_back(
            {output.parameter.id, first.outputs[report.outputs.size()].scale, output.peakPercent});
    report.hasChanged = fitted != call.document;
    if (!report.hasChanged && !report.usedReach
        && std::ranges::none_of(report.outputs, [](const Fitted &output) { return output.peakPercent > 0; }))
        call.notes.push_back({nothingToFit, {first.label()}});
    noteGuessedRanges(call, first);
    return stepTo(fitted);
}

static void listFields(FieldList &fields, Feel &feel)
{
    for (const NamedMeasure &named : namedMeasures)
        fields(named.name, feel[named.measure], named.about).within(leastWish, named.most);
}

static void listFields(FieldList &fields, TuneFeel::Figures &figures)
{
    fields("before", figures.before).is(Field::Measured | Field::Nullable);
    fields("asked", figures.asked).is(Field::Measured | Field::Nullable);
    fields("reached", figures.reached).is(Field::Measured | Field::Nullable);
}

void TuneFeel::define(CommandFields &fields)
{
    const auto listReport = [](FieldList &result, Report &report) {
        result("group*", report.group);
        result("met*", report.isMet);
        for (const NamedMeasure &named : namedMeasures)
            result(named.name, report.figures[static_cast<int>(named.measure)]);
    };
    fields.declare(this, "physics_tune", FURIKO_TEXT("Tune the Feel"), Edits | Slow,
                   "Solve a group's pendulum for a feel, staying as near its present values as possible.",
                   listReport);
    fields.group(group);
    listFields(fields, wish);
    fields.groups(others, "also");
    fields("hold", held, "Earlier wishes to keep to as well, unless they stand in the way");
    fields.testMotion(motion);
    fields("lead_output", leadOutput, "The output that period and lag are taken from, from 1")
        .within(1, limits::wires);
}

Result<Change> TuneFeel::run(const Call &call, Report &report) const
{
    if (wish == Feel())
        return refuse(noWish);
    const Group &own = *call.document.find(group)->group;
    if (leadOutput)
        field::checkNumber(*leadOutput, Field{"lead_output"}.within(1, static_cast<int>(own.outputs.size())));
    const FeelTest test{motion, leadOutput ? std::optional(*leadOutput - 1) : std::nullopt};
    const Feel before = measureFeel(GroupWithUpstream(call.document, Status(call.document), group), test);
    if (before == Feel())
        return refuse(nothingSwings, {own.label()});

    const std::vector<GroupKey> keys = withOthers(group, others);
    Tuning tuning = tuneGroups(call.document, keys, group, wish, held, test, call.progress);
    report = {group, tuning.isMet};
    if (wish[Measure::Peak] || wish[Measure::FirstPeak])
        noteGuessedRanges(call, own);
    for (const Measure measure : measures)
        report.figures[static_cast<int>(measure)] = {before[measure], tuning.wish[measure],
                                                     tuning.reached[measure]};
    return stepTo(std::move(tuning.document), about(call, keys, tuningLabel(wish, before, tuning.reached)));
}

void AdjustFeel::define(CommandFields &fields)
{
    fields.declare(
        this, "physics_adjust", FURIKO_TEXT("Adjust the Feel"), Edits | Slow,
        "Make groups swing more or less, faster or slower, longer or shorter. Each is a factor "
        "with 1 for no change, and moves only its own measure. Without ids it is for all unlocked swings.",
        [](FieldList &result, std::vector<GroupKey> &missed) {
            result("missed", missed, "The groups whose peaks could not be held");
        });
    fields.groups(groups, "ids");
    fields("amount", adjustment.amount, "On the peak").within(Adjustment::least, Adjustment::most);
    fields("speed", adjustment.speed, "On 1 / period").within(Adjustment::least, Adjustment::most);
    fields("bounce", adjustment.bounce, "On the settle time").within(Adjustment::least, Adjustment::most);
}

Result<Change> AdjustFeel::run(const Call &call, std::vector<GroupKey> &missed) const
{
    const std::vector<GroupKey> keys =
        groups.empty() ? unlockedSwings(call.document)
                       : unlockedAmong(call, withMembers(call.document, unlockedAmong(call, groups)));
    if (keys.empty()) {
        call.notes.push_back({noSwingToAdjust});
        return stepTo(call.document);
    }

    std::optional<Phrase> change;
    for (const auto &[text, factor] : {std::pair(FURIKO_TEXT("amount ×%1"), adjustment.amount),
                                       {FURIKO_TEXT("speed ×%1"), adjustment.speed},
                                       {FURIKO_TEXT("bounce ×%1"), adjustment.bounce}}) {
        if (const Phrase own(text, {formatNumber(factor)}); factor != 1)
            change = change ? Phrase(FURIKO_TEXT("%1, %2"), {*change, own}) : own;
    }
    std::vector<PeakMiss> misses;
    Document next = adjustGroups(call.document, keys, adjustment, call.progress,
                                 call.snapshot.isPreview ? nullptr : &misses);
    std::ranges::stable_sort(misses, std::greater(), &PeakMiss::share);
    missed = mapped(misses, &PeakMiss::group);
    if (!misses.empty())
        call.notes.push_back({adjustmentMissed, {commaList(mapped(misses, [&](const PeakMiss &miss) {
                                  return next.find(miss.group)->group->label() + " ("
                                         + formatFixed(100 * miss.share, 0) + "%)";
                              }))}});
    std::vector<std::string> damped;
    for (const GroupKey key : keys) {
        if (meets(next.find(key)->adjusted.bounce,
                  call.document.find(key)->adjusted.bounce * adjustment.bounce))
            continue;
        damped.push_back(next.find(key)->group->label());
    }
    if (!damped.empty())
        call.notes.push_back({mobilityAtItsEnd, {commaList(damped)}});
    return finalStepTo(std::move(next), about(call, keys, change.value_or(FURIKO_TEXT("Adjust the Feel"))));
}

static void listFields(FieldList &fields, Retiming::Outcome &group)
{
    fields("id", group.key);
    fields.computed<std::string>("name", [&] { return fields.document().find(group.key)->group->label(); });
    fields("refitted", group.isRefitted);
    fields("rewired", group.isRewired);
    fields("error_unfitted", group.unfitted).is(Field::Measured | Field::Nullable);
    fields("error", group.error, "The worse of the next two").is(Field::Measured | Field::Nullable);
    fields("error_gentle", group.errors[0]).is(Field::Measured | Field::Nullable);
    fields("error_wild", group.errors[1]).is(Field::Measured | Field::Nullable);
}

void Retime::define(CommandFields &fields)
{
    const auto listReport = [](FieldList &result, std::vector<Retiming::Outcome> &groups) {
        result.computed<float>("fps*", [&] { return toJson(result.document().fps); });
        result("groups*", groups);
    };
    fields.declare(this, "physics_retime", FURIKO_TEXT("Change Frame Rate and Refit"), Edits | Slow,
                   "Change the frame rate, and refit every group so that it moves as before.", listReport);
    fields("fps*", fps).within(leastRetimedFps, mostRetimedFps);
    fields("from", from, "What a document with no rate was tuned at; by default 60")
        .within(leastRetimedFps, mostRetimedFps);
    fields("rewire", rewires, "Let a group gain inputs, outputs and a segment, for a closer fit");
}

Result<Change> Retime::run(const Call &call, std::vector<Retiming::Outcome> &groups) const
{
    Retiming retiming =
        retime(call.document, fps, call.progress, from, rewires ? RefitScope::Wiring : RefitScope::Pendulum);
    groups = std::move(retiming.groups);
    return finalStepTo(std::move(retiming.document),
                       {FURIKO_TEXT("Refit the groups for %1 fps"), {formatNumber(fps)}});
}

} // namespace furiko
