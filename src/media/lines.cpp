#include "lines.h"

#include <cmath>

namespace furiko {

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
            const float distance = norm(point - nearestOnSegment(point, {}, way));
            const float cover = std::clamp(width / 2 + 0.5f - distance, 0.0f, 1.0f);
            Rgba &pixel = image.row(y)[x];
            for (const auto &[channel, shift] : {std::pair(&pixel.r, 16), {&pixel.g, 8}, {&pixel.b, 0}})
                *channel = static_cast<std::uint8_t>(std::lround(std::lerp(
                    static_cast<float>(*channel), static_cast<float>(color >> shift & 255), cover)));
        }
    }
}

} // namespace furiko
