#pragma once

#include <cstdint>

namespace furiko {

/// Scatters the bits of a number. It has no state, so it gives the same on every machine.
constexpr std::uint32_t scrambled(std::uint32_t bits)
{
    bits = (bits ^ (bits >> 16)) * 0x7FEB352DU;
    bits = (bits ^ (bits >> 15)) * 0x846CA68BU;
    return bits ^ (bits >> 16);
}

/// Smooth noise from about -1 to 1, with features a unit apart. It is 0 at whole coordinates.
float gradientNoise(float x, float y, float z, std::uint32_t seed);

} // namespace furiko
