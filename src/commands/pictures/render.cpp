#include "arguments/arguments.h"
#include "furiko/formats/image/png.h"
#include "furiko/media/pictures.h"

#include <iomanip>
#include <sstream>

namespace furiko {

namespace {

// Agents pay for each pixel that they look at.
constexpr int largestPicture = 2048;
constexpr int usualPictureSide = 768;
constexpr PictureSize usualPlotSize{720, 360};

Result<Outcome> runRender(const Call &call)
{
    const JsonNode &arguments = call.arguments;
    const Document &document = call.document;
    const auto sizeOr = [&](PictureSize usual) {
        return PictureSize{static_cast<int>(arguments.floatOr("width", static_cast<float>(usual.width))),
                           static_cast<int>(arguments.floatOr("height", static_cast<float>(usual.height)))};
    };
    Outcome outcome;
    Image image;
    if (arguments.find("id")) {
        const Response response = measureResponse(document, Status(document), groupArgument(call));
        image = plotResponse(response, sizeOr(usualPlotSize));
        outcome.result = {{"seconds", toJson(Response::duration)}, {"curves", Json::array()}};
        for (std::size_t i = 0; i < response.outputs.size(); ++i) {
            std::ostringstream color;
            color << '#' << std::hex << std::setw(6) << std::setfill('0')
                  << plotColors[i % plotColors.size()];
            outcome.result["curves"].push_back(
                {{"parameter", response.outputs[i].parameter.id},
                 {"color", color.str()},
                 {"peak_percent", measuredJson(response.outputs[i].peakPercent)}});
        }
    } else {
        const Model &model = modelOf(document);
        image = renderPicture(model, poseArgument(call, "set"),
                              sizeOr(PictureSize::from({}, model.rig->canvas, usualPictureSide)));
    }
    outcome.result.update({{"width", image.width}, {"height", image.height}});
    outcome.png = writePng(image);
    return outcome;
}

} // namespace

Command renderCommand()
{
    return {.name = "render",
            .label = FURIKO_TEXT("Render"),
            .description = "A picture of the model in a pose, without physics; or, given a group, of its "
                           "response to its test motion, with a line at each second.",
            .effect = Command::Reads,
            .pace = Command::Slow,
            .inputSchema = object({{"id", groupIdSchema()},
                                   {"set", poseSchema("For the model")},
                                   {"width", whole("Pixels", 32, largestPicture)},
                                   {"height", whole("Pixels", 32, largestPicture)}}),
            .outputSchema =
                result({{"width*", whole()}, {"height*", whole()}, {"curves", list({}, result())}}),
            .run = runRender};
}

} // namespace furiko
