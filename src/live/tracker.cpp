#include "furiko/live/tracker.h"

#include "furiko/live/vts_client.h"
#include <ranges>

namespace furiko {
namespace {

using namespace std::chrono_literals;

constexpr Message notAPhone{
    Severity::Error, "usage",
    FURIKO_TEXT("this source is taken only from this computer, so it has no other address")};

constexpr Milliseconds lostAfter = 500ms;
constexpr Milliseconds retryInterval = 1s;
constexpr Milliseconds greetingInterval = 1s;
constexpr Milliseconds pollInterval = 18ms; // VTube Studio asks for under 60 a second.
// A burst of packets is read together, which saves a wake-up for each and bounds what a flood costs.
constexpr Milliseconds gatheringTime = 8ms;
constexpr std::size_t mostGathered = 256;
constexpr float floodRate = 300; // Packets a second. No camera is so fast.

constexpr std::string_view iFacialMocapGreeting = "iFacialMocap_sahuasouryya9218sauhuiayeta91555dy3719";
constexpr std::string_view facemotionGreeting = "FACEMOTION3D_OtherStreaming";
constexpr int facemotionPort = 49993;

void askVtsPhone(UdpSocket &socket, const std::string &address, int port)
{
    const nlohmann::json request{{"messageType", "iOSTrackingDataRequest"},
                                 {"time", 3},
                                 {"sentBy", "Furiko"},
                                 {"ports", {socket.port()}}};
    socket.send(request.dump(), address, port);
}

/// Returns the waiting packets, after a short wait. One that is too large or not from `sender` is left empty.
std::vector<std::string> receiveBatch(UdpSocket &socket, const std::string &sender)
{
    std::vector<std::string> packets;
    for (std::size_t count = 0; count < mostGathered; ++count) {
        const std::optional<UdpSocket::Datagram> datagram = socket.receive(count == 0 ? 20ms : 0ms);
        if (!datagram)
            break;
        const bool isWanted =
            datagram->bytes.size() <= packetSizeLimit && (sender.empty() || datagram->sender == sender);
        if (datagram->bytes != iFacialMocapGreeting) // On one computer, Furiko hears its own greeting.
            packets.emplace_back(isWanted ? datagram->bytes : "");
    }
    return packets;
}

Packet readPacket(TrackerSource source, VmcReader &vmc, std::string_view bytes)
{
    switch (source) {
    case TrackerSource::VtsPhone:
        return readVtsPhone(bytes);
    case TrackerSource::OpenSeeFace:
        return readOpenSeeFace(bytes);
    case TrackerSource::IFacialMocap:
        return readIFacialMocap(bytes);
    case TrackerSource::LiveLink:
        return readLiveLink(bytes);
    default:
        return vmc.read(bytes);
    }
}

} // namespace

Tracker::Tracker(TrackerOptions options, std::function<void(const Face &)> onFace)
    : m_options(std::move(options))
    , m_onFace(std::move(onFace))
    , m_thread(&Tracker::run, this)
{}

Tracker::~Tracker()
{
    m_stop.cancel();
    m_thread.join();
}

Tracker::State Tracker::state() const
{
    const std::scoped_lock lock(m_mutex);
    State state = m_state;
    if (state.phase == Phase::Tracking && Clock::now() - m_lastFace > lostAfter)
        state.phase = Phase::FaceLost;
    if (Clock::now() - m_lastPacket > 2 * lostAfter)
        state.packetsPerSecond = 0;
    return state;
}

bool Tracker::hasSilence() const
{
    const std::scoped_lock lock(m_mutex);
    return Clock::now() - m_lastPacket > lostAfter;
}

void Tracker::setPhase(Phase phase, int port, std::optional<Diagnostic> failure)
{
    const std::scoped_lock lock(m_mutex);
    std::tie(m_state.phase, m_state.port, m_state.failure) = std::tuple(phase, port, std::move(failure));
}

void Tracker::note(const Packet &packet)
{
    {
        const std::scoped_lock lock(m_mutex);
        if (packet.kind == Packet::Malformed) {
            ++m_state.dropped;
            return;
        }
        ++m_state.received;
        ++m_counted;
        m_lastPacket = Clock::now();
        if (const std::chrono::duration<float> counted = m_lastPacket - m_countedFrom; counted >= 1s) {
            m_state.packetsPerSecond = static_cast<float>(std::exchange(m_counted, 0)) / counted.count();
            m_countedFrom = m_lastPacket;
        }
        if (packet.kind == Packet::FaceFound)
            std::tie(m_state.phase, m_state.face, m_lastFace) =
                std::tuple(Phase::Tracking, packet.face, m_lastPacket);
        else if (packet.kind == Packet::FaceLost)
            m_state.phase = Phase::FaceLost;
    }
    if (packet.kind == Packet::FaceFound && m_onFace)
        m_onFace(packet.face);
}

void Tracker::run()
{
    for (Milliseconds wait = 0ms; !m_stop.isCancelled(); wait = retryInterval) {
        try {
            pause(wait, m_stop);
            m_options.source == TrackerSource::Vts ? pollVts() : listen();
        } catch (...) {
            const Diagnostic failure = diagnosticOf(std::current_exception());
            // To ask again and again would be to nag.
            const bool isFinal = failure.message == vtsDenied || failure.message == notAPhone;
            setPhase(isFinal ? Phase::Failed : Phase::Retrying, 0, failure);
            if (isFinal)
                return;
        }
    }
}

void Tracker::listen()
{
    const TrackerSource source = m_options.source;
    const TrackerKind &kind = trackerKinds[static_cast<int>(source)];
    const std::string address = resolveHost(m_options.address);
    if (!kind.isPhone && !isLoopback(address))
        throw Error({notAPhone});
    const int port = m_options.port.value_or(kind.usualPort);
    UdpSocket socket(source == TrackerSource::VtsPhone ? 0 : port,
                     isLoopback(address) ? UdpSocket::Reach::ThisComputer : UdpSocket::Reach::Network);
    setPhase(Phase::Waiting, socket.port());

    VmcReader vmc;
    HeadOrigin origin;
    for (Clock::time_point greeted; !m_stop.isCancelled();) {
        if (Clock::now() - greeted >= greetingInterval) {
            greeted = Clock::now();
            if (source == TrackerSource::VtsPhone)
                askVtsPhone(socket, address, port);
            if (source == TrackerSource::IFacialMocap && hasSilence()) {
                socket.send(iFacialMocapGreeting, address, socket.port());
                if (port == kind.usualPort)
                    socket.send(facemotionGreeting, address, facemotionPort);
            }
        }
        const std::vector<std::string> packets = receiveBatch(socket, kind.isPhone ? address : "");
        // A phone's packet holds a whole face and is slow to read, so in a flood only the latest is read.
        const bool isFlooded = kind.isPhone && state().packetsPerSecond > floodRate;
        if (isFlooded) {
            bool hasFace = false;
            for (const std::string &bytes : packets | std::views::reverse) {
                const Packet packet = hasFace ? Packet{Packet::Partial} : readPacket(source, vmc, bytes);
                hasFace |= packet.kind != Packet::Malformed;
                note(origin.placed(packet));
            }
        } else {
            for (const std::string &bytes : packets)
                note(origin.placed(readPacket(source, vmc, bytes)));
        }
        if (!packets.empty())
            std::this_thread::sleep_for(isFlooded ? 2 * gatheringTime : gatheringTime);
    }
}

void Tracker::pollVts()
{
    if (!isLoopback(resolveHost(m_options.address)))
        throw Error({notAPhone});
    VtsAccess access = m_options.vts;
    access.port = m_options.port;
    access.onAsking = [this] { setPhase(Phase::Asking); };
    VtsClient client(std::move(access), m_stop);
    setPhase(Phase::Waiting, client.port());
    // A real face never keeps quite still, so only then is it worth asking whether there is one.
    // Custom inputs do not count, as the mouse and the microphone move them without a face.
    Face previous;
    for (Clock::time_point moved = Clock::now();; pause(pollInterval, m_stop)) {
        const Face face = client.trackedFace();
        if (std::exchange(previous, face).values != face.values)
            moved = Clock::now();
        note({Clock::now() - moved < lostAfter || client.seesFace() ? Packet::FaceFound : Packet::FaceLost,
              face});
    }
}

} // namespace furiko
