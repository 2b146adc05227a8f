#include "furiko/live/tracker.h"
#include "furiko/live/vts_client.h"
#include "support/catch.h"
#include "support/stand_in_vts.h"
#include "support/tracker_packets.h"

using namespace furiko;
using namespace furiko::test;
using namespace std::chrono_literals;
using Phase = Tracker::Phase;

namespace {

bool reaches(const Tracker &tracker, Phase phase)
{
    return comesTrue([&] { return tracker.state().phase == phase; });
}

bool turnsTo(const Tracker &tracker, float angle)
{
    return comesTrue([&] { return std::abs(tracker.state().face[FaceInput::FaceAngleX] - angle) < 1e-3f; });
}

TrackerOptions optionsFor(const StandInVts &vts)
{
    return {.port = vts.port(),
            .vts = {.loadToken = [] { return ""; }, .storeToken = [](const std::string &) {}}};
}

} // namespace

TEST_CASE("a tracker follows a face, counts what it drops, and notices silence")
{
    const Tracker tracker({.source = TrackerSource::OpenSeeFace, .port = 0});
    REQUIRE(reaches(tracker, Phase::Waiting));
    const int port = tracker.state().port;
    UdpSocket(0).send("hello", loopbackAddress, port);
    for (const float angle : {10.0f, -4.0f}) {
        {
            const Replay replay(port, [=](float) { return openSeeFacePacket(180, -angle, 90); });
            CHECK(turnsTo(tracker, angle));
            CHECK(reaches(tracker, Phase::Tracking));
        }
        CHECK(reaches(tracker, Phase::FaceLost));
    }
    CHECK(tracker.state().dropped == 1);
}

TEST_CASE("a flood leaves the latest face, and holds up nobody")
{
    std::optional<Replay> flood;
    const bool isPhone = GENERATE(false, true);
    const Tracker tracker({.source = isPhone ? TrackerSource::LiveLink : TrackerSource::Vmc, .port = 0});
    REQUIRE(reaches(tracker, Phase::Waiting));
    std::atomic<float> angle = 3;
    flood.emplace(
        tracker.state().port,
        [&](float) { return isPhone ? liveLinkPacket(angle, 0, 0) : vmcPacket(-angle); }, 0ms);
    CHECK(comesTrue([&] { return tracker.state().packetsPerSecond > 300; }));
    angle = 7;
    CHECK(turnsTo(tracker, 7));
    flood.reset();
}

TEST_CASE("VTube Studio on a phone is asked for its face, again and again")
{
    UdpSocket phone(0);
    const Tracker tracker({.source = TrackerSource::VtsPhone, .port = phone.port()});
    for (const float angle : {6.0f, -9.0f}) {
        const std::optional<UdpSocket::Datagram> datagram = phone.receive(20s);
        REQUIRE(datagram);
        const nlohmann::json request = nlohmann::json::parse(datagram->bytes);
        CHECK(request["messageType"] == "iOSTrackingDataRequest");
        CHECK(request["time"] > 1);
        phone.send(vtsPhonePacket(angle, 0, 0), loopbackAddress, request["ports"][0]);
        CHECK(turnsTo(tracker, angle));
    }
}

TEST_CASE("only the phone's address is listened to")
{
    const Tracker tracker({.source = TrackerSource::LiveLink, .address = "127.0.0.2", .port = 0});
    REQUIRE(reaches(tracker, Phase::Waiting));
    const Replay stranger(tracker.state().port, [](float) { return liveLinkPacket(10, 0, 0); });
    CHECK(comesTrue([&] { return tracker.state().dropped >= 3; }));
    CHECK(tracker.state().received == 0);
}

TEST_CASE("a source that is no phone is never opened to the network")
{
    const Tracker tracker({.source = TrackerSource::Vmc, .address = "192.0.2.1", .port = 0});
    CHECK(reaches(tracker, Phase::Failed));
    CHECK(tracker.state().port == 0);
}

TEST_CASE("a port that is taken is told, and listened on once it is free")
{
    auto rival = std::make_unique<UdpSocket>(0);
    const Tracker tracker({.source = TrackerSource::IFacialMocap, .port = rival->port()});
    REQUIRE(reaches(tracker, Phase::Retrying));
    CHECK(tracker.state().failure->message.code == "cannot-listen");
    rival.reset();
    REQUIRE(reaches(tracker, Phase::Waiting));
    const Replay phone(tracker.state().port, [](float) { return iFacialMocapPacket(0, 8, 0); });
    CHECK(turnsTo(tracker, 8));
    CHECK(tracker.state().dropped == 0);
}

TEST_CASE("VTube Studio's own face is followed, also after it has hung up")
{
    StandInVts vts;
    const Tracker tracker(optionsFor(vts));
    vts.change([](auto &state) { state.face[FaceInput::FaceAngleX] = 12; });
    CHECK(turnsTo(tracker, 12));
    vts.change([](auto &state) { state.seesFace = false; });
    CHECK(reaches(tracker, Phase::FaceLost));

    vts.change([](auto &state) { state.hangsUpOn = "InputParameterList"; });
    CHECK(reaches(tracker, Phase::Retrying));
    vts.change([](auto &state) { state.face[FaceInput::FaceAngleX] = -5; });
    CHECK(turnsTo(tracker, -5));
}

TEST_CASE("the inputs that plugins add to VTube Studio come with the face")
{
    StandInVts vts;
    vts.change([](auto &state) { state.face.custom = CustomInputs{{"MouthPucker", 0.75f}}; });
    const Tracker tracker(optionsFor(vts));
    CHECK(comesTrue([&] { return tracker.state().face.valueOf("MouthPucker") == 0.75f; }));
}

TEST_CASE("a tracker gives the head's position from where it first saw it")
{
    const Tracker tracker({.source = TrackerSource::IFacialMocap, .port = 0});
    REQUIRE(reaches(tracker, Phase::Waiting));
    for (const char *packet : {"=head#0,0,0,0.125,0,-0.5|", "=head#0,8,0,0.25,0,-0.5|"})
        UdpSocket(0).send(packet, loopbackAddress, tracker.state().port);
    REQUIRE(turnsTo(tracker, 8));
    CHECK(tracker.state().face[FaceInput::FacePositionX] == 12.5f);
    CHECK(tracker.state().face[FaceInput::FacePositionZ] == 0);
}

TEST_CASE("a user who has denied access is not asked again")
{
    StandInVts vts;
    vts.change([](auto &state) { state.refusals["AuthenticationToken"] = {50}; });
    const Tracker tracker(optionsFor(vts));
    CHECK(reaches(tracker, Phase::Failed));
    CHECK(vts.state().heard == Strings{"AuthenticationToken"});
}

TEST_CASE("a tracker can be stopped while VTube Studio keeps it waiting")
{
    StandInVts vts;
    vts.change([](auto &state) { state.ignores = "AuthenticationToken"; });
    CHECK(reaches(Tracker(optionsFor(vts)), Phase::Asking));
}

TEST_CASE("VTube Studio's port is taken from its broadcast, and nothing else is")
{
    UdpSocket broadcasts(0);
    const auto discover = [&](const std::string &data) {
        for (const std::string &text :
             {std::string("[[["), R"({"messageType": "VTubeStudioAPIStateBroadcast", "data": )" + data + '}'})
            UdpSocket(0).send(text, loopbackAddress, broadcasts.port());
        return discoverVts(broadcasts, 200ms, Progress());
    };
    CHECK(discover(R"({"active": true, "port": 8007})") == 8007);
    CHECK_FALSE(discover(R"({"active": true, "port": 70000})"));
    CHECK_THROWS_WITH(discover(R"({"active": false, "port": 8001})"), Says("Allow Plugin API access"));

    // An instance whose API is off does not hide one that is heard later.
    UdpSocket(0).send(
        R"({"messageType": "VTubeStudioAPIStateBroadcast", "data": {"active": false, "port": 8001}})",
        loopbackAddress, broadcasts.port());
    CHECK(discover(R"({"active": true, "port": 8002})") == 8002);
}
