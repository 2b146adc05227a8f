#include "furiko/core/geometry.h"
#include "furiko/live/packets.h"
#include "support/catch.h"
#include "support/samples.h"
#include "support/test_files.h"
#include "support/tracker_packets.h"

#include <sstream>

using namespace furiko;
using namespace furiko::test;
using enum FaceInput;

namespace {

constexpr float notANumber = std::numeric_limits<float>::quiet_NaN();

Packet readVmc(std::string_view bytes)
{
    return VmcReader().read(bytes);
}

void checkHead(const Packet &packet, float x, float y, float z)
{
    REQUIRE(packet.kind == Packet::FaceFound);
    CHECK(packet.face[FaceAngleX] == Approx(x).margin(1e-3));
    CHECK(packet.face[FaceAngleY] == Approx(y).margin(1e-3));
    CHECK(packet.face[FaceAngleZ] == Approx(z).margin(1e-3));
}

struct Sample {
    Packet (*read)(std::string_view);
    std::string packet;
};

std::vector<Sample> samplesWith(float angle, float jaw)
{
    return {{readOpenSeeFace, openSeeFacePacket(180, angle, 90, jaw)},
            {readVtsPhone, vtsPhonePacket(angle, 0, 0, jaw)},
            {readIFacialMocap, iFacialMocapPacket(0, angle, 0, jaw)},
            {readLiveLink, liveLinkPacket(angle, 0, 0, jaw)},
            {readVmc, vmcPacket(angle, jaw)}};
}

} // namespace

TEST_CASE("each tracker's angles become those of VTube Studio")
{
    checkHead(readOpenSeeFace(openSeeFacePacket(170, -10, 95)), 10, 10, 5);
    checkHead(readOpenSeeFace(openSeeFacePacket(-172, 0, 90) + openSeeFacePacket(0, 0, 0)), 0, -8, 0);
    checkHead(readVtsPhone(vtsPhonePacket(6, -2, 359)), 6, 2, -1);
    checkHead(readIFacialMocap(iFacialMocapPacket(-3, 7, -4)), 7, 3, 4);
    checkHead(readLiveLink(liveLinkPacket(12, -6, 3)), 12, -6, 3);
    checkHead(readVmc(oscBundle({vmcBone("Neck", 1, -4), oscBundle({vmcBone("Head", 1, -6)})})), 10, 0, 0);
    checkHead(readVmc(vmcBone("Head", 0, -8)), 0, 8, 0);
    checkHead(readVmc(vmcBone("Spine", 2, 5)), 0, 0, 5);
}

TEST_CASE("a face at rest is at rest from any tracker, and its jaw opens the mouth")
{
    Face expected;
    expected[MouthOpen] = 0.25f;
    for (const auto &[read, packet] : samplesWith(0, 0.25f))
        CHECK(read(packet).face == expected);
}

TEST_CASE("shapes are read under each of their spellings")
{
    const std::string spelling =
        GENERATE("eyeBlink_L-100|mouthSmile_R-40|browDown_L-50",
                 "eyeBlinkLeft&100|FM_browExpression&-3|mouthSmileRight&40|BrowDownLeft&50");
    const Face face = readIFacialMocap(spelling + "|=head#0,0,0,0,0,0|").face;
    CHECK(face[EyeOpenLeft] == 0);
    CHECK(face[EyeOpenRight] == 0.53f);
    CHECK(face[MouthSmile] == Approx(0.6));
    CHECK(face[BrowLeftY] == Approx(0.25));
    CHECK(face[Brows] == Approx(0.375));
}

TEST_CASE("OpenSeeFace's right eye is the avatar's left")
{
    std::string packet = openSeeFacePacket(180, 0, 90);
    putLittleEndian(packet, 20, 0);
    putLittleEndian(packet, 889 + 12 * 66, 0.35f);
    putLittleEndian(packet, 889 + 12 * 66 + 8, -1);
    const Face face = readOpenSeeFace(packet).face;
    CHECK(face[EyeOpenLeft] == 0);
    CHECK(face[EyeOpenRight] == 0.53f);
    CHECK(face[EyeLeftX] == Approx(-0.5));
}

TEST_CASE("VMC holds its blend shapes until they are applied")
{
    VmcReader reader;
    CHECK(reader.read(vmcBlend("ee", 1)).kind == Packet::Partial);
    CHECK(reader.read(vmcBone("Head", 1, 3)).face[MouthOpen] == 0);
    CHECK(reader.read(oscBundle({vmcBlend("A", 1), vmcBone("Head", 1, notANumber)})).kind
          == Packet::Malformed);
    CHECK(reader.read(vmcApply()).face[MouthOpen] == 0.5f);
    CHECK(reader.read(oscText("/VMC/Ext/Bone/Pos") + oscText(",i") + bigEndian(1u)).kind == Packet::Partial);
}

TEST_CASE("VMC's presets, eye bones and ARKit shapes all count, whichever of them the sender drives")
{
    VmcReader reader;
    const auto after = [&](std::vector<std::string> messages) {
        messages.push_back(vmcApply());
        return reader.read(oscBundle(messages)).face;
    };
    Face face = after({vmcBlend("jawOpen", 0), vmcBlend("eyeBlinkLeft", 0), vmcBlend("Blink", 1),
                       vmcBlend("A", 0.6f), vmcBone("LeftEye", 1, 7.5f)});
    CHECK(face[EyeOpenLeft] == 0);
    CHECK(face[MouthOpen] == 0.6f);
    CHECK(face[EyeLeftX] == Approx(0.5));

    // What both sets drive is not doubled.
    face = after({vmcBlend("jawOpen", 0.7f), vmcBlend("eyeLookInLeft", 0.4f), vmcBlend("Blink", 0),
                  vmcBlend("eyeBlinkRight", 1), vmcBlend("LookUp", 0.3f)});
    CHECK(face[MouthOpen] == 0.7f);
    CHECK(face[EyeLeftX] == Approx(0.5));
    CHECK(face[EyeLeftY] == 0.3f);
    CHECK(face[EyeOpenLeft] == 0.53f);
    CHECK(face[EyeOpenRight] == 0);

    CHECK(after({vmcBlend("jawOpen", 0), vmcBlend("mouthClose", 1)})[MouthOpen] == 0.6f);
}

TEST_CASE("OpenSeeFace's raised mouth corners, which are negative, are a smile")
{
    std::string packet = openSeeFacePacket(180, 0, 90);
    for (const std::size_t feature : {8, 10})
        putLittleEndian(packet, 1729 + 4 * feature, -0.8f);
    CHECK(readOpenSeeFace(packet).face[MouthSmile] == Approx(0.9));
}

TEST_CASE("the head's position is measured from where it was first seen")
{
    const auto openSeeFaceAt = [](float up, float right, float depth) {
        std::string packet = openSeeFacePacket(180, 0, 90);
        for (std::size_t at = 61; const float value : {up, right, depth})
            putLittleEndian(packet, std::exchange(at, at + 4), value);
        return readOpenSeeFace(packet);
    };
    const std::string phone = vtsPhonePacket(0, 0, 0);
    VmcReader vmc;
    // In each pair the head goes 4 cm to the user's right, 2 cm up and 2 cm away.
    const std::vector<std::array<Packet, 2>> moves{
        {openSeeFaceAt(1, 1, -4), openSeeFaceAt(1.125f, 1.25f, -4.125f)},
        {readVtsPhone(phone), readVtsPhone(replaced(phone, R"("x":1,"y":2,"z":3)", R"("x":-3,"y":4,"z":4)"))},
        {readIFacialMocap("=head#0,0,0,0,-0.1,-0.4|"), readIFacialMocap("=head#0,0,0,0.04,-0.08,-0.42|")},
        {vmc.read(vmcBone("Hips", 1, 0, {0, 1, 0})),
         vmc.read(oscBundle(
             {vmcBone("Hips", 1, 0, {-0.04f, 1.02f, -0.02f}), vmcBone("Head", 1, 0, {0, 0.5f, 0})}))}};
    for (const auto &[first, moved] : moves) {
        HeadOrigin origin;
        CHECK(origin.placed(first).face == Face());
        const Face face = origin.placed(moved).face;
        CHECK(face[FacePositionX] == Approx(4).margin(1e-3));
        CHECK(face[FacePositionY] == Approx(2).margin(1e-3));
        CHECK(face[FacePositionZ] == Approx(1).margin(1e-3));
    }

    // A body that leans carries the head with it, to the side that it tilts to.
    const Packet leaning = vmc.read(vmcBone("Hips", 2, 30, {0, 1, 0}));
    CHECK(leaning.face[FaceAngleZ] == Approx(30));
    CHECK(leaning.position.value()[0] == Approx(25));
    CHECK(openSeeFaceAt(0, notANumber, 0).kind == Packet::Malformed);
}

TEST_CASE("a tracker that says it has lost the face is believed")
{
    CHECK(readVtsPhone(R"({"FaceFound": false})").kind == Packet::FaceLost);
    CHECK(readLiveLink(liveLinkPacket(1, 2, 3).substr(0, 30)).kind == Packet::FaceLost);
    CHECK(readVmc(oscText("/VMC/Ext/OK") + oscText(",iiii") + bigEndian(1u) + std::string(12, '\0')).kind
          == Packet::FaceLost);
}

TEST_CASE("a packet that is short, huge, not a number or another program's is malformed")
{
    const std::vector<Sample> sound = samplesWith(5, 0);
    for (const auto &[read, packet] : sound) {
        CHECK(read({}).kind == Packet::Malformed);
        CHECK(read(packet.substr(0, packet.size() / 2 + 1)).kind == Packet::Malformed);
        CHECK(read(packet + std::string(packetSizeLimit, ' ')).kind == Packet::Malformed);
        for (const Sample &other : sound)
            CHECK((read(other.packet).kind == Packet::FaceFound) == (other.read == read));
    }
    for (const auto &[read, packet] : samplesWith(notANumber, 0))
        CHECK(read(packet).kind == Packet::Malformed);
    CHECK(readVmc(oscBundle({}) + bigEndian(0xFFFFFFFCu) + vmcApply()).kind == Packet::Malformed);
    CHECK(readVtsPhone(std::string(30'000, '[')).kind == Packet::Malformed);
    CHECK(readLiveLink('\5' + liveLinkPacket(1, 2, 3).substr(1)).kind == Packet::Malformed);
}

TEST_CASE("however a packet is damaged, its face is one that a person could make")
{
    Random random(1);
    for (const auto &[read, packet] : samplesWith(5, 0.5f)) {
        bool areSound = true;
        for (int round = 0; round < 1000; ++round) {
            const Face face = read(damaged(packet, random)).face;
            for (int i = 0; i < faceInputCount; ++i)
                areSound &= std::abs(face.values[i]) <= (i < std::ssize(headAngles) ? 180 : 1);
        }
        CHECK(areSound);
    }
}

TEST_CASE("a recording of Live Link Face reads as its maker's tool reads it", "[.reference]")
{
    const std::filesystem::path folder = referenceDirOrSkip() / "live";
    const std::string packets = contentOf(folder / "livelinkface.packets");
    std::istringstream rows(contentOf(folder / "livelinkface.expected.csv"));
    std::string row;
    std::getline(rows, row);
    std::size_t at = 0;
    for (; std::getline(rows, row); at += 320) {
        std::ranges::replace(row, ',', ' ');
        float frame = 0, blink = 0, jaw = 0, smile = 0, yaw = 0, pitch = 0, roll = 0;
        std::istringstream(row) >> frame >> blink >> jaw >> smile >> yaw >> pitch >> roll;
        const Packet packet = readLiveLink(std::string_view(packets).substr(at, 320));
        checkHead(packet, degrees(yaw), degrees(pitch), degrees(roll));
        CHECK(packet.face[MouthOpen] <= jaw + 1e-6f);
        CHECK(packet.face[EyeOpenLeft] >= 0.53f * (1 - blink) - 1e-6f);
    }
    CHECK(at == packets.size());
}
