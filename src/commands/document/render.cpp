#include "furiko/commands/file_commands.h"

#include "furiko/formats/image/png.h"
#include "furiko/media/pictures.h"
#include "running/command_fields.h"
#include <iomanip>
#include <sstream>

namespace furiko {
namespace {

// Agents pay for each pixel that they look at.
constexpr int largestPicture = 2048;
constexpr int usualPictureSide = 768;
constexpr PictureSize usualPlotSize{720, 360};

} // namespace

static void listFields(FieldList &fields, Render::Curve &curve)
{
    fields("parameter", curve.parameter);
    fields.computed<std::string>("color", [&] {
        return (std::ostringstream() << '#' << std::hex << std::setw(6) << std::setfill('0') << curve.color)
            .str();
    });
    fields.computed<float>("peak_percent", [&] { return measuredJson(curve.peakPercent); });
}

void Render::define(CommandFields &fields)
{
    const auto listReport = [](FieldList &result, Report &report) {
        result.computed<float>("seconds",
                               [&] { return report.curves ? toJson(Response::duration) : Json(); });
        result("curves", report.curves);
        result("width*", report.size.width);
        result("height*", report.size.height);
    };
    fields.declare(this, "render", FURIKO_TEXT("Render"), Reads | Slow,
                   "A picture of the model in a pose, without physics; or, given a group, of its response to "
                   "its test motion, with a line at each second.",
                   listReport);
    fields.group(group, "id");
    fields("set", pose, "For the model: values by parameter id. Others are at their defaults");
    fields("width", width, "Pixels").within(32, largestPicture);
    fields("height", height, "Pixels").within(32, largestPicture);
}

Result<Change> Render::run(const Call &call, Report &report) const
{
    const Document &document = call.document;
    const PictureSize usual =
        group ? usualPlotSize
              : PictureSize::from(size, modelOf(document).rig->canvas, longerSide.value_or(usualPictureSide));
    const PictureSize wanted{width.value_or(usual.width), height.value_or(usual.height)};
    report.size = {wanted.width, wanted.height};
    if (!group) {
        std::vector<float> values = document.parameters->defaultPose();
        for (const auto &[id, value] :
             pose) // Posing holds each to its range, or wraps it around if it repeats.
            values[parameterIndex(document, id, "set")] = value;
        report.png = writePng(renderPicture(modelOf(document), values, wanted));
        return {};
    }
    const Response response = measureResponse(document, Status(document), *group);
    report.png = writePng(plotResponse(response, wanted));
    for (std::vector<Curve> &curves = report.curves.emplace();
         const OutputResponse &output : response.outputs)
        curves.push_back(
            {output.parameter.id, plotColors[curves.size() % plotColors.size()], output.peakPercent});
    return {};
}

} // namespace furiko
