#pragma once

#include "furiko/model/face.h"

#include <memory>

// Trackers' datagrams into faces. No reader throws, whatever it is given.
namespace furiko {

/// No tracker sends more, even for several faces.
inline constexpr std::size_t packetSizeLimit = 32768;

/// X is positive to the user's right, Y upwards and Z away from the camera. A unit is about a centimetre, and
/// two in depth, which is how bridges to VTube Studio scale it.
using HeadPosition = std::array<float, 3>;

struct Packet {
    enum Kind {
        Malformed, ///< Short, huge, not a number, or of another program.
        Partial,   ///< Sound, but it completes no face.
        FaceLost,
        FaceFound,
    };

    Kind kind = Malformed;
    Face face; ///< Its position is 0 until a HeadOrigin places it.
    std::optional<HeadPosition>
        position; ///< It is measured from the tracker's own origin, such as its camera.
};

/// Measures the head's position from where it was first seen. VTube Studio's FacePosition is 0 at rest, but a
/// tracker tells how far the head is from its camera.
class HeadOrigin
{
public:
    /// Returns the packet with the FacePosition of its face filled in.
    Packet placed(Packet packet);

private:
    std::optional<HeadPosition> m_origin;
};

/// Of several faces, the first.
Packet readOpenSeeFace(std::string_view bytes);
Packet readVtsPhone(std::string_view bytes);
/// Also what Facemotion3D sends.
Packet readIFacialMocap(std::string_view bytes);
Packet readLiveLink(std::string_view bytes);

/// VMC spreads a face over many datagrams, so its reader remembers them.
class VmcReader
{
public:
    VmcReader();
    ~VmcReader();

    /// A malformed one changes nothing.
    Packet read(std::string_view bytes);

private:
    class Avatar;
    std::unique_ptr<Avatar> m_avatar;
};

} // namespace furiko
