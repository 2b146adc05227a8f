#pragma once

#include "furiko/live/packets.h"
#include "furiko/live/vts_access.h"

#include <mutex>
#include <thread>

namespace furiko {

enum class TrackerSource { Vts, VtsPhone, OpenSeeFace, IFacialMocap, LiveLink, Vmc };

struct TrackerKind {
    std::string_view id;
    const char *title; ///< The title and the hint are FURIKO_TEXT.
    const char *hint;  ///< The hint says how to switch tracking on in the other program.
    int usualPort;
    bool isPhone;
};

/// The kinds are in the order of TrackerSource.
inline constexpr std::array<TrackerKind, 6> trackerKinds{{
    {"vts", FURIKO_TEXT("VTube Studio on this computer"),
     FURIKO_TEXT("In VTube Studio's settings, switch on “Allow Plugin API access”, and start the webcam."),
     VtsAccess::usualPort, false},
    {"vts-phone", FURIKO_TEXT("VTube Studio on an iPhone"),
     FURIKO_TEXT("In the app's settings, switch on “3rd Party PC Clients”."), 21412, true},
    {"openseeface", FURIKO_TEXT("OpenSeeFace"),
     FURIKO_TEXT("Run its facetracker on this computer, sending to this port."), 11573, false},
    {"ifacialmocap", FURIKO_TEXT("iFacialMocap"),
     FURIKO_TEXT("Open iFacialMocap or Facemotion3D on the phone, which shows its address."), 49983, true},
    {"livelink", FURIKO_TEXT("Live Link Face"),
     FURIKO_TEXT("Choose Live Link (ARKit), switch on head rotation, and add this computer as a target."),
     11111, true},
    {"vmc", FURIKO_TEXT("VMC"),
     FURIKO_TEXT("In a program on this computer, switch on its VMC sender, to 127.0.0.1 and this port."),
     39539, false},
}};

struct TrackerOptions {
    TrackerSource source = TrackerSource::Vts;
    std::string address = loopbackAddress; ///< Packets are taken only from this address of a phone.
    /// This is VTube Studio's port, here or on the phone. For any other source, it is the port to listen on.
    std::optional<int> port;
    VtsAccess vts;
};

/// Follows a face on its own thread, for as long as the tracker lives. It reconnects by itself, and keeps
/// only the latest face, so nothing that arrives can hold up its owner or take more memory.
class Tracker
{
public:
    enum class Phase {
        Connecting,
        Asking,  ///< The tracker waits for the user's click in VTube Studio.
        Waiting, ///< The tracker is ready, and no face has come yet.
        Tracking,
        FaceLost,
        Retrying, ///< The tracker is trying again after `failure`.
        Failed,   ///< The tracker has given up, as when the user has denied access.
    };

    struct State {
        Phase phase = Phase::Connecting;
        Face face; ///< This is the latest face.
        int port = 0;
        float packetsPerSecond = 0;
        std::uint64_t received = 0;
        std::uint64_t dropped = 0;
        std::optional<Diagnostic> failure;
    };

    /// `onFace` is called on the tracker's thread.
    explicit Tracker(TrackerOptions options, std::function<void(const Face &)> onFace = {});
    ~Tracker();

    State state() const;

private:
    using Clock = std::chrono::steady_clock;

    void run();
    void listen();
    void pollVts();
    void note(const Packet &packet);
    void setPhase(Phase phase, int port = 0, std::optional<Diagnostic> failure = {});
    bool hasSilence() const;

    const TrackerOptions m_options;
    const std::function<void(const Face &)> m_onFace;
    Progress m_stop;

    mutable std::mutex m_mutex;
    State m_state;
    Clock::time_point m_lastFace, m_lastPacket, m_countedFrom;
    int m_counted = 0;

    std::thread m_thread; ///< The thread is declared last, so that all other members exist when it starts.
};

} // namespace furiko
