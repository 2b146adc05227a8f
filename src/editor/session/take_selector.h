#pragma once

#include "furiko/check/wiring.h"
#include "furiko/commands/take_commands.h"
#include "furiko/tuning/test_motion.h"
#include "session/session.h"

#include <QObject>

namespace furiko {

class Playback;

QString labelOf(const TakeEntry &entry);

/// Lists the takes that can be played, and plays the chosen one. If none is chosen, the preview is live.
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

    /// Returns the swing of the current take while the mode is Animate, or null.
    const Shared<BakedSwing> *swing() const { return m_baked ? &m_baked->swing : nullptr; }

    /// Returns whether the current take is of a face. If so, take() holds the face mapped to parameters.
    bool isOfFace() const;
    /// Returns the face that the preview shows, which comes from the current take or else is the live face.
    Face shownFace() const;

    /// Holds a take as VTube Studio played it, and how far that was from Furiko's result.
    struct Measured {
        Shared<Take> take;
        float percent = 0;
    };
    void setMeasured(Measured measured);
    /// Returns the measurement from VTube Studio, or null if there is none for the current take.
    const Measured *measured() const;

    /// Plays a take from its beginning. Without an entry, the preview goes live.
    void play(std::optional<TakeEntry> entry);
    /// Plays the last take or motion of the model that has this name.
    void playNamed(const std::string &name, TakeSource source);
    /// Plays the test motion that has this English name.
    void playTest(std::string_view name);
    /// Plays a test motion for a while, or stops it. It does not interrupt a take that the user chose.
    void keepMoving(std::optional<TestMotion> motion);
    /// Selects the take of `moment`, and pauses it at that moment's time.
    void show(const Moment &moment);

signals:
    void changed();

private:
    /// Holds a swing, and all that it was baked from.
    struct Baked {
        Scene scene;
        Shared<Take> take;
        std::vector<float> pose;
        bool isRough = false;
        Shared<BakedSwing> swing;
    };

    const Document &document() const;
    void follow();
    void followEntry(const std::vector<TakeEntry> &earlier);
    /// Gives the player the current take, from its present time on.
    void handOver();
    void bake();
    void noteFace();
    Shared<Take> takeOf(const TakeEntry &entry) const;

    Session &m_session;
    Playback &m_playback;
    std::vector<TakeEntry> m_entries;
    std::optional<Baked> m_baked;
    bool m_keepsMoving = false;
    std::optional<Measured> m_measured;
    std::optional<Shared<Take>> m_take;
    std::optional<Shared<Take>> m_face;
};

} // namespace furiko
