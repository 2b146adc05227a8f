#pragma once

#include "furiko/model/take.h"
#include "furiko/playback/baked_swing.h"
#include "furiko/playback/take_playing.h"

namespace furiko {

/// Holds the first and the last time of a part of a take.
using TimeSpan = std::pair<float, float>;

/// Tracks the position in a looping take. That is a whole frame of the physics, unless its swing is baked.
class Playhead
{
public:
    /// Lists the frames that must be played to bring the physics to the playhead.
    struct Frames {
        int first = 0; ///< Frame 0 starts the physics anew.
        int last = 0;
    };

    Playhead(const Shared<Take> &take, const Scene &scene, std::optional<Shared<BakedSwing>> swing = {});

    const TakeReader &reader() const { return m_reader; }
    const TakeClock &clock() const { return m_clock; }
    const std::optional<Shared<BakedSwing>> &swing() const { return m_swing; }
    float time() const { return m_swing ? m_bakedTime : m_clock.timeOf(m_frame); }
    /// Makes a take with a baked swing repeat only that part.
    void repeatOnly(std::optional<TimeSpan> part) { m_repeated = part; }
    const std::optional<TimeSpan> &repeated() const { return m_repeated; }

    Frames advance(float seconds);
    Frames seek(float time);
    /// Returns all frames from the start to the present one.
    Frames replay() const { return {0, m_frame}; }

private:
    Frames moveTo(int frame, bool anew);

    TakeReader m_reader;
    TakeClock m_clock;
    std::optional<Shared<BakedSwing>> m_swing;
    std::optional<TimeSpan> m_repeated;
    float m_bakedTime = 0;
    int m_frame = 0;
    float m_owed = 0; ///< These seconds have passed but have not been played.
};

} // namespace furiko
