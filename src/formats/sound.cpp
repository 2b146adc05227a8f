#include "furiko/formats/sound.h"

#include "furiko/core/diagnostic.h"
#include "furiko/core/text.h"
#include "furiko/model/take.h"

#include <sndfile.hh>

#include <numeric>

namespace furiko {
namespace {

constexpr Message notASound{Severity::Error, "bad-sound",
                            FURIKO_TEXT("this is not a WAV or an MP3 that can be read")};
constexpr Message soundTooLong{Severity::Error, "too-long", FURIKO_TEXT("a sound can last %1 s at most")};

constexpr int highestSampleRate = 384'000;

/// Lets libsndfile read from memory.
struct SoundBytes {
    std::string_view bytes;
    sf_count_t at = 0;

    static SoundBytes &of(void *self) { return *static_cast<SoundBytes *>(self); }
    static sf_count_t size(void *self) { return std::ssize(of(self).bytes); }
    static sf_count_t tell(void *self) { return of(self).at; }
    static sf_count_t seek(sf_count_t offset, int whence, void *self)
    {
        const sf_count_t from = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? tell(self) : size(self);
        return of(self).at = from + std::clamp(offset, -from, size(self) - from);
    }
    static sf_count_t read(void *to, sf_count_t count, void *self)
    {
        const auto copied =
            static_cast<sf_count_t>(of(self).bytes.copy(static_cast<char *>(to), count, tell(self)));
        of(self).at += copied;
        return copied;
    }
};

} // namespace

Sound readSound(std::string_view bytes, const std::filesystem::path &file)
{
    SoundBytes source{bytes};
    SF_VIRTUAL_IO access{SoundBytes::size, SoundBytes::seek, SoundBytes::read, nullptr, SoundBytes::tell};
    SndfileHandle handle(access, &source);
    if (handle.error() != 0 || handle.samplerate() < 1 || handle.samplerate() > highestSampleRate)
        throw Error({notASound, {}, {file}});
    Sound sound{.rate = handle.samplerate()};
    const auto channels = static_cast<std::size_t>(handle.channels());
    constexpr sf_count_t blockFrames = 4096;
    std::vector<float> block(blockFrames * channels);
    for (sf_count_t count = 0; (count = handle.readf(block.data(), blockFrames)) > 0;) {
        for (sf_count_t i = 0; i < count; ++i) {
            const std::span frame = std::span(block).subspan(i * channels, channels);
            const float mean =
                std::accumulate(frame.begin(), frame.end(), 0.0f) / static_cast<float>(channels);
            sound.samples.push_back(std::isnan(mean) ? 0 : std::clamp(mean, -1.0f, 1.0f));
        }
        if (sound.seconds() > limits::takeSeconds)
            throw Error({soundTooLong, {formatNumber(limits::takeSeconds)}, {file}});
    }
    if (sound.samples.empty())
        throw Error({notASound, {}, {file}});
    return sound;
}

} // namespace furiko
