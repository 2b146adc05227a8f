#pragma once

#include "furiko/live/sockets.h"

namespace furiko {

/// How to reach the VTube Studio on this computer.
struct VtsAccess {
    static constexpr int usualPort = 8001;
    static constexpr int usualBroadcastPort = 47779;

    std::optional<int> port; ///< By default the usual one, or else the one that it broadcasts.
    /// The token is the user's own. It never goes into a message for them.
    std::function<std::string()> loadToken;
    std::function<void(const std::string &)> storeToken;
    std::function<void()> onAsking; ///< VTube Studio now waits for the user to allow Furiko. It may be empty.
};

inline constexpr Message vtsBusy{
    Severity::Error, "vts-busy",
    FURIKO_TEXT("VTube Studio cannot change the model now; close any of its settings windows")};
inline constexpr Message vtsDenied{
    Severity::Error, "vts-denied",
    FURIKO_TEXT("access was denied in VTube Studio; connect again, and press Allow there")};

/// VTube Studio takes no other load for so long after one.
inline constexpr Milliseconds vtsCooldown{2100};

} // namespace furiko
