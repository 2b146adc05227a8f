#include "commands.h"

#include "furiko/automation/export.h"
#include "furiko/automation/reports.h"
#include "furiko/core/text.h"
#include "furiko/formats/group_json.h"
#include "furiko/tuning/feel.h"
#include "furiko/tuning/retime.h"

#include <nlohmann/json.hpp>

#include "furiko/automation/baking.h"
#include <ostream>

namespace furiko {
namespace {

constexpr Message badAmount{Severity::Error, "usage",
                            FURIKO_TEXT("%1 takes a number from %2 to %3, but was given %4")};
constexpr Message noWish{Severity::Error, "usage",
                         FURIKO_TEXT("give at least one of --period, --settle, --lag and --peak")};
constexpr Message nothingSwings{Severity::Error, "never-moves",
                                FURIKO_TEXT("no output of “%1” moves, so there is nothing to tune")};
constexpr Message wishUnmet{Severity::Warning, "wish-unmet",
                            FURIKO_TEXT("that cannot be met; the nearest was written")};
constexpr Message fromIgnored{Severity::Notice, "usage",
                              FURIKO_TEXT("--from is ignored, as the file has a frame rate")};

float amountOf(const std::string &flag, const std::string &text, float least, float most)
{
    const std::optional<double> number = parseNumber(text);
    if (!number || *number < widened(least) || *number > widened(most))
        throw Error({badAmount, {flag, formatNumber(least), formatNumber(most), text}});
    return static_cast<float>(*number);
}

Json amountJson(std::optional<float> value)
{
    return value ? toJson(rounded(*value, 3)) : Json();
}

} // namespace

ExitStatus runTune(const TuneArguments &arguments, const Console &console)
{
    struct Flag {
        Measure measure;
        std::string name;
        const std::string &text;
    };
    const std::array<Flag, 4> flags{{{Measure::Period, "period", arguments.period},
                                     {Measure::Settle, "settle", arguments.settle},
                                     {Measure::Lag, "lag", arguments.lag},
                                     {Measure::Peak, "peak", arguments.peak}}};
    Feel wish;
    for (const Flag &flag : flags) {
        if (!flag.text.empty())
            wish[flag.measure] =
                amountOf("--" + flag.name, flag.text, 0.01f, flag.measure == Measure::Peak ? 10'000 : 60);
    }
    if (wish == Feel())
        throw Error({noWish});

    const Document document = console.open(arguments.file);
    const GroupKey key = groupNamed(document, arguments.group);
    const Feel before = measureFeel(Excerpt(document, Status(document), key));
    if (before == Feel())
        throw Error({nothingSwings, {document.find(key)->group->label()}});
    const Tuning tuning = tuneFeel(document, key, wish);
    console.write(tuning.document, arguments.output);
    if (!tuning.isMet)
        console.tell({{wishUnmet}});

    Json json{{"group", document.find(key)->group->id}, {"met", tuning.isMet}};
    for (const Flag &flag : flags) {
        const std::optional<float> &asked = wish[flag.measure];
        const std::optional<float> &reached = tuning.reached[flag.measure];
        json[flag.name] = {{"before", amountJson(before[flag.measure])},
                           {"asked", amountJson(asked)},
                           {"reached", amountJson(reached)}};
        if (arguments.json)
            continue;
        const auto text = [&](std::optional<float> value) {
            return !value                          ? "none"
                   : flag.measure == Measure::Peak ? formatFixed(*value, 1) + "%"
                                                   : formatFixed(*value, 3) + " s";
        };
        console.out << flag.name << ": was " << text(before[flag.measure])
                    << (asked ? ", asked " + text(asked) : "") << ", reached " << text(reached)
                    << (asked && !meets(reached, *asked) ? " (not met)\n" : "\n");
    }
    if (arguments.json)
        console.out << jsonText(json);
    return ExitStatus::Done;
}

ExitStatus runBake(const BakeArguments &arguments, const Console &console)
{
    exportKindOf(pathFromUtf8(arguments.output));
    Document document = console.open(arguments.file, Pixels::Load);
    Diagnostics notes;
    Progress unwatched;
    const Json report = bakeAndReport(document, arguments.simulation, notes, unwatched);
    console.tell(notes);
    console.write(document, arguments.output);
    if (arguments.json) {
        console.out << jsonText(report);
        return ExitStatus::Done;
    }
    for (const Json &bake : report["simulations"])
        console.out << printable(bake["id"]) << ": R² " << bake["r2"] << ", amplitude " << bake["amplitude"]
                    << ", lag " << bake["lag"] << " s, baked in " << bake["seconds"] << " s\n";
    return ExitStatus::Done;
}

ExitStatus runRetime(const RetimeArguments &arguments, const Console &console)
{
    const float fps = amountOf("--fps", arguments.fps, 1, 240);
    const float from = arguments.from.empty() ? assumedFps : amountOf("--from", arguments.from, 1, 240);
    exportKindOf(pathFromUtf8(arguments.output)); // Refuses a bad name before the work, not after it.
    const Document document = console.open(arguments.file);
    if (document.fps != unlimitedFps && !arguments.from.empty())
        console.tell({{fromIgnored}});

    Progress unwatched;
    const Retiming retiming = retime(document, fps, unwatched, from);
    console.write(retiming.document, arguments.output);

    Json groups = Json::array();
    for (const Retiming::Outcome &outcome : retiming.groups) {
        const Group &group = *document.find(outcome.key)->group;
        groups.push_back({{"id", group.id},
                          {"refitted", outcome.isRefitted},
                          {"error_unfitted", amountJson(outcome.unfitted)},
                          {"error", amountJson(outcome.error)}});
        if (!arguments.json) {
            console.out << printable(group.label()) << ": error " << formatFixed(outcome.unfitted, 3)
                        << (outcome.isRefitted ? ", refitted to " + formatFixed(outcome.error, 3)
                                               : ", left alone")
                        << '\n';
        }
    }
    if (arguments.json)
        console.out << jsonText({{"fps", toJson(fps)}, {"groups", std::move(groups)}});
    return ExitStatus::Done;
}

} // namespace furiko
