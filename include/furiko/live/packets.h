#pragma once

#include "furiko/playback/face.h"

#include <memory>

// Trackers' datagrams into faces. No reader throws, whatever it is given.
namespace furiko {

/// No tracker sends more, even for several faces.
inline constexpr std::size_t packetSizeLimit = 32768;

struct Packet {
    enum Kind {
        Malformed, ///< Short, huge, not a number, or of another program.
        Partial,   ///< Sound, but it completes no face.
        FaceLost,
        FaceFound,
    };

    Kind kind = Malformed;
    Face face;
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
