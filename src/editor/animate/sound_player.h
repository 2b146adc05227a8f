#pragma once

#include "furiko/model/motion.h"
#include "furiko/model/sound.h"

#include <QObject>

namespace furiko {

class Animation;

/// Decodes the sound of the motion that is being edited, and plays it in step with the playhead. Without a
/// sound device it only decodes.
class SoundPlayer : public QObject
{
    Q_OBJECT

public:
    SoundPlayer(Animation &animation, QObject *parent);
    ~SoundPlayer() override;

    /// Returns null if the motion has no sound, or while that is being decoded.
    const Sound *sound() const { return m_sound ? &**m_sound : nullptr; }
    /// Returns the moment of the sound that the device has reached, or nothing while it is silent.
    std::optional<float> heardTime() const;

signals:
    void loaded();

private:
    void followMotion();
    void followFrame();
    void openDevice();
    void closeDevice();
    void silence();

    Animation &m_animation;
    std::optional<Shared<std::string>> m_bytes;
    std::optional<Shared<Sound>> m_sound;
    std::uint32_t m_device = 0;
    std::optional<std::size_t> m_queuedUntil; ///< The device has been given the samples before this one.
    bool m_hasToldOfNoDevice = false;
};

} // namespace furiko
