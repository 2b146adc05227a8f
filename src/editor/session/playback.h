#pragma once

#include "furiko/playback/player.h"

#include "furiko/commands/command.h"
#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace furiko {

class Session;

/// Plays the session's document in real time, at its frame rate, and stops ticking whenever all is at rest.
class Playback : public QObject
{
    Q_OBJECT

public:
    explicit Playback(Session &session);

    const Player &player() const { return m_player; }

    /// Returns the pose of the sliders, as commands take it.
    NamedValues namedPose() const;

    /// Returns the player for a change, as in `playback.control()->pull(…)`. Frames follow until it is at
    /// rest again.
    Player *control();

    /// Asks for at least one more frame.
    void wake();
    /// Sets whether the window is visible. While it is not, frames play only on request, as for a tracker.
    void setWatched(bool isWatched);

    /// Returns the index of the current group in the playing scene, or nothing if the scene lacks it.
    std::optional<int> currentIndex() const { return m_currentIndex; }

    bool isTicking() const { return m_timer.isActive(); }

    /// Slow motion plays the same frames less often, so that the swing is the same.
    double speed() const { return m_speed; }
    void setSpeed(double speed) { m_speed = speed; }
    /// Plays one frame, and pauses.
    void stepFrame();

    bool followsMouse() const { return m_followsMouse; }
    void setFollowsMouse(bool follows);

signals:
    /// This is emitted just before each frame, as the last chance to give the player that frame's input.
    void aboutToPlay();
    /// This is emitted after each frame. `seconds` is the time by which the player has advanced.
    void framePlayed(float seconds);

private:
    void follow();
    void tick();
    void scheduleFrame();
    double frameSeconds() const;

    Session &m_session;
    Player m_player;
    std::optional<int> m_currentIndex;
    bool m_followsMouse = true;
    double m_speed = 1;
    bool m_isPlaying = false;
    bool m_isWanted = false; ///< A receiver of aboutToPlay() has asked for another frame.
    bool m_isWatched = true;
    QTimer m_timer;
    QElapsedTimer m_clock;
    double m_lastFrame = 0; ///< This time and the next are in seconds on `m_clock`.
    double m_nextFrame = 0;
};

} // namespace furiko
