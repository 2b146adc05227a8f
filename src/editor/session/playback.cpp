#include "session/playback.h"

#include "furiko/document/conversion.h"
#include "session/session.h"

#include "furiko/document/edits.h"
#include "furiko/playback/document_scene.h"
#include <QGuiApplication>
#include <QScreen>

namespace furiko {

namespace {

constexpr double longestFrame = 0.1; // Seconds.

double secondsOn(const QElapsedTimer &clock)
{
    return static_cast<double>(clock.nsecsElapsed()) / 1e9;
}

} // namespace

Playback::Playback(Session &session)
    : m_session(session)
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    m_clock.start();
    connect(&m_timer, &QTimer::timeout, this, &Playback::tick);
    connect(&session, &Session::changed, this, &Playback::follow);
    connect(&session, &Session::stageChanged, this, [this, mode = session.mode()]() mutable {
        if (const Mode before = std::exchange(mode, m_session.mode()); before != mode && mode == Mode::Swing)
            control()->resetPose();
        if (const bool poses = mode == Mode::Shape || mode == Mode::Swing; poses != m_player.isPosing())
            control()->setPosing(poses);
    });
    connect(&session, &Session::documentReplaced, this, [this] {
        m_player.clear();
        if (m_session.committed().loadedModel())
            m_player.setIdleOn(true);
    });
}

Player *Playback::control()
{
    wake();
    return &m_player;
}

NamedValues Playback::namedPose() const
{
    return furiko::namedPose(*m_session.committed().parameters, m_player.pose());
}

void Playback::setFollowsMouse(bool follows)
{
    m_followsMouse = follows;
    control()->lookAt({});
}

void Playback::setWatched(bool isWatched)
{
    m_isWatched = isWatched;
    if (isWatched && !m_player.isAtRest())
        wake();
}

void Playback::stepFrame()
{
    control()->stepFrame(static_cast<float>(frameSeconds()));
    emit framePlayed(static_cast<float>(frameSeconds()));
}

void Playback::follow()
{
    const GroupSelection &selection = m_session.selection();
    m_player.load(sceneOf(m_session.document(), m_session.status(), {selection.solo, selection.current}));
    const auto sceneOfOtherSide = [&] {
        const Document other = withSettingsOf(m_session.document(), *m_session.otherSide());
        return sceneOf(other, Status(other), {selection.solo, selection.current});
    };
    m_player.loadTwin(m_session.showsBothSides() ? std::optional(sceneOfOtherSide()) : std::nullopt);
    m_player.watch(selection.current);
    m_currentIndex = selection.current ? m_player.scene().indexOf(*selection.current) : std::nullopt;
    if (!m_player.isAtRest())
        wake();
}

void Playback::wake()
{
    m_isWanted |= m_isPlaying;
    if (m_timer.isActive() || m_isPlaying)
        return;
    m_nextFrame = m_lastFrame = secondsOn(m_clock);
    scheduleFrame();
}

void Playback::tick()
{
    // A frame that comes late, as after a dialog, is not made up for: the chain would jump.
    const double now = secondsOn(m_clock);
    const double seconds =
        std::min((now - m_lastFrame) * m_speed, std::max(longestFrame, 2 * frameSeconds()));
    m_lastFrame = now;
    m_isPlaying = true;
    emit aboutToPlay();
    m_isPlaying = false;
    m_player.advance(static_cast<float>(seconds));
    if (std::exchange(m_isWanted, false) || (m_isWatched && !m_player.isAtRest()))
        scheduleFrame();
    emit framePlayed(static_cast<float>(seconds));
}

/// Timers count whole milliseconds. Aiming each at an exact time keeps the mean rate true.
void Playback::scheduleFrame()
{
    const double now = secondsOn(m_clock);
    m_nextFrame = std::max(m_nextFrame + frameSeconds() / m_speed, now + 0.001);
    m_timer.start(qRound((m_nextFrame - now) * 1000));
}

double Playback::frameSeconds() const
{
    const QScreen *screen = QGuiApplication::primaryScreen();
    const double displayRate = screen && screen->refreshRate() > 0 ? screen->refreshRate() : 60;
    const float fps = m_player.scene().fps;
    return 1 / (fps == unlimitedFps ? displayRate : std::clamp<double>(fps, 1, 240));
}

} // namespace furiko
