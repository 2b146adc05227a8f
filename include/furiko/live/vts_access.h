#pragma once

#include "furiko/live/sockets.h"

namespace furiko {

/// Describes how to reach the VTube Studio on this computer.
struct VtsAccess {
    static constexpr int usualPort = 8001;
    static constexpr int usualBroadcastPort = 47779;

    std::optional<int> port; ///< If this is empty, the usual port is tried, and then the broadcast one.
    /// The token is the user's secret, and never goes into a message that is shown.
    std::function<std::string()> loadToken;
    std::function<void(const std::string &)> storeToken;
    std::function<void()> onAsking; ///< If set, this is called when VTube Studio asks the user for access.
};

inline constexpr Message vtsBusy{
    Severity::Error, "vts-busy",
    FURIKO_TEXT("VTube Studio cannot change the model now; close any of its settings windows")};
inline constexpr Message vtsDenied{
    Severity::Error, "vts-denied",
    FURIKO_TEXT("access was denied in VTube Studio; connect again, and press Allow there")};

/// After loading a model, VTube Studio refuses another load for this long.
inline constexpr Milliseconds vtsCooldown{2100};

} // namespace furiko
