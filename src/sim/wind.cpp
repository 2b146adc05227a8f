#include "furiko/sim/wind.h"

#include "furiko/core/noise.h"

namespace furiko {

Vec2 windAt(const Wind &wind, Vec2 place, float time)
{
    Vec2 gust;
    float frequency = 1;
    float strength = 1;
    float total = 0;
    for (int octave = 0; octave < wind.octaves; ++octave) {
        const Vec2 at = place * (frequency / wind.size);
        const auto noise = [&](std::uint32_t axis) {
            return gradientNoise(at.x, at.y, time * wind.rate * frequency,
                                 (static_cast<std::uint32_t>(wind.seed) * Wind::mostOctaves + octave) * 2
                                     + axis);
        };
        gust += Vec2{noise(0), noise(1) / 2} * strength;
        total += strength;
        frequency *= wind.lacunarity;
        strength *= wind.persistence;
    }
    return turned(Vec2{1, 0} + gust * (2 * wind.gusts / total), radians(wind.direction)) * wind.speed;
}

} // namespace furiko
