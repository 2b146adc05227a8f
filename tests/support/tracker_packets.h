#pragma once

#include "furiko/live/sockets.h"

#include <array>
#include <atomic>
#include <bit>
#include <cmath>
#include <functional>
#include <thread>
#include <vector>

// These functions return what each tracker sends for a face that is at rest except for its head and jaw.
// Angles are in degrees, and in the tracker's own order and direction.

namespace furiko::test {

inline std::string bigEndian(std::uint32_t bits)
{
    return {static_cast<char>(bits >> 24), static_cast<char>(bits >> 16), static_cast<char>(bits >> 8),
            static_cast<char>(bits)};
}

inline std::string bigEndian(float value)
{
    return bigEndian(std::bit_cast<std::uint32_t>(value));
}

inline void putLittleEndian(std::string &bytes, std::size_t offset, float value)
{
    const std::string big = bigEndian(value);
    bytes.replace(offset, 4, std::string(big.rbegin(), big.rend()));
}

inline std::string openSeeFacePacket(float e0, float e1, float e2, float jaw = 0)
{
    std::string bytes(1785, '\0');
    bytes[28] = 1;
    for (const auto &[offset, value] :
         {std::pair(20, 1.0f), {24, 1.0f}, {49, e0}, {53, e1}, {57, e2}, {1729 + 4 * 12, jaw}})
        putLittleEndian(bytes, offset, value);
    return bytes;
}

/// Returns a packet as long as a real phone's, with 52 blend shapes of nine digits.
inline std::string vtsPhonePacket(float x, float y, float z, float jaw = 0)
{
    std::string shapes = R"({"k":"JawOpen","v":)" + std::to_string(jaw) + '}';
    for (int i = 1; i < 52; ++i)
        shapes += R"(,{"k":"MouthDimpleLeft","v":0.0123456789})";
    return R"({"Timestamp":1700000000000,"Hotkey":-1,"FaceFound":true,"Rotation":{"x":)" + std::to_string(x)
           + R"(,"y":)" + std::to_string(y) + R"(,"z":)" + std::to_string(z)
           + R"(},"Position":{"x":1,"y":2,"z":3},"EyeLeft":{"x":4,"y":5,"z":6},"BlendShapes":[)" + shapes
           + "]}";
}

inline std::string iFacialMocapPacket(float x, float y, float z, float jaw = 0)
{
    std::string text = "jawOpen-" + std::to_string(std::lround(100 * jaw));
    for (int i = 1; i < 52; ++i)
        text += "|mouthDimple_L-3";
    return text + "|=head#" + std::to_string(x) + ',' + std::to_string(y) + ',' + std::to_string(z)
           + ",0.1,0.2,0.3|rightEye#1,2,3|leftEye#4,5,6|";
}

inline std::string liveLinkPacket(float yaw, float pitch, float roll, float jaw = 0)
{
    std::vector<float> values(61);
    values[17] = jaw;
    for (std::size_t at = 52; const float angle : {yaw, pitch, roll})
        values[at++] = angle / 57.29578f;
    std::string bytes = '\6' + bigEndian(2u) + "id" + bigEndian(3u) + "Aki" + std::string(16, '\1') + '\75';
    for (const float value : values)
        bytes += bigEndian(value);
    return bytes;
}

inline std::string oscText(const std::string &text)
{
    return text + std::string(4 - text.size() % 4, '\0');
}

inline std::string oscBundle(const std::vector<std::string> &elements)
{
    std::string bytes = oscText("#bundle") + std::string(8, '\0');
    for (const std::string &element : elements)
        bytes += bigEndian(static_cast<std::uint32_t>(element.size())) + element;
    return bytes;
}

/// Returns the message for a bone that is turned about Unity's x, y or z axis.
inline std::string vmcBone(const std::string &name, int axis, float degrees,
                           const std::array<float, 3> &offset = {})
{
    std::string bytes = oscText("/VMC/Ext/Bone/Pos") + oscText(",sfffffff") + oscText(name);
    for (const float metres : offset)
        bytes += bigEndian(metres);
    for (int i = 0; i < 3; ++i)
        bytes += bigEndian(i == axis ? std::sin(degrees / 114.59156f) : 0);
    return bytes + bigEndian(std::cos(degrees / 114.59156f));
}

inline std::string vmcBlend(const std::string &name, float value)
{
    return oscText("/VMC/Ext/Blend/Val") + oscText(",sf") + oscText(name) + bigEndian(value);
}

inline std::string vmcApply()
{
    return oscText("/VMC/Ext/Blend/Apply") + oscText(",");
}

inline std::string vmcPacket(float aboutY, float jaw = 0)
{
    return oscBundle({vmcBone("Head", 1, aboutY), vmcBlend("A", jaw), vmcApply()});
}

inline int freePort()
{
    return UdpSocket(0).port();
}

/// Sends to a port on loopback for as long as it lives.
class Replay
{
public:
    Replay(int port, std::function<std::string(float time)> packetAt,
           Milliseconds interval = Milliseconds(10))
        : m_thread([this, port, interval, packetAt = std::move(packetAt)] {
            UdpSocket socket(0);
            const auto start = std::chrono::steady_clock::now();
            for (auto next = start; !m_stops; std::this_thread::sleep_until(next += interval))
                socket.send(packetAt(std::chrono::duration<float>(next - start).count()), loopbackAddress,
                            port);
        })
    {}

    ~Replay()
    {
        m_stops = true;
        m_thread.join();
    }

private:
    std::atomic<bool> m_stops = false;
    std::thread m_thread;
};

/// Waits for up to twenty seconds, and returns whether `condition` came true.
inline bool comesTrue(const std::function<bool()> &condition)
{
    for (int look = 0; look < 4000; ++look, std::this_thread::sleep_for(Milliseconds(5))) {
        if (condition())
            return true;
    }
    return false;
}

} // namespace furiko::test
