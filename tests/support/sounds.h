#pragma once

#include <cmath>
#include <cstdint>
#include <string>
#include <vector>

namespace furiko::test {

/// Returns a stereo WAV of a tone, which has each of the volumes for half a second.
inline std::string wavOf(const std::vector<float> &volumes)
{
    constexpr std::uint32_t rate = 8000;
    const auto bytes = [](std::size_t number, int size) {
        std::string text;
        for (int i = 0; i < size; ++i)
            text += static_cast<char>(number >> 8 * i);
        return text;
    };
    std::string samples;
    for (const float volume : volumes) {
        for (std::uint32_t i = 0; i < rate / 2; ++i) {
            const std::string sample =
                bytes(static_cast<std::size_t>(std::lround(32000 * volume * std::sin(0.3 * i))), 2);
            samples.append(sample).append(sample);
        }
    }
    return "RIFF" + bytes(36 + samples.size(), 4) + "WAVEfmt " + bytes(16, 4) + bytes(1, 2) + bytes(2, 2)
           + bytes(rate, 4) + bytes(std::size_t{4} * rate, 4) + bytes(4, 2) + bytes(16, 2) + "data"
           + bytes(samples.size(), 4) + samples;
}

} // namespace furiko::test
