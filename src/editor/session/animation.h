#pragma once

#include "furiko/commands/motion_commands.h"
#include "session/take_selector.h"

namespace furiko {

/// Edits the motion that is playing while the mode is Animate. The sliders, the stage and the sheet of keys
/// all go through it.
class Animation : public QObject
{
    Q_OBJECT

public:
    Animation(Session &session, Playback &playback, TakeSelector &takes);

    Session &session() const { return m_session; }
    Playback &playback() const { return m_playback; }
    TakeSelector &takes() const { return m_takes; }

    /// Returns the motion on show, or null unless one is being edited.
    const Motion *motion() const { return m_motion ? &**m_motion : nullptr; }
    /// Returns those of the selected keys that the motion has.
    KeyIds keys() const;

    /// Returns the time of the frame at the playhead.
    float time() const;
    /// Pauses at the frame that is nearest to that time.
    void seek(float time);
    void stepFrames(int frames);
    /// Returns the time of the nearest key before or after the playhead, on the selected rows if there are
    /// any.
    std::optional<float> neighbouringKey(bool isLater) const;

    /// Runs a command on the motion, and on the selected keys if it is about keys and names none.
    template <typename C, typename Then = std::nullptr_t>
    void edit(C command, Then then = {})
    {
        if (aim(command))
            m_session.run(std::move(command), std::move(then));
    }
    void preview(auto command)
    {
        if (aim(command))
            m_session.preview(std::move(command));
    }

    /// Keys parameters at the playhead, or poses them if no motion is being edited. While `isDragged`, keys
    /// are only previewed, until the session commits that.
    void setValues(const NamedValues &values, bool isDragged);
    /// Sets a key on each of the rows, where its curve is at that time. A part is switched instead.
    void keyRows(std::span<const CurveName> rows, float time);

signals:
    /// This is emitted when the motion or its swing has changed, or another is being edited.
    void changed();

private:
    bool aim(auto &command) const
    {
        command.motion = m_takes.choice();
        if constexpr (requires { command.keys; }) {
            if (!command.keys.ids)
                command.keys = KeyChoice::of(keys());
            return motion() && !command.keys.ids->empty();
        } else {
            return motion();
        }
    }

    void follow();
    void followMode();

    Session &m_session;
    Playback &m_playback;
    TakeSelector &m_takes;
    std::optional<Shared<Motion>> m_motion;
    bool m_animates = false;
};

} // namespace furiko
