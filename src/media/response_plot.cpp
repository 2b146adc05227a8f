#include "furiko/media/pictures.h"
#include "lines.h"

namespace furiko {

Image plotResponse(const Response &response, PictureSize size)
{
    Image image(size.width, size.height, {255, 255, 255, 255});
    const Box plot =
        Box{{}, {static_cast<float>(size.width), static_cast<float>(size.height)}}.grown({-8, -8});
    const auto placeOf = [&](float seconds, float share) {
        return plot.at({seconds / Response::duration, 0.5f - std::min(1.0f, std::max(-1.0f, share)) / 2});
    };
    const auto drawCurve = [&](std::span<const float> values, const Parameter &range, float width,
                               std::uint32_t color) {
        const auto pointAt = [&](std::size_t frame) {
            return placeOf(static_cast<float>(frame) / Response::framesPerSecond,
                           (values[frame] - range.middle()) / range.halfRange());
        };
        for (std::size_t frame = 1; frame < values.size(); ++frame)
            drawLine(image, pointAt(frame - 1), pointAt(frame), width, color);
    };

    constexpr std::uint32_t gridColor = 0xDDDDDD;
    for (const float second : {0.0f, 1.0f, 2.0f, 3.0f})
        drawLine(image, placeOf(second, -1), placeOf(second, 1), 1, gridColor);
    for (const float share : {-1.0f, 0.0f, 1.0f})
        drawLine(image, placeOf(0, share), placeOf(Response::duration, share), 1, gridColor);
    drawCurve(response.strength, {}, 1.5f, 0x999999);
    for (std::size_t i = 0; i < response.outputs.size(); ++i)
        drawCurve(response.outputs[i].values, response.outputs[i].parameter, 2,
                  plotColors[i % plotColors.size()]);
    return image;
}

} // namespace furiko
