#include "furiko/tuning/person_motion.h"

#include "furiko/core/math.h"
#include "furiko/core/noise.h"

#include "furiko/model/take.h"
#include "furiko/playback/idle.h"
#include <cmath>
#include <functional>

namespace furiko {
namespace {

constexpr float cameraFps = 30;
constexpr float jitterDegrees = 0.3f; // This peak gives about 0.12° RMS.
constexpr float stillSeconds = 2;

/// Returns noise from -1 to 1, which is new for each frame of the camera.
float jitterAt(float time, unsigned seed)
{
    const std::uint32_t bits =
        scrambled(static_cast<std::uint32_t>(std::lround(time * cameraFps)) + scrambled(seed));
    return static_cast<float>((bits & 0xFFFF) + (bits >> 16)) / 0xFFFF - 1;
}

Face withJitter(Face face, float time, unsigned seed)
{
    for (const FaceInput angle : headAngles)
        face[angle] += jitterDegrees * jitterAt(time, 3 * seed + static_cast<unsigned>(angle));
    return face;
}

/// Holds what a motion does at its full strength. The angles are shares of `usualHeadAngles`.
struct Gesture {
    std::array<float, 3> angles{};
    float mouth = 0;
    float smile = 0;
    float squint = 0;
};

Gesture gestureOf(PersonMotion motion, float time, unsigned seed)
{
    // Drifts from about -1 to 1, so many times a second. Each lane is another drift.
    const auto drift = [&](float rate, float lane) {
        return math::tanh(3 * gradientNoise(time * rate + 0.37f, lane + 0.5f, 0.5f, seed));
    };
    const auto beat = [&](float rate) { return math::sin(2 * pi * rate * time); };
    const auto bursts = [&](float rate, float lane) { return smoothStep(drift(rate, lane) + 0.5f); };
    switch (motion) {
    case PersonMotion::Talking:
        return {{0.85f * drift(0.8f, 0) + 0.2f * drift(2.5f, 1),
                 0.55f * drift(1, 2) + 0.5f * beat(2.2f) * bursts(0.9f, 3), drift(0.7f, 4)},
                0.4f * bursts(1.2f, 5) * (0.5f + 0.5f * beat(4.1f)),
                0.1f};
    case PersonMotion::Listening:
        return {
            {0.35f * drift(0.4f, 6), 0.8f * (beat(1.7f) - 1) / 2 * bursts(0.6f, 7), 0.8f * drift(0.35f, 8)},
            0,
            0.1f};
    case PersonMotion::Laughing:
        return {{0.45f * drift(1, 9), 0.65f * beat(0.35f) + 0.35f * beat(4.5f), 0.9f * drift(0.9f, 10)},
                0.35f + 0.15f * beat(4.5f),
                0.5f,
                0.7f};
    case PersonMotion::Singing:
        return {
            {0.8f * beat(0.5f) + 0.15f * drift(1, 11), 0.45f * beat(2) + 0.4f * drift(0.5f, 12), beat(0.5f)},
            0.45f * bursts(1.5f, 13),
            0.2f};
    case PersonMotion::HeadShake:
        break;
    }
    return {{beat(1.9f + 0.1f * drift(0.5f, 14)), 0.2f * drift(1, 15), 0.3f * beat(1.9f)}};
}

Shared<Take> sampleFace(const char *name, float seconds, const std::function<Face(float time)> &faceAt)
{
    TakeRecorder recorder(faceInputs());
    for (int frame = 0; frame <= static_cast<int>(seconds * cameraFps); ++frame)
        recorder.add(static_cast<float>(frame) / cameraFps,
                     faceAt(static_cast<float>(frame) / cameraFps).values);
    return faceTakeFrom(recorder, name);
}

} // namespace

float secondsOf(PersonMotion motion)
{
    return motion == PersonMotion::HeadShake ? 1.6f : motion == PersonMotion::Laughing ? 2.8f : 6;
}

Face personFace(PersonMotion motion, float time, unsigned seed)
{
    using enum FaceInput;
    constexpr float fadeSeconds = 0.3f;
    constexpr float blinkInterval = 2.6f;
    const float strength =
        smoothStep(time / fadeSeconds) * smoothStep((secondsOf(motion) - time) / fadeSeconds);
    const Gesture gesture = gestureOf(motion, time, seed);
    Face face;
    for (std::size_t axis = 0; axis < headAngles.size(); ++axis)
        face[headAngles[axis]] = strength * usualHeadAngles[axis] * gesture.angles[axis];
    face[MouthOpen] = strength * gesture.mouth;
    face[MouthSmile] += strength * gesture.smile;
    for (const FaceInput eye : {EyeOpenLeft, EyeOpenRight})
        face[eye] *= std::lerp(
            1.0f, (1 - gesture.squint) * eyeOpenness(std::fmod(time, blinkInterval) - 0.8f), strength);
    return withJitter(face, time, seed);
}

const Shared<Take> &personTake(PersonMotion motion)
{
    static const auto takes = [] {
        std::array<Shared<Take>, personMotions.size()> all;
        for (std::size_t i = 0; i < all.size(); ++i)
            all[i] = sampleFace(personMotionNames[i], secondsOf(personMotions[i]) + stillSeconds,
                                [&](float time) { return personFace(personMotions[i], time); });
        return all;
    }();
    return takes[static_cast<int>(motion)];
}

const Shared<Take> &jitterTake()
{
    static const Shared<Take> take =
        sampleFace(FURIKO_TEXT("Tracker noise"), 3 * stillSeconds,
                   [](float time) { return time > 0 ? withJitter({}, time, 0) : Face(); });
    return take;
}

} // namespace furiko
