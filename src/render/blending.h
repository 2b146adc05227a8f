#pragma once

#include "furiko/core/image.h"
#include "furiko/rig/rig.h"

#include <span>

namespace furiko {

/// Puts runs of pixels of one mesh or layer onto what is behind them.
class Blender
{
public:
    Blender(const Look &look, const Compositing &compositing);

    /// `source` is used up. `uncovered` is what the masks leave bare of each pixel, or null without masks.
    void blend(std::span<Rgba> source, const std::uint8_t *uncovered, Rgba *target) const;

private:
    void tint(std::span<Rgba> source) const;
    void fade(std::span<Rgba> source, const std::uint8_t *uncovered) const;

    const Compositing &m_compositing;
    std::uint8_t m_opacity;
    std::array<std::uint8_t, 3> m_multiply{};
    std::array<std::uint8_t, 3> m_screen{};
};

} // namespace furiko
