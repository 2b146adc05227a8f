#include "furiko/sync/tracking.h"

#include "furiko/model/face_take.h"
#include "furiko/storage/user_settings.h"
#include <mutex>

namespace furiko {
namespace {

constexpr Message noFaceCame{Severity::Error, "no-face",
                             FURIKO_TEXT("no face came in that time; %1 packets were taken and %2 dropped")};
constexpr Message packetsDropped{
    Severity::Notice, "packets-dropped",
    FURIKO_TEXT("%1 packets were dropped, as malformed or from another address")};

/// Notes faces as they come, on the tracker's thread.
class FaceLog
{
public:
    using Clock = std::chrono::steady_clock;

    void start()
    {
        const std::scoped_lock lock(m_mutex);
        m_start = Clock::now();
    }

    float now() const { return std::chrono::duration<float>(Clock::now() - *m_start).count(); }

    void add(const Face &face, float until)
    {
        constexpr float usualGap = 1.0f / 30;
        const std::scoped_lock lock(m_mutex);
        const float time = m_start ? now() : 0;
        if (time > until
            || (m_last && m_start && time - m_lastTime < usualGap / 8)) { // A flood adds nothing.
            m_last = time > until ? m_last : face;
            return;
        }
        if (!m_recorder)
            addFace(m_recorder.emplace(recordedInputsOf(face)), 0, face);
        else if (time - m_lastTime > 3 * usualGap)
            addFace(*m_recorder, time - usualGap, *m_last);
        addFace(*m_recorder, time, face);
        std::tie(m_last, m_lastTime) = std::pair(face, time);
    }

    std::optional<Take> finish(float seconds)
    {
        const std::scoped_lock lock(m_mutex);
        if (!m_recorder)
            return std::nullopt;
        addFace(*m_recorder, seconds, *m_last);
        return faceTakeFrom(*m_recorder, "Face");
    }

private:
    std::mutex m_mutex;
    std::optional<Clock::time_point> m_start;
    std::optional<TakeRecorder> m_recorder; ///< The first face starts it.
    std::optional<Face> m_last;
    float m_lastTime = 0;
};

} // namespace

VtsAccess userVtsAccess(std::optional<int> port)
{
    return {port, userVtsToken, setUserVtsToken};
}

Take recordFace(const TrackerOptions &options, float seconds, Diagnostics &notes, Progress &progress,
                const std::function<void(const Tracker::State &)> &onPhase)
{
    using enum Tracker::Phase;
    constexpr Milliseconds lookInterval{5};
    FaceLog log;
    TrackerOptions own = options;
    own.vts = userVtsAccess();
    const Tracker tracker(std::move(own), [&](const Face &face) { log.add(face, seconds); });
    Tracker::Phase told = Connecting;
    for (bool isReady = false; !isReady || log.now() < seconds; pause(lookInterval, progress)) {
        const Tracker::State state = tracker.state();
        if (state.failure && !isReady)
            throw Error(*state.failure);
        if (state.phase != Connecting && state.phase != Asking && !std::exchange(isReady, true))
            log.start();
        if (std::exchange(told, state.phase) != state.phase && onPhase)
            onPhase(state);
        progress.report(isReady ? log.now() / seconds : 0);
    }
    const Tracker::State state = tracker.state();
    std::optional<Take> take = log.finish(seconds);
    if (!take)
        throw Error({noFaceCame, {std::to_string(state.received), std::to_string(state.dropped)}});
    if (state.dropped > 0)
        notes.push_back({packetsDropped, {std::to_string(state.dropped)}});
    return std::move(*take);
}

} // namespace furiko
