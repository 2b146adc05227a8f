#include "arguments/arguments.h"
#include "furiko/document/presets.h"
#include "furiko/tuning/measures.h"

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
constexpr std::array<std::string_view, 3> pastedParts{"pendulum", "inputs", "feel"};
/// Together they fix a swing. Its lag follows from them.
constexpr std::array copiedMeasures{Measure::Period, Measure::Settle, Measure::Peak};

Result<Outcome> runPhysicsCopy(const Call &call)
{
    const GroupKey key = groupArgument(call);
    const Group &group = *call.document.find(key)->group;
    Json copy{{"format", clipboardFormat},
              {"name", group.label()},
              {"fps", toJson(call.document.fps)},
              {"segments", toJson(group.segments)},
              {"inputs", toJson(group.inputs)},
              {"normalization", toJson(group.position, group.angle)},
              {"feel", Json::object()}};
    const Feel feel = measureFeel(GroupWithUpstream(call.document, Status(call.document), key));
    for (const Measure measure : copiedMeasures) {
        if (const NamedMeasure &named = namedMeasures[static_cast<int>(measure)];
            feel[measure] >= leastWish && feel[measure] <= named.most)
            copy["feel"][named.name] = amountJson(feel[measure]);
    }
    return Outcome{{{"clipboard", jsonText(copy)}}};
}

Result<Outcome> pasteFeel(const Call &call, const JsonNode &copy)
{
    Feel wish;
    for (const Measure measure : copiedMeasures) {
        const NamedMeasure &named = namedMeasures[static_cast<int>(measure)];
        if (const std::optional<JsonNode> value = copy["feel"].find(named.name))
            wish[measure] = value->toFloat(leastWish, named.most);
    }
    if (wish == Feel())
        return refuse(copiedGroupIsStill);
    std::vector<GroupKey> keys = groupsArgument(call);
    std::ranges::sort(keys, {}, [&](GroupKey key) { return call.document.indexOf(key); });
    Outcome outcome{.edited = call.document};
    for (std::size_t i = 0; i < keys.size(); ++i) {
        call.progress.report(static_cast<double>(i) / static_cast<double>(keys.size()));
        Tuning tuning = tuneFeel(*outcome.edited, keys[i], wish);
        if (!tuning.isMet)
            outcome.notes.push_back({feelOutOfReach, {call.document.find(keys[i])->group->label()}});
        outcome.edited = std::move(tuning.document);
    }
    return outcome;
}

Result<Outcome> pastePreset(const Call &call, const Preset &preset)
{
    return editGivenGroups(call,
                           [&](Group group) { return applyPreset(std::move(group), preset, call.document); });
}

Result<Outcome> runPhysicsPaste(const Call &call)
{
    const std::string &clipboard = call.arguments["clipboard"].toText();
    if (!trimmed(clipboard).starts_with('{') || clipboard.find(clipboardFormat) == std::string::npos)
        return refuse(notACopiedGroup);
    JsonFile file(clipboard, "clipboard");
    const JsonNode copy = file.root();
    const std::string what = call.arguments.textOr("what", "pendulum");
    const auto labelled = [&](Result<Outcome> outcome, const char *action) {
        if (outcome)
            outcome->label = about(subjectOf(call.document, groupsArgument(call)), action);
        return outcome;
    };
    if (what == "feel")
        return labelled(pasteFeel(call, copy), FURIKO_TEXT("Paste Feel"));
    if (what == "inputs") {
        const InputPreset inputs{readInputs(copy["inputs"]),
                                 readNormalization(copy["normalization"]["position"]),
                                 readNormalization(copy["normalization"]["angle"])};
        return labelled(pastePreset(call, {{}, inputs}), FURIKO_TEXT("Paste Inputs"));
    }
    Result<Outcome> outcome = pastePreset(call, {{}, PendulumPreset{readSegments(copy["segments"])}});
    if (outcome && copy["fps"].toFloat() != call.document.fps)
        outcome->notes.push_back({pastedAtOtherRate});
    return labelled(std::move(outcome), FURIKO_TEXT("Paste Pendulum"));
}

} // namespace

Command physicsCopyCommand()
{
    return {.name = "physics_copy",
            .label = FURIKO_TEXT("Copy"),
            .description =
                "Give a group's pendulum, inputs and feel as a text for physics_paste, in any document.",
            .effect = Command::Reads,
            .inputSchema = object({{"id*", groupIdSchema()}}),
            .outputSchema = result({{"clipboard*", text()}}),
            .run = runPhysicsCopy};
}

Command physicsPasteCommand()
{
    return {.name = "physics_paste",
            .label = FURIKO_TEXT("Paste"),
            .description = "Give groups the pendulum or the inputs of a copied one, or solve them for its "
                           "period, settle time and peak.",
            .pace = Command::Slow,
            .inputSchema = object({{"ids*", groupIdsSchema()},
                                   {"clipboard*", text("What physics_copy gave")},
                                   {"what", choice("By default pendulum", pastedParts)}}),
            .outputSchema = editSchema(),
            .run = runPhysicsPaste};
}

} // namespace furiko
