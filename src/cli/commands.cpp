#include "commands.h"

#include "furiko/automation/export.h"
#include "furiko/automation/opening.h"
#include "furiko/automation/picture.h"
#include "furiko/automation/reports.h"
#include "furiko/automation/takes.h"
#include "furiko/automation/trace.h"
#include "furiko/core/text.h"
#include "furiko/document/takes.h"
#include "furiko/formats/group_json.h"
#include "furiko/formats/motion3.h"
#include "furiko/formats/physics_link.h"
#include "furiko/formats/png.h"

#include <nlohmann/json.hpp>
#include <ostream>

namespace furiko {

namespace {

constexpr Message takeMisused{Severity::Error, "usage",
                              FURIKO_TEXT("a motion3.json or a CSV needs --take, and physics takes none")};
constexpr Message intoMisused{
    Severity::Error, "usage",
    FURIKO_TEXT("a .cmo3 needs --into, the original project, and no other file takes that")};
constexpr Message badWind{Severity::Error, "usage",
                          FURIKO_TEXT("--wind takes two numbers, such as 0.3,0, but was given %1")};

void printDiagnostic(std::ostream &stream, const Diagnostic &diagnostic)
{
    stream << severityName(diagnostic.message.severity) << ": " << printable(describe(diagnostic)) << '\n';
}

Shared<Take> takeNamed(const Document &document, const std::string &name, const Console &console)
{
    Diagnostics notes;
    Shared<Take> take = resolveTake(document, name, notes);
    console.tell(notes);
    return take;
}

void printGroup(std::ostream &out, const GroupEntry &entry, const GroupStatus &status)
{
    constexpr std::array types{"position X", "position Y", "angle"};
    const Group &group = *entry.group;
    const auto inverted = [](const auto &wire) { return wire.reflect ? ", inverted\n" : "\n"; };

    out << printable(group.label()) << " (" << printable(group.id) << ", " << originName(entry.origin)
        << "): " << (status.isActive() ? "active" : "not active")
        << (status.issue ? "; " + printable(describe(*status.issue)) : "") << '\n';
    for (const Input &input : group.inputs) {
        out << "    input    " << printable(input.parameter) << ", " << types[static_cast<int>(input.type)]
            << ", " << formatNumber(input.weight) << '%' << inverted(input);
    }
    for (const Segment &segment : group.segments) {
        out << "    segment  length " << formatNumber(segment.length) << ", mobility "
            << formatNumber(segment.mobility) << ", delay " << formatNumber(segment.delay)
            << ", acceleration " << formatNumber(segment.acceleration) << '\n';
    }
    for (const Output &output : group.outputs) {
        out << "    output   " << printable(output.parameter) << ", segment " << output.vertex << ", scale "
            << formatNumber(output.scale) << ", " << formatNumber(output.weight) << '%' << inverted(output);
    }
}

void printDocument(std::ostream &out, const Document &document)
{
    const Status status(document);
    out << "Frame rate: " << (document.fps == unlimitedFps ? "unlimited" : formatNumber(document.fps))
        << '\n';
    if (document.model && !document.model->isOwned)
        out << "Model: " << printable(toUtf8(document.model->manifest)) << '\n';
    out << "Parameters: " << document.parameters->size() << ", with "
        << std::ranges::count_if(*document.parameters, &Parameter::guessed) << " guessed ranges\n"
        << "Groups: " << document.groupCount() << ", with " << status.activeCount() << " active\n";
    for (int i = 0; i < document.groupCount(); ++i) {
        out << "\n#" << i + 1 << ' ';
        printGroup(out, *document.groups[i], status[i]);
    }
}

Vec2 parseWind(const std::string &text)
{
    const auto part = [&](std::string_view digits) {
        const std::optional<double> number = parseNumber(digits);
        if (!number || !narrowed(*number))
            throw Error({badWind, {text}});
        return *narrowed(*number);
    };
    const std::size_t comma = text.find(',');
    return {part(text.substr(0, comma)), part(comma == std::string::npos ? "" : text.substr(comma + 1))};
}

} // namespace

std::string printable(std::string text)
{
    std::ranges::replace_if(text, [](unsigned char c) { return c < 0x20 || c == 0x7F; }, ' ');
    return text;
}

Opened Console::open(const std::string &file, Pixels pixels) const
{
    Progress unwatched;
    Opened opened = refusingDamage(openOrRig(pathFromUtf8(file), pixels, unwatched));
    tell(opened.notes);
    return opened;
}

void Console::write(const Document &document, const std::string &file, bool links) const
{
    const std::filesystem::path path = pathFromUtf8(file);
    const Export result = prepareExport(document, exportKindOf(path), path);
    const std::optional<MissingLink> &link = result.missingLink;
    // Worked out first, as a refusal must leave nothing written.
    const std::string manifest = link && links ? linkedManifest(*link) : "";

    writeExport(result, path);
    tell(result.notes);
    if (link && links)
        writeFile(link->manifest, manifest);
    else if (link)
        tell({link->warning});
}

void Console::tell(const Diagnostics &diagnostics) const
{
    for (const Diagnostic &diagnostic : diagnostics)
        printDiagnostic(err, diagnostic);
}

ExitStatus runInspect(const ReportArguments &arguments, const Console &console)
{
    const Document document = console.open(arguments.file).document;
    if (arguments.json)
        console.out << jsonText(inspectJson(document));
    else
        printDocument(console.out, document);
    return ExitStatus::Done;
}

ExitStatus runCheck(const CheckArguments &arguments, const Console &console)
{
    Progress unwatched;
    Opened opened = openOrRig(pathFromUtf8(arguments.file), Pixels::Load, unwatched);
    for (const std::string &name : arguments.takes)
        opened.document = addTake(opened.document, *takeNamed(opened.document, name, console));
    const std::vector<Finding> findings = findingsOf(opened);
    if (arguments.json) {
        console.out << jsonText(findingsJson(opened.document, findings));
    } else if (findings.empty()) {
        console.out << "No findings.\n";
    } else {
        for (const Finding &finding : findings)
            printDiagnostic(console.out, withGroupName(finding, opened.document));
    }
    const bool failed = !findings.empty() && findings.front().diagnostic.message.severity == Severity::Error;
    return failed ? ExitStatus::ErrorsFound : ExitStatus::Done;
}

ExitStatus runExport(const ExportArguments &arguments, const Console &console)
{
    const std::filesystem::path path = pathFromUtf8(arguments.output);
    if (nameEndsWith(path, ".cmo3") == arguments.into.empty())
        throw Error({intoMisused});
    if (!arguments.into.empty()) {
        const Export copy =
            prepareCmo3Copy(console.open(arguments.file).document, pathFromUtf8(arguments.into), path);
        writeExport(copy, path, Backups::KeepFirst); // It may be someone's only master.
        console.tell(copy.notes);
        return ExitStatus::Done;
    }

    const bool isCsv = nameEndsWith(path, ".csv");
    const bool bakes = isCsv || nameEndsWith(path, "motion3.json");
    if (bakes == arguments.take.empty() && (bakes || exportKindOf(path) != ExportKind::Project))
        throw Error({takeMisused});
    Document document = console.open(arguments.file).document;

    if (bakes) {
        const Shared<Take> take = takeNamed(document, arguments.take, console);
        writeFile(path, isCsv ? bakedCsv(document, take) : writeMotion3(bakedMotion(document, take)));
        return ExitStatus::Done;
    }
    if (!arguments.take.empty() && !findTake(document, arguments.take))
        document = addTake(document, *takeNamed(document, arguments.take, console));
    console.write(document, arguments.output, arguments.link);
    return ExitStatus::Done;
}

ExitStatus runPose(const PoseArguments &arguments, const Console &console)
{
    const Document document = console.open(arguments.file).document;
    const Model &model = modelOf(document, pathFromUtf8(arguments.file));
    console.out << jsonText(poseJson(model, poseFrom(*document.parameters, arguments.settings)));
    return ExitStatus::Done;
}

ExitStatus runRender(const RenderArguments &arguments, const Console &console)
{
    constexpr int usualSide = 2048;
    const std::filesystem::path path = pathFromUtf8(arguments.output);
    requireEnding(path, ".png");
    const Document document = console.open(arguments.file, Pixels::Load).document;
    const Model &model = modelOf(document, pathFromUtf8(arguments.file));
    const bool moves = !arguments.take.empty();
    const PictureSize size =
        PictureSize::from(arguments.size, model.rig->canvas, moves ? usualAnimationSide : usualSide);
    const std::vector<float> pose = poseFrom(*document.parameters, arguments.settings);
    Progress unwatched;
    writeFile(path,
              moves ? bakedApng(document, takeNamed(document, arguments.take, console), pose, size, unwatched)
                    : writePng(renderPicture(model, pose, size)));
    return ExitStatus::Done;
}

ExitStatus runTrace(const TraceArguments &arguments, const Console &console)
{
    const TraceOptions options{.stabilize = arguments.stabilize, .wind = parseWind(arguments.wind)};
    Document document = console.open(arguments.file).document;
    if (!arguments.parameters.empty())
        document.parameters = readParameterFile(pathFromUtf8(arguments.parameters));
    const std::filesystem::path input = pathFromUtf8(arguments.input);
    Diagnostics notes;
    const FrameTable frames =
        readFrameTable(readFile(input, FrameTable::sizeLimit), input, *document.parameters, notes);
    console.tell(notes);

    Trace trace(document, frames, options);
    console.out << "time";
    for (const std::string &column : trace.columns())
        console.out << ',' << csvCell(column);
    console.out << '\n';
    while (trace.advance()) {
        console.out << formatFixed(trace.time(), 6);
        for (int i = 0; i < std::ssize(trace.columns()); ++i)
            console.out << ',' << formatNumber(trace.value(i) + 0.0f); // Adding zero turns -0 into 0.
        console.out << '\n';
    }
    console.tell(trace.notes());
    return ExitStatus::Done;
}

} // namespace furiko
