#pragma once

#include "furiko/model/face.h"

#include <memory>

// These readers turn trackers' datagrams into faces. No reader throws, whatever it is given.
namespace furiko {

/// No tracker sends more bytes than this in a packet, even for several faces.
inline constexpr std::size_t packetSizeLimit = 32768;

/// X is positive to the user's right, Y upwards and Z away from the camera. A unit is about a centimetre, and
/// two in depth, which is how bridges to VTube Studio scale it.
using HeadPosition = std::array<float, 3>;

struct Packet {
    enum Kind {
        Malformed, ///< The packet is short or huge, holds a NaN, or comes from another program.
        Partial,   ///< The packet is valid, but does not complete a face.
        FaceLost,
        FaceFound,
    };

    Kind kind = Malformed;
    Face face; ///< The face's position is 0 until a HeadOrigin places it.
    std::optional<HeadPosition>
        position; ///< The position is measured from the tracker's own origin, such as its camera.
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

/// Reads an OpenSeeFace packet. If it holds several faces, only the first is read.
Packet readOpenSeeFace(std::string_view bytes);
Packet readVtsPhone(std::string_view bytes);
/// Reads a packet from iFacialMocap, or from Facemotion3D, which uses the same format.
Packet readIFacialMocap(std::string_view bytes);
Packet readLiveLink(std::string_view bytes);

/// VMC spreads a face over many datagrams, so its reader remembers them.
class VmcReader
{
public:
    VmcReader();
    ~VmcReader();

    /// Reads one datagram. A malformed datagram leaves the reader unchanged.
    Packet read(std::string_view bytes);

private:
    class Avatar;
    std::unique_ptr<Avatar> m_avatar;
};

} // namespace furiko
