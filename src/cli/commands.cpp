#include "commands.h"

#include "furiko/automation/export.h"
#include "furiko/automation/reports.h"
#include "furiko/automation/trace.h"
#include "furiko/core/text.h"
#include "furiko/formats/group_json.h"

#include <nlohmann/json.hpp>

#include "furiko/automation/picture.h"
#include "furiko/formats/physics_link.h"
#include "furiko/formats/png.h"
#include <ostream>

namespace furiko {

namespace {

constexpr Message badWind{Severity::Error, "usage",
                          FURIKO_TEXT("--wind takes two numbers, such as 0.3,0, but was given %1")};

/// Names come from files, and must not steer the terminal.
std::string printable(std::string text)
{
    std::ranges::replace_if(text, [](unsigned char c) { return c < 0x20 || c == 0x7F; }, ' ');
    return text;
}

void printDiagnostic(std::ostream &stream, const Diagnostic &diagnostic)
{
    stream << severityName(diagnostic.message.severity) << ": " << printable(describe(diagnostic)) << '\n';
}

Document openDocument(const std::string &file, const Console &console, Pixels pixels = Pixels::Skip)
{
    Opened opened = openFile(pathFromUtf8(file), pixels);
    console.tell(opened.notes);
    return std::move(opened.document);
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
    if (document.model)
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

void Console::tell(const Diagnostics &diagnostics) const
{
    for (const Diagnostic &diagnostic : diagnostics)
        printDiagnostic(err, diagnostic);
}

ExitStatus runInspect(const ReportArguments &arguments, const Console &console)
{
    const Document document = openDocument(arguments.file, console);
    if (arguments.json)
        console.out << jsonText(inspectJson(document));
    else
        printDocument(console.out, document);
    return ExitStatus::Done;
}

ExitStatus runCheck(const ReportArguments &arguments, const Console &console)
{
    const Opened opened = openFile(pathFromUtf8(arguments.file));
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
    const ExportKind kind = exportKindOf(path);
    const Document document = openDocument(arguments.file, console);
    const Export result = prepareExport(document, kind, path);
    const std::optional<MissingLink> &link = result.missingLink;
    // Worked out first, as a refusal must leave nothing written.
    const std::string manifest = link && arguments.link ? linkedManifest(*link) : "";

    writeFile(path, result.bytes);
    console.tell(result.notes);
    if (link && arguments.link)
        writeFile(link->manifest, manifest);
    else if (link)
        console.tell({link->warning});
    return ExitStatus::Done;
}

ExitStatus runPose(const PoseArguments &arguments, const Console &console)
{
    const Document document = openDocument(arguments.file, console);
    const Model &model = modelOf(document, pathFromUtf8(arguments.file));
    console.out << jsonText(poseJson(model, poseFrom(*document.parameters, arguments.settings)));
    return ExitStatus::Done;
}

ExitStatus runRender(const RenderArguments &arguments, const Console &console)
{
    constexpr int usualSide = 2048;
    const std::filesystem::path path = pathFromUtf8(arguments.output);
    requireEnding(path, ".png");
    const Document document = openDocument(arguments.file, console, Pixels::Load);
    const Model &model = modelOf(document, pathFromUtf8(arguments.file));
    const PictureSize size = PictureSize::from(arguments.size, model.rig->canvas, usualSide);
    writeFile(path, writePng(renderPicture(model, poseFrom(*document.parameters, arguments.settings), size)));
    return ExitStatus::Done;
}

ExitStatus runTrace(const TraceArguments &arguments, const Console &console)
{
    const TraceOptions options{.stabilize = arguments.stabilize, .wind = parseWind(arguments.wind)};
    Document document = openDocument(arguments.file, console);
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
