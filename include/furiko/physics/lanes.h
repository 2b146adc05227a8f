#pragma once

#include <array>

namespace furiko {

// These types lay chains out side by side, so that the engines can step them with SIMD.

/// Holds one segment, or the root, of each of `width` chains.
template <std::size_t width>
struct alignas(4 * width) LinkLanes {
    using Lanes = std::array<float, width>;

    Lanes length, mobility, delay, acceleration;
    Lanes x, y, speedX, speedY;
    Lanes heading, bend, earlierBend;
    Lanes wasLost; ///< A lane is 1 once its rod has had no direction.
};

/// Engine steps this many groups together, as one bundle.
inline constexpr std::size_t bundleWidth = 8;

using BundleLanes = LinkLanes<bundleWidth>::Lanes;

/// Holds one input of each group of a bundle.
struct alignas(4 * bundleWidth) FeedLanes {
    std::array<int, bundleWidth> parameter;
    BundleLanes minimum, middle, maximum;
    BundleLanes lowerSlope, centre, upperSlope;
    BundleLanes gain;
    BundleLanes feedsX, feedsY, feedsTilt; ///< One of these is 1, or none where a group has no such input.
};

/// Holds what the inputs do to each group of a bundle.
struct alignas(4 * bundleWidth) BundleDrive {
    BundleLanes tilt; ///< Radians.
    BundleLanes deadZone;
    BundleLanes gravityX, gravityY, airTurnCosine, airTurnSine; ///< These follow from the tilt.
    int firstFeed, endFeed;
};

/// Locates one segment of a bundle. The link before it is its parent.
struct BundleLink {
    int bundle;
    int link;
};

} // namespace furiko
