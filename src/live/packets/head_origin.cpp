#include "furiko/live/packets.h"

namespace furiko {

Packet HeadOrigin::placed(Packet packet)
{
    constexpr float farthest = 100; // No head moves a metre from its seat while it is tracked.
    if (!packet.position)
        return packet;
    if (!m_origin)
        m_origin = packet.position;
    for (std::size_t axis = 0; axis < headPosition.size(); ++axis)
        packet.face[headPosition[axis]] =
            std::clamp((*packet.position)[axis] - (*m_origin)[axis], -farthest, farthest);
    return packet;
}

} // namespace furiko
