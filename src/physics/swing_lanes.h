#pragma once

#include "furiko/physics/drive.h"
#include "furiko/physics/lanes.h"

namespace furiko {

// The one step of both engines, in SIMD lanes. It gives the same bits on every instruction set.

inline constexpr float straightDown = pi / 2;

/// So many candidates go together. Several vectors of them hide the wait for each one's roots and divisions.
inline constexpr std::size_t tileWidth = 32;
using TileLink = LinkLanes<tileWidth>;

/// Plays the whole drive. `chain` starts with a root, and hangs straight and still. `bends` gets a row of
/// lanes for each segment of each frame.
void swingTile(const Drive &drive, std::span<TileLink> chain, float *bends);

struct Bundles {
    BundleDrive *drives;
    LinkLanes<bundleWidth> *links;
    std::span<const BundleLink> roots, segments; ///< Those to be moved, parents first.
    Vec2 wind;
};

/// Takes one step, or with no time puts the chains at rest.
void swingBundles(const Bundles &bundles, std::optional<float> seconds);

} // namespace furiko
