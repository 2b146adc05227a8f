#include "commands.h"

#include "furiko/automation/baking.h"
#include "furiko/automation/export.h"
#include "furiko/automation/reports.h"
#include "furiko/automation/solving.h"
#include "furiko/core/text.h"
#include "furiko/formats/group_json.h"
#include "furiko/tuning/feel.h"
#include "furiko/tuning/retime.h"

#include <nlohmann/json.hpp>
#include <ostream>

namespace furiko {
namespace {

constexpr Message badAmount{Severity::Error, "usage",
                            FURIKO_TEXT("%1 takes a number from %2 to %3, but was given %4")};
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

} // namespace

ExitStatus runTune(const TuneArguments &arguments, const Console &console)
{
    Feel wish;
    const std::array texts{arguments.period, arguments.settle, arguments.lag, arguments.peak};
    for (std::size_t i = 0; i < texts.size(); ++i) {
        if (const NamedMeasure &named = namedMeasures[i]; !texts[i].empty())
            wish[named.measure] = amountOf(std::string("--") + named.name, texts[i], leastWish, named.most);
    }

    const Document document = console.open(arguments.file).document;
    const GroupKey key = groupNamed(document, arguments.group);
    const TuningReport report = tuneGroup(document, key, wish);
    console.write(report.document, arguments.output);
    if (!report.isMet)
        console.tell({{wishUnmet}});
    if (arguments.json) {
        console.out << jsonText(tuningJson(report, key));
        return ExitStatus::Done;
    }

    for (const NamedMeasure &named : namedMeasures) {
        const std::optional<float> &asked = wish[named.measure];
        const std::optional<float> &reached = report.reached[named.measure];
        const auto text = [&](std::optional<float> value) {
            return !value                           ? "none"
                   : named.measure == Measure::Peak ? formatFixed(*value, 1) + "%"
                                                    : formatFixed(*value, 3) + " s";
        };
        console.out << named.name << ": was " << text(report.before[named.measure])
                    << (asked ? ", asked " + text(asked) : "") << ", reached " << text(reached)
                    << (asked && !meets(reached, *asked) ? " (not met)\n" : "\n");
    }
    return ExitStatus::Done;
}

ExitStatus runBake(const BakeArguments &arguments, const Console &console)
{
    exportKindOf(pathFromUtf8(arguments.output));
    Document document = console.open(arguments.file, Pixels::Load).document;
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
    const Document document = console.open(arguments.file).document;
    if (document.fps != unlimitedFps && !arguments.from.empty())
        console.tell({{fromIgnored}});

    Progress unwatched;
    const Retiming retiming = retime(document, fps, unwatched, from);
    console.write(retiming.document, arguments.output);

    if (arguments.json) {
        console.out << jsonText(retimingJson(retiming));
        return ExitStatus::Done;
    }
    for (const Retiming::Outcome &outcome : retiming.groups) {
        console.out << printable(document.find(outcome.key)->group->label()) << ": error "
                    << formatFixed(outcome.unfitted, 3)
                    << (outcome.isRefitted ? ", refitted to " + formatFixed(outcome.error, 3)
                                           : ", left alone")
                    << '\n';
    }
    return ExitStatus::Done;
}

} // namespace furiko
