#pragma once

#include "furiko/core/image.h"

#include <bit>

namespace furiko {

/// A pixel with 16 bits for each channel, so that one multiplication serves all four.
class WidePixel
{
public:
    explicit WidePixel(Rgba pixel)
    {
        const std::uint64_t bits = std::bit_cast<std::uint32_t>(pixel);
        m_lanes = (bits | bits << 24) & lowBytes;
    }

    Rgba narrowed() const { return std::bit_cast<Rgba>(static_cast<std::uint32_t>(m_lanes | m_lanes >> 24)); }

    /// `share` is in 256ths.
    friend WidePixel mix(WidePixel from, WidePixel to, unsigned share)
    {
        return WidePixel((from.m_lanes * (256 - share) + to.m_lanes * share + halves) >> 8 & lowBytes);
    }

    /// `share` is in 255ths.
    WidePixel scaled(unsigned share) const
    {
        const std::uint64_t product = m_lanes * share + halves;
        return WidePixel((product + (product >> 8 & lowBytes)) >> 8 & lowBytes);
    }

    /// Each channel stops at 255.
    friend WidePixel operator+(WidePixel a, WidePixel b)
    {
        const std::uint64_t sum = a.m_lanes + b.m_lanes;
        return WidePixel((sum | (sum >> 8 & lowBytes) * 0xFF) & lowBytes);
    }

private:
    static constexpr std::uint64_t lowBytes = 0x00FF'00FF'00FF'00FF;
    static constexpr std::uint64_t halves = 0x0080'0080'0080'0080;

    explicit WidePixel(std::uint64_t lanes)
        : m_lanes(lanes)
    {}

    std::uint64_t m_lanes;
};

/// The product of two 255ths.
inline std::uint8_t times(unsigned a, unsigned b)
{
    const unsigned product = a * b + 128;
    return static_cast<std::uint8_t>((product + (product >> 8)) >> 8);
}

} // namespace furiko
