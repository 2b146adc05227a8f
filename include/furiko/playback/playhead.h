#pragma once

#include "furiko/model/take.h"
#include "furiko/playback/take_playing.h"

namespace furiko {

/// Tracks the position in a looping take, in whole frames.
class Playhead
{
public:
    /// Lists the frames that must be played to bring the physics to the playhead.
    struct Frames {
        int first = 0; ///< Frame 0 starts the physics anew.
        int last = 0;
    };

    Playhead(const Shared<Take> &take, const Scene &scene);

    const TakeReader &reader() const { return m_reader; }
    const TakeClock &clock() const { return m_clock; }
    float time() const { return m_clock.timeOf(m_frame); }

    Frames advance(float seconds);
    Frames seek(float time);
    /// Returns all frames from the start to the present one.
    Frames replay() const { return {0, m_frame}; }

private:
    Frames moveTo(int frame, bool anew);

    TakeReader m_reader;
    TakeClock m_clock;
    int m_frame = 0;
    float m_owed = 0; ///< These seconds have passed but have not been played.
};

} // namespace furiko
