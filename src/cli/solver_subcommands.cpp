#include "subcommands.h"

#include "furiko/core/text.h"
#include "furiko/formats/project/group_json.h"
#include "furiko/storage/export.h"
#include "furiko/tuning/measures.h"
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

double amountOf(const std::string &flag, const std::string &text, float least, float most)
{
    const std::optional<double> number = parseNumber(text);
    if (!number || *number < widened(least) || *number > widened(most))
        throw Error({badAmount, {flag, formatNumber(least), formatNumber(most), text}});
    return *number;
}

/// Runs a command on FILE, and writes OUT. A bad name for that is refused before the work, not after it.
Json solveAndWrite(OpenDocument &document, const char *command, const nlohmann::json &arguments,
                   const std::string &output, const Console &console)
{
    exportKindOf(pathFromUtf8(output));
    return console.editAndExport(document, command, arguments, output).result;
}

void printMeasure(std::ostream &out, const NamedMeasure &named, const Json &values)
{
    const auto text = [&](const Json &value) {
        return value.is_null()                  ? "none"
               : named.measure == Measure::Peak ? formatFixed(value, 1) + "%"
                                                : formatFixed(value, 3) + " s";
    };
    const Json &asked = values["asked"];
    const std::optional<float> reached =
        values["reached"].is_null() ? std::nullopt : std::optional(values["reached"].get<float>());
    out << named.name << ": was " << text(values["before"])
        << (asked.is_null() ? "" : ", asked " + text(asked)) << ", reached " << text(values["reached"])
        << (!asked.is_null() && !meets(reached, asked) ? " (not met)\n" : "\n");
}

} // namespace

ExitStatus tuneFile(const TuneArguments &arguments, const Console &console)
{
    nlohmann::json wishes{{"id", arguments.group}};
    const std::array texts{arguments.period, arguments.settle, arguments.lag, arguments.peak};
    for (std::size_t i = 0; i < texts.size(); ++i) {
        if (const NamedMeasure &named = namedMeasures[i]; !texts[i].empty())
            wishes[named.name] = amountOf(std::string("--") + named.name, texts[i], leastWish, named.most);
    }

    OpenDocument document = console.open(arguments.file);
    const Json report = solveAndWrite(document, "physics_tune", wishes, arguments.output, console);
    if (report["met"] == false)
        console.tell({{wishUnmet}});
    if (arguments.json) {
        console.out << jsonText(report);
        return ExitStatus::Done;
    }
    for (const NamedMeasure &named : std::span(namedMeasures).first(texts.size()))
        printMeasure(console.out, named, report[named.name]);
    return ExitStatus::Done;
}

ExitStatus bakeFile(const BakeArguments &arguments, const Console &console)
{
    OpenDocument document = console.open(arguments.file, Pixels::Load);
    const Json report =
        solveAndWrite(document, "simulation_bake", {{"id", arguments.simulation}}, arguments.output, console);
    if (arguments.json) {
        console.out << jsonText(report);
        return ExitStatus::Done;
    }
    for (const Json &bake : report["simulations"])
        console.out << printable(bake["id"]) << ": R² " << bake["r2"] << ", amplitude " << bake["amplitude"]
                    << ", lag " << bake["lag"] << " s, baked in " << bake["seconds"] << " s\n";
    return ExitStatus::Done;
}

ExitStatus retimeFile(const RetimeArguments &arguments, const Console &console)
{
    nlohmann::json rates{{"fps", amountOf("--fps", arguments.fps, leastRetimedFps, mostRetimedFps)},
                         {"rewire", arguments.rewire}};
    if (!arguments.from.empty())
        rates["from"] = amountOf("--from", arguments.from, leastRetimedFps, mostRetimedFps);
    OpenDocument document = console.open(arguments.file);
    if (document.document().fps != unlimitedFps && !arguments.from.empty())
        console.tell({{fromIgnored}});

    const Json report = solveAndWrite(document, "physics_retime", rates, arguments.output, console);
    if (arguments.json) {
        console.out << jsonText(report);
        return ExitStatus::Done;
    }
    const auto text = [](const Json &error) { return error.is_null() ? "none" : formatFixed(error, 3); };
    for (const Json &group : report["groups"]) {
        console.out << printable(group["name"]) << ": error " << text(group["error_unfitted"])
                    << (group["refitted"] == true ? ", refitted to " + text(group["error"]) : ", left alone")
                    << (group["rewired"] == true ? " with new wiring" : "") << '\n';
    }
    return ExitStatus::Done;
}

ExitStatus diffFiles(const DiffArguments &arguments, const Console &console)
{
    OpenDocument document = console.open(arguments.later.empty() ? arguments.file : arguments.later);
    nlohmann::json sides{{"a", {{"path", arguments.file}}}, {"b", nlohmann::json::object()}};
    for (const auto &[side, revision] : {std::pair("a", arguments.revisionA), {"b", arguments.revisionB}}) {
        if (!revision.empty())
            sides[side]["revision"] = revision;
    }
    const Outcome outcome = console.run(document, "diff", sides);
    if (arguments.json) {
        console.out << jsonText(outcome.result);
        return ExitStatus::Done;
    }
    for (const std::string &line : linesOf(*outcome.comparison, true))
        console.out << printable(line) << '\n';
    return ExitStatus::Done;
}

} // namespace furiko
