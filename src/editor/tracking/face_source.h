#pragma once

#include "furiko/live/tracker.h"

#include <QObject>
#include <QTimer>

namespace furiko {

class Playback;

/// Runs the face tracker that moves the preview, while the user has one switched on.
class FaceSource : public QObject
{
    Q_OBJECT

public:
    explicit FaceSource(Playback &playback);

    void start(TrackerOptions options);
    void stop();
    /// Returns the tracker's state, or nothing while the tracker is off.
    std::optional<Tracker::State> state() const;

    Calibration calibration;
    /// Takes the head's present angles as straight ahead.
    void setNeutral();

signals:
    /// This is emitted when the tracker starts or stops, and several times a second while it is on.
    void changed();

private:
    void feed();

    Playback &m_playback;
    std::optional<Tracker> m_tracker;
    QTimer m_timer;
};

} // namespace furiko
