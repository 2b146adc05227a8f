#pragma once

#include "furiko/physics/drive.h"

#include <array>

namespace furiko {

/// So many candidates go together. Several vectors of them hide the wait for each one's roots and divisions.
inline constexpr std::size_t tileWidth = 32;

/// One segment of each candidate of a tile.
struct alignas(64) TileLink {
    using Lanes = std::array<float, tileWidth>;

    Lanes length, mobility, delay, acceleration;
    Lanes x, y, speedX, speedY;
    Lanes heading, bend, earlierBend;
};

/// Plays the whole drive. `chain` starts with a root, and hangs straight and still. `bends` gets a row of
/// lanes for each segment of each frame.
void swingTile(const Drive &drive, std::span<TileLink> chain, float *bends);

} // namespace furiko
