#pragma once

#include "furiko/check/wiring.h"
#include "furiko/commands/take_commands.h"
#include "furiko/tuning/test_motion.h"
#include "session/session.h"

#include <QObject>

namespace furiko {

class Playback;

QString labelOf(const TakeEntry &entry);

/// The takes that can be played, and which one is. With none the preview is live.
class TakeSelector : public QObject
{
    Q_OBJECT

public:
    TakeSelector(Session &session, Playback &playback);

    const std::vector<TakeEntry> &entries() const { return m_entries; }
    const std::optional<TakeEntry> &current() const { return m_session.currentTake(); }
    /// Returns the current take as commands name it.
    TakeChoice choice() const
    {
        return current() ? TakeChoice{{}, current()->source, current()->index + 1} : TakeChoice();
    }
    const std::optional<Shared<Take>> &take() const { return m_take; }

    /// Whether the current one is of a face, which take() has been mapped from.
    bool isOfFace() const;
    /// The face that the preview shows, of that take or else live.
    Face shownFace() const;

    /// What VTube Studio made of a take, and how far that was from Furiko.
    struct Measured {
        Shared<Take> take;
        float percent = 0;
    };
    void setMeasured(Measured measured);
    /// Null unless it is of the current take.
    const Measured *measured() const;

    /// It starts from the beginning.
    void play(std::optional<TakeEntry> entry);
    void playLatest();
    /// By its English name.
    void playTest(std::string_view name);
    /// Plays a test motion for the time being, unless a take is playing.
    void keepMoving(bool moves);
    /// Pauses there.
    void show(const Moment &moment);

signals:
    void changed();

private:
    void follow();
    void noteFace();
    Shared<Take> takeOf(const TakeEntry &entry) const;

    Session &m_session;
    Playback &m_playback;
    std::vector<TakeEntry> m_entries;
    bool m_keepsMoving = false;
    std::optional<Measured> m_measured;
    std::optional<Shared<Take>> m_take;
    std::optional<Shared<Take>> m_face;
};

} // namespace furiko
