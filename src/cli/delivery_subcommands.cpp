#include "furiko/check/delivery.h"
#include "furiko/check/report.h"
#include "furiko/core/text.h"
#include "furiko/document/takes.h"
#include "furiko/rig/rig_rebase.h"
#include "subcommands.h"

#include <nlohmann/json.hpp>

#include "furiko/commands/check_commands.h"
#include "furiko/commands/take_commands.h"
#include "furiko/playback/document_scene.h"
#include <ostream>

namespace furiko {

namespace {

constexpr Message takeMisused{Severity::Error, "usage",
                              FURIKO_TEXT("a motion3.json or a CSV needs --take, and physics takes none")};
constexpr Message intoMisused{
    Severity::Error, "usage",
    FURIKO_TEXT(
        "only a .cmo3 takes --into, the original project, and it needs that unless FILE came from one")};
constexpr Message coreNeedsModel{Severity::Error, "usage",
                                 FURIKO_TEXT("--core needs a model, and this has none")};

Opened openFor(const TargetArguments &given, const std::string &file, Pixels pixels, const Console &console)
{
    Progress unwatched;
    const bool hasAllModes = given.coreVersion >= Delivery::coreOfMoc6;
    Opened opened = openOrRig(pathFromUtf8(file), pixels, unwatched,
                              hasAllModes ? BlendModes::Exact : BlendModes::Nearest, console.keep);
    for (const Diagnostic &note :
         opened.notes) { // What is checked or exported must be the model as it is now.
        if (note.message == bothChanged || note.message == stillBeingWritten || note.message == editsDoNotFit)
            throw Error({{Severity::Error, note.message.code, note.message.text},
                         note.arguments,
                         note.place,
                         note.reasons});
    }
    change(opened.document.delivery, [&](Delivery &delivery) {
        if (const auto known = std::ranges::find(deliveryTargetNames, given.target);
            known != deliveryTargetNames.end())
            delivery.target = static_cast<DeliveryTarget>(known - deliveryTargetNames.begin());
        delivery.coreVersion = given.coreVersion ? given.coreVersion : delivery.coreVersion;
    });
    return opened;
}

void printCauses(std::ostream &out, const CheckReport &report)
{
    constexpr std::size_t mostShown = 5;
    const std::vector<Cause> causes = causesOf(report.findings, report.document);
    if (causes.empty())
        out << "No findings.\n";
    for (const Cause &cause : causes) {
        printDiagnostic(out, cause.summary);
        for (std::size_t i = 0; cause.findings.size() > 1 && i < std::min(cause.findings.size(), mostShown);
             ++i)
            out << "    "
                << printable(describe(withGroupName(report.findings[cause.findings[i]], report.document)))
                << '\n';
        if (cause.findings.size() > mostShown)
            out << "    and " << cause.findings.size() - mostShown << " more, which --json lists\n";
    }
    if (const auto count = std::ranges::count(report.findings, true, &Finding::isIntended); count > 0)
        out << "Marked as intended, and not shown: " << count << '\n';
}

} // namespace

ExitStatus checkFile(const CheckArguments &arguments, const Console &console)
{
    Opened opened = openFor(arguments, arguments.file, Pixels::Load, console);
    Diagnostics notes;
    for (const std::string &name : arguments.takes)
        opened.document = orThrow(addTake(
            opened.document, *playedTake(opened.document, resolveTake(opened.document, name, notes))));
    console.tell(notes);

    const bool namesCore = !arguments.core.empty();
    if (namesCore && !opened.document.loadedModel())
        throw Error({coreNeedsModel, {}, {pathFromUtf8(arguments.file)}});
    Check check{.triesFixes = arguments.json, .opened = opened};
    if (namesCore)
        check.coreLibrary = pathFromUtf8(arguments.core);
    if (namesCore && !arguments.coreVersion) {
        const float version = OfficialCore(*check.coreLibrary).version();
        change(opened.document.delivery, [&](Delivery &delivery) { delivery.coreVersion = version; });
    }
    OpenDocument document(opened);
    const Outcome outcome = console.run(document, check, true);
    const auto &report = std::any_cast<const CheckReport &>(outcome.report);
    if (namesCore && !report.proof)
        throw Error(
            std::ranges::find(report.findings, "core-unusable", &Finding::code)->diagnostic.reasons.front());

    if (arguments.json) {
        Json json = resultOf(commandOf<Check>(), outcome, opened.document);
        for (Json &finding : json["findings"])
            finding.erase("finding"); // It only names the finding to other tools.
        console.out << jsonText(json);
    } else {
        printCauses(console.out, report);
    }
    return std::ranges::count(report.findings, Severity::Error, &Finding::severity) > 0
               ? ExitStatus::ErrorsFound
               : ExitStatus::Done;
}

ExitStatus exportFile(const ExportArguments &arguments, const Console &console)
{
    const std::filesystem::path path = pathFromUtf8(arguments.output);
    const bool isCopy = nameEndsWith(path, ".cmo3");
    if (!isCopy && !arguments.into.empty())
        throw Error({intoMisused});
    const bool bakes = nameEndsWith(path, ".csv") || nameEndsWith(path, "motion3.json");
    const ExportKind kind = bakes || isCopy ? ExportKind::Physics : exportKindOf(path);
    if (!isCopy && bakes == arguments.take.empty() && kind != ExportKind::Project)
        throw Error({takeMisused});

    // A whole model or a project takes a damaged physics file along as it is, so nothing is lost by going on.
    Opened opened =
        openFor(arguments, arguments.file, kind == ExportKind::Model ? Pixels::Load : Pixels::Skip, console);
    if (kind != ExportKind::Model && kind != ExportKind::Project)
        opened = refusingDamage(std::move(opened));
    Diagnostics notes = opened.notes;
    OpenDocument document(std::move(opened), pathFromUtf8(arguments.file));
    if (kind == ExportKind::Model) { // The export's own check says what these mean.
        for (const Finding &finding : checkWithoutPlaying(document.document()))
            std::erase_if(notes, [&](const Diagnostic &note) {
                return note.message == finding.diagnostic.message && finding.severity() != Severity::Notice;
            });
    }
    console.tell(notes);
    if (arguments.repairs)
        console.run(document, RepairFiles());

    if (isCopy) {
        if (arguments.into.empty() && document.files().masterOf(document.document()).empty())
            throw Error({intoMisused});
        console.write(document,
                      Export{path, arguments.into.empty() ? std::nullopt
                                                          : std::optional(pathFromUtf8(arguments.into))});
    } else if (bakes) {
        const TakeChoice take{arguments.take};
        console.write(document,
                      ExportTake{.take = take,
                                 .path = path,
                                 .tolerance = arguments.tolerance.value_or(usualBakePercent),
                                 .closesLoop = arguments.startsAtRest ? std::optional(false) : std::nullopt});
    } else {
        if (!arguments.take.empty() && !findTake(document.document(), arguments.take))
            console.run(document, KeepTake{{arguments.take}});
        console.write(document, Export{.path = path,
                                       .links = arguments.link,
                                       .included = arguments.included,
                                       .textureSize = arguments.textureSize});
    }
    return ExitStatus::Done;
}

} // namespace furiko
