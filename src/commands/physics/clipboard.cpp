#include "furiko/commands/pendulum_commands.h"

#include "furiko/tuning/measures.h"
#include "running/command_fields.h"

namespace furiko {
namespace {

constexpr Message notACopiedGroup{Severity::Error, "wrong-kind",
                                  FURIKO_TEXT("the clipboard holds no group; copy one first")};
constexpr Message copiedGroupIsStill{Severity::Error, "never-moves",
                                     FURIKO_TEXT("the copied group does not move, so it has no feel")};
constexpr Message pastedAtOtherRate{Severity::Warning, "other-rate",
                                    FURIKO_TEXT("that pendulum was tuned at another frame rate, so it swings "
                                                "differently here; paste its feel to match it")};
constexpr Message feelOutOfReach{Severity::Warning, "wish-unmet",
                                 FURIKO_TEXT("“%1” cannot quite take that feel, and has the nearest one")};

constexpr const char *clipboardFormat = "furiko-group";
/// These three measures determine a swing. Its lag follows from them.
constexpr std::array copiedMeasures{Measure::Period, Measure::Settle, Measure::Peak};

Result<Change> pasteFeel(const Call &call, std::vector<GroupKey> keys, const JsonNode &copy)
{
    Feel wish;
    for (const Measure measure : copiedMeasures) {
        const NamedMeasure &named = namedMeasures[static_cast<int>(measure)];
        if (const std::optional<JsonNode> value = copy["feel"].find(named.name))
            wish[measure] = value->toFloat(leastWish, named.most);
    }
    if (wish == Feel())
        return refuse(copiedGroupIsStill);
    std::ranges::sort(keys, {}, [&](GroupKey key) { return call.document.indexOf(key); });
    Document next = call.document;
    for (std::size_t i = 0; i < keys.size(); ++i) {
        call.progress.report(static_cast<double>(i) / static_cast<double>(keys.size()));
        Tuning tuning = tuneFeel(next, keys[i], wish);
        if (!tuning.isMet)
            call.notes.push_back({feelOutOfReach, {call.document.find(keys[i])->group->label()}});
        next = std::move(tuning.document);
    }
    return stepTo(std::move(next), about(call, keys, FURIKO_TEXT("Paste Feel")));
}

} // namespace

void CopyPhysics::define(CommandFields &fields)
{
    const auto listReport = [](FieldList &result, std::string &clipboard) {
        result("clipboard*", clipboard);
    };
    fields.declare(this, "physics_copy", FURIKO_TEXT("Copy"), Reads,
                   "Give a group's pendulum, inputs and feel as a text for physics_paste, in any document.",
                   listReport);
    fields.group(group);
}

Result<Change> CopyPhysics::run(const Call &call, std::string &clipboard) const
{
    const Group &own = *call.document.find(group)->group;
    Json copy{{"format", clipboardFormat},
              {"name", own.label()},
              {"fps", toJson(call.document.fps)},
              {"segments", toJson(own.segments)},
              {"inputs", toJson(own.inputs)},
              {"normalization", toJson(own.position, own.angle)},
              {"feel", Json::object()}};
    const Feel feel = measureFeel(GroupWithUpstream(call.document, Status(call.document), group));
    for (const Measure measure : copiedMeasures) {
        if (const NamedMeasure &named = namedMeasures[static_cast<int>(measure)];
            feel[measure] >= leastWish && feel[measure] <= named.most)
            copy["feel"][named.name] = toJson(rounded(*feel[measure], 3));
    }
    clipboard = jsonText(copy);
    return {};
}

void PastePhysics::define(CommandFields &fields)
{
    fields.declare(this, "physics_paste", FURIKO_TEXT("Paste"), Edits | Slow,
                   "Give groups the pendulum or the inputs of a copied one, or solve them for its period, "
                   "settle time and peak.");
    fields.groups(groups);
    fields("clipboard*", clipboard, "What physics_copy gave");
    fields("what", what, "By default pendulum").oneOf({"pendulum", "inputs", "feel"});
}

Result<Change> PastePhysics::run(const Call &call) const
{
    if (!trimmed(clipboard).starts_with('{') || clipboard.find(clipboardFormat) == std::string::npos)
        return refuse(notACopiedGroup);
    JsonFile file(clipboard, "clipboard");
    const JsonNode copy = file.root();
    if (what == Feel)
        return pasteFeel(call, groups, copy);
    const Preset preset = what == Inputs ? Preset{{}, readInputPreset(copy)}
                                         : Preset{{},
                                                  PendulumPreset{storedValue<std::vector<Segment>>(
                                                      copy["segments"], nullptr, limits::segments)}};
    if (what == Pendulum && copy["fps"].toFloat() != call.document.fps)
        call.notes.push_back({pastedAtOtherRate});
    return editEach(
        call, groups, [&](Group group) { return applyPreset(std::move(group), preset, call.document); },
        what == Inputs ? FURIKO_TEXT("Paste Inputs") : FURIKO_TEXT("Paste Pendulum"));
}

} // namespace furiko
