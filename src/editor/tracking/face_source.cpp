#include "tracking/face_source.h"

#include "furiko/sync/tracking.h"
#include "session/playback.h"

namespace furiko {

FaceSource::FaceSource(Playback &playback)
    : m_playback(playback)
{
    m_timer.setInterval(200);
    m_timer.callOnTimeout(this, &FaceSource::changed);
    connect(&playback, &Playback::aboutToPlay, this, &FaceSource::feed);
}

void FaceSource::start(TrackerOptions options)
{
    options.vts = userVtsAccess();
    calibration.neutral = {};
    m_tracker.emplace(std::move(options));
    m_timer.start();
    m_playback.wake();
    emit changed();
}

void FaceSource::stop()
{
    m_tracker.reset();
    m_timer.stop();
    m_playback.control()->setFace({});
    emit changed();
}

std::optional<Tracker::State> FaceSource::state() const
{
    return m_tracker ? std::optional(m_tracker->state()) : std::nullopt;
}

void FaceSource::setNeutral()
{
    if (m_tracker)
        calibration.neutral = m_tracker->state().face;
}

/// Frames go on while there is no face, so that the first packet is shown as soon as any other.
void FaceSource::feed()
{
    if (const std::optional<Tracker::State> now = state())
        m_playback.control()->setFace(now->phase == Tracker::Phase::Tracking
                                          ? std::optional(calibration.applied(now->face))
                                          : std::nullopt);
}

} // namespace furiko
