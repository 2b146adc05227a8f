#include "animate/sound_player.h"

#include "furiko/formats/sound.h"
#include "look/text.h"
#include "session/animation.h"
#include "session/playback.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace furiko {

SoundPlayer::SoundPlayer(Animation &animation, QObject *parent)
    : QObject(parent)
    , m_animation(animation)
{
    connect(&animation, &Animation::changed, this, &SoundPlayer::followMotion);
    connect(&animation.playback(), &Playback::framePlayed, this, &SoundPlayer::followFrame);
}

SoundPlayer::~SoundPlayer()
{
    closeDevice();
}

void SoundPlayer::followMotion()
{
    const Motion *motion = m_animation.motion();
    static const std::optional<Shared<std::string>> silence;
    const std::optional<Shared<std::string>> &bytes =
        motion && motion->sound ? motion->sound->bytes : silence;
    if (std::exchange(m_bytes, bytes) == bytes)
        return;
    closeDevice();
    m_sound.reset();
    emit loaded();
    if (!bytes)
        return;
    m_animation.session().tasks().start<Shared<Sound>>(
        this, {},
        [bytes, name = pathFromUtf8(motion->sound->name)](Progress &) {
            return Shared(readSound(**bytes, name));
        },
        [this, bytes](const Result<Shared<Sound>> &sound) {
            if (bytes != m_bytes || m_sound)
                return;
            if (!sound)
                return m_animation.session().tell(Severity::Warning, wording(sound.error()));
            m_sound = *sound;
            openDevice();
            emit loaded();
        });
}

void SoundPlayer::openDevice()
{
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_AUDIO_DEVICE_APP_NAME, "Furiko");
    const SDL_AudioSpec wanted{.freq = sound()->rate, .format = AUDIO_F32SYS, .channels = 1, .samples = 512};
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        m_device = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
        if (m_device == 0)
            SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    if (m_device != 0)
        SDL_PauseAudioDevice(m_device, 0);
    else if (!std::exchange(m_hasToldOfNoDevice, true))
        m_animation.session().tell(tr("There is no sound device, so sounds are shown but not played."));
}

void SoundPlayer::closeDevice()
{
    m_queuedUntil.reset();
    if (m_device == 0)
        return;
    SDL_CloseAudioDevice(std::exchange(m_device, 0));
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void SoundPlayer::silence()
{
    if (std::exchange(m_queuedUntil, std::nullopt))
        SDL_ClearQueuedAudio(m_device);
}

std::optional<float> SoundPlayer::heardTime() const
{
    if (!m_queuedUntil)
        return std::nullopt;
    const std::size_t waiting = SDL_GetQueuedAudioSize(m_device) / sizeof(float);
    return static_cast<float>(*m_queuedUntil - std::min(waiting, *m_queuedUntil))
           / static_cast<float>(sound()->rate);
}

/// The sound starts anew from the playhead whenever the two are apart, as after a seek or at a loop's seam.
void SoundPlayer::followFrame()
{
    constexpr float unheardLag = 0.06f, secondsAhead = 0.25f;
    const Playback &playback = m_animation.playback();
    const float time = playback.player().takeTime();
    if (m_device == 0 || playback.player().isPaused() || playback.speed() != 1 || time >= sound()->seconds())
        return silence();
    if (heardTime() && std::abs(*heardTime() - time) > unheardLag)
        silence();
    const std::span<const float> wanted = sound()->between(time, time + secondsAhead);
    const auto start = static_cast<std::size_t>(wanted.data() - sound()->samples.data());
    const std::size_t first = m_queuedUntil.value_or(start), end = start + wanted.size();
    if (first >= end)
        return;
    SDL_QueueAudio(m_device, &sound()->samples[first],
                   static_cast<std::uint32_t>((end - first) * sizeof(float)));
    m_queuedUntil = end;
}

} // namespace furiko
