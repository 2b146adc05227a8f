#pragma once

#include <cstdint>

namespace furiko {

/// Hashes the bits of a number. The hash has no state, so the result is the same on every machine.
constexpr std::uint32_t scrambled(std::uint32_t bits)
{
    bits = (bits ^ (bits >> 16)) * 0x7FEB352DU;
    bits = (bits ^ (bits >> 15)) * 0x846CA68BU;
    return bits ^ (bits >> 16);
}

/// Returns smooth noise from about -1 to 1, with features a unit apart. The noise is 0 at whole coordinates.
float gradientNoise(float x, float y, float z, std::uint32_t seed);

} // namespace furiko
