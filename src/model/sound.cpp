#include "furiko/model/sound.h"

#include "furiko/core/lists.h"
#include "furiko/core/text.h"

#include <numeric>

namespace furiko {

std::span<const float> Sound::between(float from, float to) const
{
    const auto indexAt = [&](float time) {
        return static_cast<std::size_t>(
            std::clamp(double{time} * rate, 0.0, static_cast<double>(samples.size())));
    };
    return std::span(samples).subspan(indexAt(from), indexAt(std::max(from, to)) - indexAt(from));
}

std::vector<Vec2> mouthOpeningsOf(const Sound &sound, float fps)
{
    constexpr float halfWindow = 0.035f; // Seconds. A syllable lasts several times as long.
    constexpr float silence = 0.002f, pauseShare = 0.12f;
    std::vector<Vec2> points;
    for (int frame = 0; frame <= static_cast<int>(std::ceil(sound.seconds() * fps)); ++frame) {
        const float time = rounded(static_cast<float>(frame) / fps, 3);
        const std::span<const float> window = sound.between(time - halfWindow, time + halfWindow);
        const double energy = std::inner_product(window.begin(), window.end(), window.begin(), 0.0);
        points.push_back({time, static_cast<float>(
                                    std::sqrt(energy / (2 * halfWindow * static_cast<float>(sound.rate))))});
    }
    // One shout or click should not make all the rest look like a mumble.
    std::vector<float> heard = mapped(points, &Vec2::y);
    const float loudest = std::ranges::max(heard);
    std::erase_if(heard, [&](float loudness) { return loudness < loudest / 20; });
    std::ranges::sort(heard);
    const float loud = heard[heard.size() * 9 / 10], quiet = std::max(silence, pauseShare * loud);
    for (Vec2 &point : points)
        point.y = loud > quiet ? std::clamp((point.y - quiet) / (loud - quiet), 0.0f, 1.0f) : 0;
    points.front().y = points.back().y = 0;
    return points;
}

} // namespace furiko
