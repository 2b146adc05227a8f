#include "furiko/commands/compare_commands.h"

#include "files/writing.h"
#include "furiko/document/revisions.h"
#include "furiko/media/clip.h"
#include "furiko/playback/document_scene.h"
#include "furiko/tuning/measures.h"
#include "furiko/tuning/test_takes.h"
#include "takes/take_choice.h"

namespace furiko {
namespace {

constexpr Message stateStandsAlone{Severity::Error, "bad-argument",
                                   FURIKO_TEXT("give either state, or path and revision")};
constexpr Message clipCutShort{Severity::Notice, "cut-short",
                               FURIKO_TEXT("the clip shows the first %1 seconds of the take")};
constexpr Message nothingPinned{Severity::Error, "not-pinned",
                                FURIKO_TEXT("no version is pinned to compare with")};

constexpr float pullClipSeconds = 6; // That is long enough to see which side settles first.

/// Returns the document as that side has it. The pictures of a file are not read.
Document documentOn(const Call &call, const ComparedSide &side, const char *field = "a")
{
    if (side.state && (side.path || side.revision))
        throw Error({stateStandsAlone, {}, {.path = field}});
    if (side.state == ComparedSide::Pinned)
        return call.snapshot.pinned ? *call.snapshot.pinned : throw Error({nothingPinned});
    if (side.state == ComparedSide::Opened)
        return call.snapshot.opened;
    const Document document =
        side.path
            ? refusingDamage(openFile(pathFrom(call.snapshot.directory, *side.path), Pixels::Skip)).document
            : call.document;
    return side.revision ? orThrow(atRevision(document, *side.revision)) : document;
}

/// Bare physics has only guesses for its ranges. So it is played with the ranges of the other side's model,
/// and as that model is if it fits.
Document onModelOf(Document bare, const Document &other)
{
    if (bare.model || !other.model)
        return bare;
    std::vector<Parameter> parameters = other.parameters->list();
    std::ranges::copy_if(*bare.parameters, std::back_inserter(parameters),
                         [&](const Parameter &own) { return !other.parameters->contains(own.id); });
    if (std::ssize(parameters) == other.parameters->size())
        std::tie(bare.model, bare.delivery, bare.vtsEdit) =
            std::tie(other.model, other.delivery, other.vtsEdit);
    bare.parameters = ParameterTable(std::move(parameters));
    return bare;
}

std::array<Document, 2> bothSides(const Call &call, const std::optional<ComparedSide> &a,
                                  const std::optional<ComparedSide> &b)
{
    std::array sides{a ? documentOn(call, *a) : call.snapshot.opened,
                     b ? documentOn(call, *b, "b") : call.document};
    return {onModelOf(sides[0], sides[1]), onModelOf(sides[1], sides[0])};
}

} // namespace

Phrase ComparedSide::name() const
{
    if (revision)
        return *revision;
    if (path)
        return titleOf(*path);
    return state == Opened   ? FURIKO_TEXT("As opened")
           : state == Pinned ? FURIKO_TEXT("As pinned")
                             : FURIKO_TEXT("Now");
}

static void listFields(FieldList &fields, ComparedSide &side)
{
    fields("path", side.path, "Another file");
    fields("revision", side.revision, "Of that file, or else of this project");
    fields("state", side.state, "Of this document").oneOf({"now", "opened", "pinned"});
}

/// docs/command-line.md promises this shape.
static void listFields(FieldList &fields, Comparison::Entry &entry)
{
    fields("id*", entry.id);
    fields("name*", entry.name);
    fields("change*", entry.change).oneOf({"added", "removed", "changed"});
    fields.computed<AnyObject>("", [&entry] {
        const auto amount = [](std::optional<float> value) {
            return field::write(value, {.flags = Field::Measured});
        };
        Json json{{"summary", describe(entry.summary)}};
        if (entry.change != Comparison::Change::Changed)
            return json;
        json.update({{"was", entry.earlierId}, {"values", Json::array()}});
        for (const Phrase &value : entry.values)
            json["values"].push_back(describe(value));
        for (const NamedMeasure &named : namedMeasures) {
            if (named.measure != Measure::FirstPeak)
                json["feel"][named.name] = {{"before", amount(entry.before[named.measure])},
                                            {"after", amount(entry.after[named.measure])}};
        }
        return json;
    });
}

void Compare::define(CommandFields &fields)
{
    const auto listReport = [](FieldList &result, Report &report) {
        result.computed<std::vector<std::string>>("parts", [&] {
            return Json(mapped(report.comparison.parts,
                               [](const Comparison::Part &part) { return describe(part.summary); }));
        });
        result("groups*", report.comparison.groups);
        result.computed<AnyObject>("fps", [&] {
            return report.comparison.rateChange
                       ? Json{{"before", toJson(report.fpsBefore)}, {"after", toJson(report.fpsAfter)}}
                       : Json();
        });
    };
    fields.declare(this, "diff", FURIKO_TEXT("Compare"), Reads | Slow,
                   "Tell what changed in the physics from A to B, in the numbers and in the feel. Groups are "
                   "paired by what they drive; unchanged ones are left out.",
                   listReport);
    fields("a", a, "By default as opened");
    fields("b", b, "By default as now");
}

Result<Change> Compare::run(const Call &call, Report &report) const
{
    const auto [before, after] = bothSides(call, a, b);
    report = {compare(before, after, call.progress), before.fps, after.fps};
    return {};
}

void PinSideA::define(CommandFields &fields)
{
    const auto listReport = [](FieldList &result, bool &isPinned) { result("pinned*", isPinned); };
    fields.declare(
        this, "compare_pin", FURIKO_TEXT("Compare with a Version"), Edits | MakesNoStep,
        "Keep the groups' present settings as side A, to compare with and to go back to. It is no undo step.",
        listReport);
    fields("pinned", pins, "False forgets side A");
    fields("a", a, "What to pin in place of the present settings");
}

Result<Change> PinSideA::run(const Call &call, bool &isPinned) const
{
    isPinned = pins;
    if (!pins)
        return Pinning();
    const Document sideA = a ? keyedLike(documentOn(call, *a), call.document) : call.document;
    return Pinning{sideA, a.value_or(ComparedSide{.state = ComparedSide::Pinned})};
}

void RestoreSideA::define(CommandFields &fields)
{
    fields.declare(this, "compare_restore", FURIKO_TEXT("Go Back to the Version"), Removes,
                   "Give each group the settings that it had when side A was pinned, bring back deleted "
                   "ones, and take that frame rate.");
}

Result<Change> RestoreSideA::run(const Call &call) const
{
    if (!call.snapshot.pinned)
        return refuse(nothingPinned);
    return finalStepTo(withSettingsOf(call.document, *call.snapshot.pinned),
                       FURIKO_TEXT("Go Back to the Version"));
}

void ExportClip::define(CommandFields &fields)
{
    fields.declare(
        this, "compare_export", FURIKO_TEXT("Export Clip"), Writes | Slow | FollowsFiles,
        "Write a clip of this model with the physics of A on the left and of B on the right, by the path's "
        "ending, in any format of video that take_export has. The take is by default the test motion Pull.");
    listFields(fields, take);
    fields("path*", path);
    fields("a", a, "By default as opened");
    fields("b", b, "By default as now");
    fields("height", height, "Pixels; by default 540").within(64, 2160);
    fields("frame", frame,
           "What to show: left, top, right and bottom in model units, with y down; by default the figure");
    fields("captions", captions, "For the left and the right; by default the names of the versions");
    fields("watermark", watermark, "A text across the picture");
    fields.accept(accept);
}

Result<Change> ExportClip::run(const Call &call) const
{
    const std::filesystem::path file = fullPath(call, path);
    const VideoFormat format = videoFormatOf(file);
    const bool namesTake = take.name || take.source;
    Take played = namesTake ? *playedTake(call.document, chosenTake(call, take))
                            : testTake(call.document, TestMotion::Pull);
    played.duration = namesTake ? played.duration : pullClipSeconds;
    if (played.duration > longestClip)
        call.notes.push_back({clipCutShort, {formatNumber(longestClip)}});
    const ClipLook look{
        height, frameBoxOf(frame),
        captions.value_or(std::array{describe(a.value_or(ComparedSide{.state = ComparedSide::Opened}).name()),
                                     describe(b.value_or(ComparedSide()).name())}),
        watermark};
    return writeFilm(call, accept,
                     sideBySideClip(call.document, bothSides(call, a, b), played, look, format, call.notes),
                     file);
}

void SaveRevision::define(CommandFields &fields)
{
    fields.declare(
        this, "revision_save", FURIKO_TEXT("Save Version"), Edits,
        "Keep the present groups and frame rate in the project under a name, to compare with later.");
    fields("name*", name);
}

Result<Change> SaveRevision::run(const Call &call) const
{
    return finalStepTo(addRevision(call.document, name), about(name, FURIKO_TEXT("Save Version")));
}

void RestoreRevision::define(CommandFields &fields)
{
    fields.declare(this, "revision_restore", FURIKO_TEXT("Go Back to Version"), Removes,
                   "Replace the groups and the frame rate with those of a revision.");
    fields("name*", name);
}

Result<Change> RestoreRevision::run(const Call &call) const
{
    return finalStepTo(atRevision(call.document, name), about(name, FURIKO_TEXT("Go Back to Version")));
}

void RenameRevision::define(CommandFields &fields)
{
    fields.declare(this, "revision_rename", FURIKO_TEXT("Rename Version"), Edits, "Rename a revision.");
    fields("name*", name);
    fields("new_name*", newName);
}

Result<Change> RenameRevision::run(const Call &call) const
{
    return stepTo(renameRevision(call.document, name, newName), about(name, FURIKO_TEXT("Rename Version")));
}

void DeleteRevision::define(CommandFields &fields)
{
    fields.declare(this, "revision_delete", FURIKO_TEXT("Delete Version"), Removes,
                   "Remove a revision from the project.");
    fields("name*", name);
}

Result<Change> DeleteRevision::run(const Call &call) const
{
    return finalStepTo(removeRevision(call.document, name), about(name, FURIKO_TEXT("Delete Version")));
}

} // namespace furiko
