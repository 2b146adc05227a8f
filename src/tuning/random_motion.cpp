#include "random_motion.h"

#include "furiko/core/random.h"
#include "furiko/core/standard_parameters.h"

#include <cmath>

namespace furiko {
namespace {

unsigned seedFor(const std::string &id, unsigned seed)
{
    const std::optional<Standard> standard = standardOf(id);
    for (const char letter : standard ? standardId(*standard) : id)
        seed = seed * 31 + static_cast<unsigned char>(letter);
    return seed;
}

} // namespace

std::vector<float> randomTrack(const Parameter &parameter, Temper temper, unsigned seed, int count, float fps)
{
    const bool isWild = temper == Temper::Wild;
    Random random(seedFor(parameter.id, 2 * seed + static_cast<unsigned>(temper)));
    std::vector<float> track(count, parameter.defaultValue);
    for (int start = 0; start + 1 < count;) {
        const float reach = isWild ? random.between(0.4f, 1) : random.between(0.15f, 0.4f);
        const float to =
            std::lerp(parameter.defaultValue, random.between(parameter.minimum, parameter.maximum), reach);
        const float glide = isWild ? random.between(0.15f, 0.5f) : random.between(0.3f, 0.9f);
        const float hertz = isWild && random.oneIn(5) ? random.between(0.7f, 2.5f) : 0;
        const float length = glide + (hertz > 0 ? 1.2f : random.between(0, 0.75f));
        const int end = std::min(start + 1 + static_cast<int>(length * fps), count - 1);
        for (int step = start + 1; step <= end; ++step) {
            const float age = static_cast<float>(step - start) / fps;
            const float shake =
                hertz > 0 ? math::sin(pi * std::min(age / length, 1.0f)) * math::sin(2 * pi * hertz * age)
                          : 0;
            track[step] = parameter.clamped(std::lerp(track[start], to, smoothStep(age / glide))
                                            + shake * reach * parameter.halfRange() / 2);
        }
        start = end;
    }
    return track;
}

std::vector<float> swayingTrack(const Parameter &parameter, Temper temper, unsigned seed, int count,
                                float fps)
{
    Random random(seedFor(parameter.id, seed));
    const float reach = (temper == Temper::Wild ? 0.5f : 0.15f) * parameter.halfRange();
    const float slow = random.between(0.2f, 0.7f), quick = random.between(0.7f, 1.6f);
    std::vector<float> track(count);
    for (int step = 0; step < count; ++step) {
        const float time = static_cast<float>(step) / fps;
        track[step] = parameter.clamped(
            parameter.defaultValue
            + smoothStep(time) * reach
                  * (math::sin(2 * pi * slow * time) + math::sin(2 * pi * quick * time) / 2));
    }
    return track;
}

PoseSequence bothTempers(const GroupWithUpstream &chain, unsigned seed, int seconds)
{
    const int half = seconds * scriptFps / 2;
    PoseSequence script(2 * static_cast<std::size_t>(half), chain.table().defaultPose());
    for (const int input : chain.table().indicesOf(chain.inputs())) {
        for (int frame = 0; const Temper temper : tempers) {
            for (const float value : randomTrack(chain.table()[input], temper, seed, half, scriptFps))
                script[frame++][input] = value;
        }
    }
    return script;
}

} // namespace furiko
