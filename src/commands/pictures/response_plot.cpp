#include "furiko/commands/pictures.h"

namespace furiko {

namespace {

void drawLine(Image &image, Vec2 from, Vec2 to, float width, std::uint32_t color)
{
    Box box;
    box.include(std::array{from, to});
    box = box.grown({width + 1, width + 1});
    const Vec2 way = to - from;
    for (int y = std::max(0, static_cast<int>(box.min.y));
         y < std::min(image.height, static_cast<int>(box.max.y) + 1); ++y) {
        for (int x = std::max(0, static_cast<int>(box.min.x));
             x < std::min(image.width, static_cast<int>(box.max.x) + 1); ++x) {
            const Vec2 point = Vec2{static_cast<float>(x) + 0.5f, static_cast<float>(y) + 0.5f} - from;
            const float distance =
                norm(point - way * std::clamp(dot(point, way) / std::max(dot(way, way), 1e-6f), 0.0f, 1.0f));
            const float cover = std::clamp(width / 2 + 0.5f - distance, 0.0f, 1.0f);
            Rgba &pixel = image.row(y)[x];
            for (const auto &[channel, shift] : {std::pair(&pixel.r, 16), {&pixel.g, 8}, {&pixel.b, 0}})
                *channel = static_cast<std::uint8_t>(std::lround(std::lerp(
                    static_cast<float>(*channel), static_cast<float>(color >> shift & 255), cover)));
        }
    }
}

} // namespace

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
