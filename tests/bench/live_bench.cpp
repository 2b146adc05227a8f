#include "furiko/live/tracker.h"
#include "support/tracker_packets.h"

#include <benchmark/benchmark.h>

#include <ctime>

using namespace furiko;
using namespace furiko::test;
using namespace std::chrono_literals;

namespace {

/// The share of a core that the whole program takes, less what it takes to send to a socket that nobody
/// reads.
void thousandPackets(benchmark::State &state, TrackerSource source, const std::string &packet)
{
    constexpr int seconds = 4;
    constexpr auto warmUp = 2s; // For it to see the rate.
    const auto percentWhileSendingTo = [&](int port) {
        const Replay replay(port, [&](float) { return packet; }, 1ms);
        std::this_thread::sleep_for(warmUp);
        const std::clock_t start = std::clock();
        std::this_thread::sleep_for(std::chrono::seconds(seconds));
        return 100.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / seconds;
    };
    for ([[maybe_unused]] auto iteration : state) {
        const UdpSocket deaf(0);
        const double sending = percentWhileSendingTo(deaf.port());
        const Tracker tracker(
            {.source = source, .port = source == TrackerSource::VtsPhone ? deaf.port() : 0});
        comesTrue([&] { return tracker.state().port != 0; });
        state.counters["percent_of_core"] = percentWhileSendingTo(tracker.state().port) - sending;
        state.counters["packets_per_second"] = tracker.state().packetsPerSecond;
    }
}

/// Until the next frame would have it.
void packetToFace(benchmark::State &state)
{
    const Tracker tracker({.source = TrackerSource::OpenSeeFace, .port = 0});
    comesTrue([&] { return tracker.state().port != 0; });
    UdpSocket sender(0);
    for ([[maybe_unused]] auto iteration : state) {
        std::this_thread::sleep_for(16ms);
        const Tracker::State before = tracker.state();
        const auto start = std::chrono::steady_clock::now();
        sender.send(openSeeFacePacket(170, -10, 95), loopbackAddress, before.port);
        while (tracker.state().received == before.received)
            std::this_thread::yield();
        state.SetIterationTime(
            std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
}

} // namespace

BENCHMARK_CAPTURE(thousandPackets, openseeface, TrackerSource::OpenSeeFace, openSeeFacePacket(170, -10, 95))
    ->Iterations(1);
BENCHMARK_CAPTURE(thousandPackets, vtsPhone, TrackerSource::VtsPhone, vtsPhonePacket(1, 2, 3))->Iterations(1);
BENCHMARK_CAPTURE(thousandPackets, ifacialmocap, TrackerSource::IFacialMocap, iFacialMocapPacket(1, 2, 3))
    ->Iterations(1);
BENCHMARK_CAPTURE(thousandPackets, livelink, TrackerSource::LiveLink, liveLinkPacket(1, 2, 3))->Iterations(1);
BENCHMARK_CAPTURE(thousandPackets, vmc, TrackerSource::Vmc, vmcPacket(5))->Iterations(1);
BENCHMARK(packetToFace)->UseManualTime()->Iterations(200)->Unit(benchmark::kMillisecond);
