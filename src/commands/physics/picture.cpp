#include "furiko/commands/picture_commands.h"
#include "furiko/core/text.h"
#include "furiko/playback/document_scene.h"
#include "furiko/tuning/match.h"
#include "furiko/tuning/measures.h"
#include "furiko/tuning/variations.h"
#include "takes/take_choice.h"

namespace furiko {
namespace {

constexpr Message noPathWish{Severity::Error, "usage",
                             FURIKO_TEXT("give at least one of pixels, stroke and rebound")};
constexpr Message oneThingToMatch{Severity::Error, "usage", FURIKO_TEXT("give either like or a take")};
constexpr Message inputsTakenOver{
    Severity::Notice, "inputs-replaced",
    FURIKO_TEXT("it comes closest with the other group's inputs, so it now reads %1")};
constexpr Message noCloserMatch{
    Severity::Notice, "wish-unmet",
    FURIKO_TEXT("no change comes clearly closer, so the group is left as it was")};
constexpr Message nothingToSuggest{Severity::Notice, "nothing-found",
                                   FURIKO_TEXT("no parameter that is still free looks like a swing")};
constexpr Message notProposed{Severity::Error, "bad-argument", FURIKO_TEXT("no proposed group drives %1")};

std::optional<Shared<Take>> takeIfNamed(const Call &call, const TakeChoice &take)
{
    return take.name || take.source ? std::optional(playedTake(call.document, chosenTake(call, take)))
                                    : std::nullopt;
}

} // namespace

static void listFields(FieldList &fields, SwingPath &path)
{
    fields("pixels*", path.pixels, "Between the tip's two extremes, on the model's canvas")
        .is(Field::Measured);
    fields("degrees*", path.degrees, "The same, as seen from the root").is(Field::Measured);
    fields("room_pixels*", path.roomPixels, "What the keyforms allow").is(Field::Measured);
    fields("stroke*", path.strokeSeconds, "Seconds that the first wide stroke takes").is(Field::Measured);
    fields("rebound*", path.rebound, "The first peak after the motion, as a share of the widest")
        .is(Field::Measured);
}

static void listFields(FieldList &fields, TracePath::Traced &lock)
{
    listFields(fields, lock.path);
    fields("meshes*", lock.meshes);
    fields("root*", lock.root, "In model units, with y down");
    fields("start*", lock.path.start, "Seconds into the motion of the first tip").is(Field::Measured);
    fields("tips*", lock.tips, "60 a second");
}

void TracePath::define(CommandFields &fields)
{
    fields.declare(this, "physics_path", FURIKO_TEXT("Trace the Path"), Reads | Slow,
                   "Tell where a group's own outputs take the tip of each lock that it swings. The motion is "
                   "by default the test motion that moves it most.",
                   [](FieldList &result, std::vector<Traced> &locks) { result("locks*", locks); });
    fields.group(group);
    listFields(fields, take);
    fields("flick", flick, "In place of a motion: pull the tip this many pixels right or up, and let go")
        .within(-hugeValue, hugeValue);
}

Result<Change> TracePath::run(const Call &call, std::vector<Traced> &locks) const
{
    LockFinder finder(modelOf(call.document).rig);
    lockToTune(call.document, group, finder);
    const GroupWithUpstream chain(call.document, Status(call.document), group);
    for (const Lock &lock : finder.locksOf(chain.group())) {
        const SwingPath path = pathOf(chain, lock, finder, {takeIfNamed(call, take), flick});
        const auto tidy = [](Vec2 point) { return Vec2{rounded(point.x, 4), rounded(point.y, 4)}; };
        locks.push_back({path, mapped(lock.meshes, [&](int mesh) { return finder.rig().meshes[mesh]->id; }),
                         tidy(lock.root), mapped(tipsOf(path, lock, finder), tidy)});
    }
    return {};
}

void ShapePath::define(CommandFields &fields)
{
    const auto listReport = [](FieldList &result, Shaping &shaping) {
        result("met*", shaping.isMet);
        result("before*", shaping.before);
        result("reached*", shaping.reached);
    };
    fields.declare(this, "physics_shape", FURIKO_TEXT("Shape the Swing"), Edits | Slow,
                   "Solve a group for figures that physics_path gives for its first lock. Without pixels it "
                   "swings as far as before.",
                   listReport);
    fields.group(group);
    fields("pixels", wish.pixels, "How far it goes").within(0.1f, hugeValue);
    fields("stroke", wish.strokeSeconds, "Its timing, in seconds").within(0.02f, 3.5f);
    fields("rebound", wish.rebound, "How slowly it dies").within(0.01f, 1);
    listFields(fields, take);
}

Result<Change> ShapePath::run(const Call &call, Shaping &shaping) const
{
    if (wish == PathWish())
        return refuse(noPathWish);
    shaping = shapePath(call.document, unlockedAmong(call, {group}).front(), wish, {takeIfNamed(call, take)},
                        call.progress);
    return finalStepTo(std::exchange(shaping.document, {}),
                       about(call, {&group, 1}, FURIKO_TEXT("Shape the Swing")));
}

void MatchSwing::define(CommandFields &fields)
{
    const auto listReport = [](FieldList &result, Report &report) {
        result("error_before*", report.errorBefore).is(Field::Measured);
        result("error*", report.error, "RMS, as a share of the movement that was to be matched")
            .is(Field::Measured);
    };
    fields.declare(this, "physics_match", FURIKO_TEXT("Match"), Edits | Slow,
                   "Fit a group so that its tip moves like another group's, in proportion to their lengths; "
                   "or so that it follows the keys that a take has on its outputs.",
                   listReport);
    fields.group(group);
    fields("like", like, "The other group's id, or #3 for the third");
    fields("path", path, "The file that has the other group; by default this document");
    listFields(fields, take);
}

Result<Change> MatchSwing::run(const Call &call, Report &report) const
{
    const std::optional<Shared<Take>> keyed = takeIfNamed(call, take);
    if (keyed.has_value() == like.has_value() || (keyed && path))
        return refuse(oneThingToMatch);
    const Document other =
        path ? refusingDamage(openFile(fullPath(call, *path), Pixels::Skip)).document : call.document;
    Match match = keyed ? matchKeys(call.document, group, *keyed, call.progress)
                        : matchGroup(call.document, group, other, groupNamed(other, *like), call.progress);
    report = {match.errorBefore, match.error};
    if (match.document.groups == call.document.groups)
        call.notes.push_back({noCloserMatch});
    const auto readIn = [&](const Document &own) {
        return mapped(own.find(group)->group->inputs, &Input::parameter);
    };
    if (readIn(match.document) != readIn(call.document))
        call.notes.push_back({inputsTakenOver, {commaList(readIn(match.document))}});
    return stepTo(std::move(match.document), about(call, {&group, 1}, FURIKO_TEXT("Match")));
}

static void listFields(FieldList &fields, ListVariations::Cell &cell)
{
    fields("speed*", cell.adjustment.speed);
    fields("bounce*", cell.adjustment.bounce);
    for (const Measure measure : {Measure::Period, Measure::Settle, Measure::Peak})
        fields(namedMeasures[static_cast<int>(measure)].name, cell.feel[measure])
            .is(Field::Measured | Field::Nullable);
}

void ListVariations::define(CommandFields &fields)
{
    fields.declare(this, "physics_variations", FURIKO_TEXT("Variations"), Reads | Slow,
                   "List nine variations of a group over speed and bounce, with the feel of each. To take "
                   "one, give its factors to physics_adjust.",
                   [](FieldList &result, std::vector<Cell> &cells) { result("variations*", cells); });
    fields.group(group);
    fields("spread", spread, "Less than 1 gives finer steps").within(0.05f, 1);
}

Result<Change> ListVariations::run(const Call &call, std::vector<Cell> &cells) const
{
    for (const Variation &variation : variationsOf(call.document, {&group, 1}, spread, call.progress))
        cells.push_back({variation.adjustment, measureFeel(GroupWithUpstream(
                                                   variation.document, Status(variation.document), group))});
    return {};
}

static void listFields(FieldList &fields, SuggestPhysics::Proposed &proposed)
{
    fields("id", proposed.added, "It has one if it was added");
    fields("name*", proposed.suggestion.group.name);
    fields("kind*", proposed.suggestion.kind).oneOf(groupKindNames);
    fields("entry*", proposed.suggestion.entry, "Of the Library");
    fields.computed<std::vector<std::string>>(
        "outputs*", [&] { return Json(mapped(proposed.suggestion.group.outputs, &Output::parameter)); },
        "From the root to the tip");
}

void SuggestPhysics::define(CommandFields &fields)
{
    fields.declare(this, "physics_auto", FURIKO_TEXT("Suggest Physics"), Edits | Slow,
                   "Read the rig, and add groups for the parameters that look like swings and that no group "
                   "drives. Existing groups stay.",
                   [](FieldList &result, std::vector<Proposed> &proposal) { result("groups*", proposal); });
    fields("skip", skipped, "Leave out the proposed groups that drive these parameters")
        .atMost(limits::groups);
    fields("apply", applies, "False only lists the proposal");
}

Result<Change> SuggestPhysics::run(const Call &call, std::vector<Proposed> &proposal) const
{
    modelOf(call.document);
    const std::vector<Suggestion> all = suggestPhysics(call.document, translate, call.progress);
    for (const std::string &id : skipped) {
        if (std::ranges::none_of(all,
                                 [&](const Suggestion &suggestion) { return suggestion.group.drives(id); }))
            return refuse({notProposed, {id}, {.path = "skip"}});
    }
    const auto isWanted = [&](const Suggestion &suggestion) {
        return applies && std::ranges::none_of(skipped, [&](const std::string &id) {
                   return suggestion.group.drives(id);
               });
    };
    std::vector<Suggestion> wanted;
    std::ranges::copy_if(all, std::back_inserter(wanted), isWanted);
    std::vector<GroupKey> added;
    Document next = withSuggestions(call.document, wanted, added);
    for (auto key = added.begin(); const Suggestion &suggestion : all)
        proposal.push_back({suggestion, isWanted(suggestion) ? std::optional(*key++) : std::nullopt});
    if (all.empty())
        call.notes.push_back({nothingToSuggest});
    return finalStepTo(std::move(next), FURIKO_TEXT("Suggest Physics"));
}

} // namespace furiko
