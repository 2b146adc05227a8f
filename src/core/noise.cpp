#include "furiko/core/noise.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace furiko {

float gradientNoise(float x, float y, float z, std::uint32_t seed)
{
    constexpr float far = 1e9f;
    std::array<std::uint32_t, 3> cell{};
    std::array<float, 3> offset{x, y, z};
    std::array<float, 3> fade{};
    for (int axis = 0; axis < 3; ++axis) {
        const float place = std::min(far, std::max(-far, offset[axis]));
        cell[axis] = static_cast<std::uint32_t>(static_cast<std::int32_t>(std::floor(place)));
        const float t = offset[axis] = place - std::floor(place);
        fade[axis] = t * t * t * (t * (6 * t - 15) + 10);
    }

    const std::uint32_t salt = scrambled(seed);
    float sum = 0;
    for (std::uint32_t corner = 0; corner < 8; ++corner) {
        const std::array step{corner & 1, corner >> 1 & 1, corner >> 2};
        const std::uint32_t bits =
            scrambled(salt + (cell[0] + step[0]) * 0x9E3779B1U + (cell[1] + step[1]) * 0x85EBCA77U
                      + (cell[2] + step[2]) * 0xC2B2AE3DU);
        float slope = 0;
        float weight = 1;
        for (int axis = 0; axis < 3; ++axis) {
            slope += (static_cast<float>(bits >> (10 * axis) & 1023) / 511.5f - 1)
                     * (offset[axis] - static_cast<float>(step[axis]));
            weight *= step[axis] == 1 ? fade[axis] : 1 - fade[axis];
        }
        sum += slope * weight;
    }
    return 1.5f * sum;
}

} // namespace furiko
