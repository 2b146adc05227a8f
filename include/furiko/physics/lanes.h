#pragma once

#include <array>

namespace furiko {

// How the engines lay chains out side by side, for SIMD.

/// One segment of each of some chains, or their roots.
template <std::size_t width>
struct alignas(4 * width) LinkLanes {
    using Lanes = std::array<float, width>;

    Lanes length, mobility, delay, acceleration;
    Lanes x, y, speedX, speedY;
    Lanes heading, bend, earlierBend;
    Lanes wasLost; ///< 1 once the rod has had no direction.
};

/// So many of Engine's groups go together.
inline constexpr std::size_t bundleWidth = 8;

/// What the inputs do to each group of a bundle.
struct alignas(8 * bundleWidth) BundleDrive {
    using Lanes = LinkLanes<bundleWidth>::Lanes;

    std::array<double, bundleWidth> tilt, airTurn; ///< Radians.
    Lanes pushX, pushY, deadZone;
    Lanes gravityX, gravityY, airTurnCosine, airTurnSine; ///< These follow from the angles.
};

/// Where one segment of a bundle is. The link before it is its parent.
struct BundleLink {
    int bundle;
    int link;
};

} // namespace furiko
