#include "subcommands.h"

#include "furiko/core/text.h"
#include "furiko/formats/project/fields.h"
#include "furiko/storage/export.h"
#include "furiko/tuning/measures.h"
#include "furiko/tuning/retime.h"

#include "furiko/commands/compare_commands.h"
#include "furiko/commands/generator_commands.h"
#include "furiko/commands/tuning_commands.h"
#include "furiko/commands/unheld_edits.h"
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

/// Runs a command, writes OUT, and prints the result if JSON is wanted. A bad name is refused before the
/// work.
template <typename C>
ReportOf<C> solveAndWrite(OpenDocument &document, const C &command, const auto &arguments,
                          const Console &console)
{
    heldKindOf(pathFromUtf8(arguments.output));
    const Document before = document.document();
    const Outcome outcome = console.run(document, command);
    console.exportEdit(document, before, arguments.output);
    if (arguments.json)
        console.printJson(commandOf<C>(), outcome, before);
    return std::any_cast<ReportOf<C>>(outcome.report);
}

void printMeasure(std::ostream &out, const NamedMeasure &named, const TuneFeel::Figures &figures)
{
    const auto text = [&](std::optional<float> value) {
        return !value                           ? "none"
               : named.measure == Measure::Peak ? formatFixed(*value, 1) + "%"
                                                : formatFixed(*value, 3) + " s";
    };
    const auto &[before, asked, reached] = figures;
    out << named.name << ": was " << text(before) << (asked ? ", asked " + text(asked) : "") << ", reached "
        << text(reached) << (asked && !meets(reached, *asked) ? " (not met)\n" : "\n");
}

} // namespace

ExitStatus tuneFile(const TuneArguments &arguments, const Console &console)
{
    Feel wish;
    const std::array texts{arguments.period, arguments.settle, arguments.lag, arguments.peak};
    for (std::size_t i = 0; i < texts.size(); ++i) {
        if (const NamedMeasure &named = namedMeasures[i]; !texts[i].empty())
            wish[named.measure] = amountOf(std::string("--") + named.name, texts[i], leastWish, named.most);
    }
    OpenDocument document = console.open(arguments.file);
    const TuneFeel::Report report = solveAndWrite(
        document, TuneFeel{groupNamed(document.document(), arguments.group), wish}, arguments, console);
    if (!report.isMet)
        console.tell({{wishUnmet}});
    for (std::size_t i = 0; i < texts.size() && !arguments.json; ++i)
        printMeasure(console.out, namedMeasures[i], report.figures[i]);
    return ExitStatus::Done;
}

ExitStatus bakeFile(const BakeArguments &arguments, const Console &console)
{
    OpenDocument document = console.open(arguments.file, Pixels::Load);
    for (const auto &[bake, seconds] :
         solveAndWrite(document, BakePieces{arguments.simulation}, arguments, console)) {
        if (!arguments.json)
            console.out << printable(bake.piece) << ": R² " << toJson(bake.r2) << ", amplitude "
                        << toJson(bake.amplitude) << ", lag " << toJson(bake.lag) << " s, baked in "
                        << toJson(rounded(seconds, 3)) << " s\n";
    }
    return ExitStatus::Done;
}

ExitStatus retimeFile(const RetimeArguments &arguments, const Console &console)
{
    Retime wish{.fps = amountOf("--fps", arguments.fps, leastRetimedFps, mostRetimedFps),
                .rewires = arguments.rewire};
    if (!arguments.from.empty())
        wish.from = amountOf("--from", arguments.from, leastRetimedFps, mostRetimedFps);
    OpenDocument document = console.open(arguments.file);
    if (document.document().fps != unlimitedFps && !arguments.from.empty())
        console.tell({{fromIgnored}});

    const auto text = [](float error) { return std::isfinite(error) ? formatFixed(error, 3) : "none"; };
    for (const Retiming::Outcome &group : solveAndWrite(document, wish, arguments, console)) {
        if (!arguments.json)
            console.out << printable(document.document().find(group.key)->group->label()) << ": error "
                        << text(group.unfitted)
                        << (group.isRefitted ? ", refitted to " + text(group.error) : ", left alone")
                        << (group.isRewired ? " with new wiring" : "") << " (gentle " << text(group.errors[0])
                        << ", wild " << text(group.errors[1]) << ")\n";
    }
    return ExitStatus::Done;
}

ExitStatus diffFiles(const DiffArguments &arguments, const Console &console)
{
    const auto ifGiven = [](const std::string &name) {
        return name.empty() ? std::nullopt : std::optional(name);
    };
    OpenDocument document = console.open(arguments.later.empty() ? arguments.file : arguments.later);
    const Outcome outcome = console.run(
        document, Compare{ComparedSide{pathFromUtf8(arguments.file), ifGiven(arguments.revisionA)},
                          ComparedSide{.revision = ifGiven(arguments.revisionB)}});
    if (arguments.json) {
        console.printJson(commandOf<Compare>(), outcome, document.document());
        return ExitStatus::Done;
    }
    for (const std::string &line : linesOf(std::any_cast<Compare::Report>(outcome.report).comparison))
        console.out << printable(line) << '\n';
    return ExitStatus::Done;
}

} // namespace furiko
