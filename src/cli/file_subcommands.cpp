#include "subcommands.h"

#include "furiko/cli/trace.h"
#include "furiko/core/text.h"
#include "furiko/document/model_edits.h"
#include "furiko/formats/image/png.h"
#include "furiko/formats/project/fields.h"
#include "furiko/media/baked_takes.h"
#include "furiko/media/pictures.h"
#include "furiko/storage/export.h"

#include "furiko/commands/take_commands.h"
#include "furiko/media/video.h"
#include "furiko/rig/poser.h"
#include <nlohmann/json.hpp>
#include <ostream>

namespace furiko {

namespace {

constexpr Message badWind{Severity::Error, "usage",
                          FURIKO_TEXT("--wind takes two numbers, such as 0.3,0, but was given %1")};

constexpr Message badFraming{Severity::Error, "usage",
                             FURIKO_TEXT("--framing takes canvas, figure or four numbers, but was given %1")};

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

const Model &modelIn(const Document &document, const std::string &file)
{
    if (!document.loadedModel())
        throw Error({needsModel, {}, {pathFromUtf8(file)}});
    return *document.loadedModel();
}

template <std::size_t count>
std::array<float, count> parseNumbers(const std::string &text, const Message &complaint)
{
    std::array<float, count> numbers{};
    for (std::size_t i = 0, at = 0; i < count; ++i) {
        const std::size_t end = i + 1 < count ? text.find(',', at) : text.size();
        const std::optional<double> number =
            end == std::string::npos ? std::nullopt : parseNumber(text.substr(at, end - at));
        if (!number || !narrowed(*number))
            throw Error({complaint, {text}});
        numbers[i] = *narrowed(*number);
        at = end + 1;
    }
    return numbers;
}

/// JSON has no infinity, which a damaged rig can still overflow to.
Json finiteJson(float value)
{
    return toJson(std::isfinite(value) ? value + 0.0f : 0); // Adding zero turns -0 into 0.
}

Json stateJson(const char *key, const std::string &id, const DrawList::State &state)
{
    const auto color = [](const Rgb &rgb) {
        return Json{finiteJson(rgb[0]), finiteJson(rgb[1]), finiteJson(rgb[2])};
    };
    Json json{{key, id}, {"opacity", finiteJson(state.look.opacity)}, {"render_order", state.renderOrder}};
    if (state.on) {
        json["multiply"] = color(state.look.multiply);
        json["screen"] = color(state.look.screen);
    } else {
        json["off"] = true;
    }
    return json;
}

/// Describes the meshes and offscreens as Cubism Core reports them, with +y up. Every part is at full
/// opacity, unless `hidesParts` asks for the opacities in the moc3.
Json poseJson(const Model &model, std::span<const float> pose, bool hidesParts)
{
    const Rig &rig = *model.rig;
    Poser poser(model.rig);
    const DrawList &list = poser.pose(pose, std::vector<float>(hidesParts ? 0 : rig.parts.size(), 1));

    Json drawables = Json::array();
    for (int i = 0; i < std::ssize(rig.meshes); ++i) {
        drawables.push_back(stateJson("id", rig.meshes[i]->id, list.meshes[i]));
        Json &vertices = drawables.back()["vertices"] = Json::array();
        for (const Vec2 vertex : list.meshes[i].on ? list.verticesOf(i) : std::span<const Vec2>()) {
            vertices.push_back(finiteJson(vertex.x));
            vertices.push_back(finiteJson(-vertex.y));
        }
    }
    Json offscreens = Json::array();
    for (int i = 0; i < std::ssize(rig.parts); ++i) {
        if (rig.parts[i]->offscreen)
            offscreens.push_back(stateJson("part", rig.parts[i]->id, list.layers[i]));
    }
    return {{"drawables", std::move(drawables)}, {"offscreens", std::move(offscreens)}};
}

} // namespace

ExitStatus inspectFile(const ReportArguments &arguments, const Console &console)
{
    OpenDocument document = console.open(arguments.file);
    if (arguments.json)
        console.printJson(commandOf<Inspect>(), console.run(document, Inspect()), document.document());
    else
        printDocument(console.out, document.document());
    return ExitStatus::Done;
}

ExitStatus poseFile(const PoseArguments &arguments, const Console &console)
{
    const Document document = console.open(arguments.file).document();
    const Model &model = modelIn(document, arguments.file);
    console.out << jsonText(
        poseJson(model, poseFrom(*document.parameters, arguments.settings), arguments.hidesParts));
    return ExitStatus::Done;
}

ExitStatus renderFile(const RenderArguments &arguments, const Console &console)
{
    constexpr int usualSide = 2048;
    const std::filesystem::path path = pathFromUtf8(arguments.output);
    if (arguments.take.empty())
        requireEnding(path, ".png");
    OpenDocument document = console.open(arguments.file, Pixels::Load);
    modelIn(document.document(), arguments.file);
    const ParameterTable &table = *document.document().parameters;
    const NamedValues pose = namedPose(table, poseFrom(table, arguments.settings));
    if (arguments.take.empty()) {
        const Outcome outcome =
            console.run(document, Render{.pose = pose, .size = arguments.size, .longerSide = usualSide});
        console.writePicture(path, std::any_cast<Render::Report>(outcome.report).png);
    } else {
        ExportTake video{.path = path,
                         .size = arguments.size,
                         .pose = pose,
                         .fps = arguments.fps,
                         .background = arguments.background,
                         .laps = arguments.laps};
        video.take.name = arguments.take;
        videoFormatOf(path); // A table or a motion is for the subcommand export.
        if (arguments.framing == "figure")
            video.framing = ExportTake::Figure;
        else if (!arguments.framing.empty() && arguments.framing != "canvas")
            video.frame = parseNumbers<4>(arguments.framing, badFraming);
        console.write(document, video);
    }
    return ExitStatus::Done;
}

ExitStatus traceFile(const TraceArguments &arguments, const Console &console)
{
    const auto [x, y] = parseNumbers<2>(arguments.wind, badWind);
    const TraceOptions options{.stabilize = arguments.stabilize, .wind = {x, y}};
    Document document = console.open(arguments.file).document();
    if (const std::filesystem::path ranges = pathFromUtf8(arguments.parameters); !ranges.empty())
        document.parameters = readParameterFile(readFile(ranges, parameterFileSizeLimit), ranges);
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
