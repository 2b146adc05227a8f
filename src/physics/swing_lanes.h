#pragma once

#include "furiko/physics/drive.h"
#include "furiko/physics/lanes.h"

namespace furiko {

// Both engines share this SIMD step. It gives the same bits on every instruction set.

inline constexpr float straightDown = pi / 2;

/// A tile steps this many candidates. Using several vectors hides the latency of square roots and divisions.
inline constexpr std::size_t tileWidth = 32;
using TileLink = LinkLanes<tileWidth>;

/// Plays the whole drive. `chain` must start with a root, and hang straight and still. `bends` receives a row
/// of lanes for each segment of each frame.
void swingTile(const Drive &drive, std::span<TileLink> chain, float *bends);

struct Bundles {
    const float *pose;
    const FeedLanes *feeds;
    BundleDrive *drives;
    LinkLanes<bundleWidth> *links;
    std::span<const BundleLink> roots, segments; ///< These links are to be moved, parents first.
    Vec2 wind;
};

/// Reads the inputs from the pose and takes one step, or puts the chains at rest if `seconds` is empty.
void swingBundles(const Bundles &bundles, std::optional<float> seconds);

} // namespace furiko
