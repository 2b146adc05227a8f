#include "motion_family.h"

#include "furiko/core/math.h"
#include "furiko/tuning/person_motion.h"

#include "furiko/playback/mapper.h"
#include <cmath>

namespace furiko {

namespace {

/// Gives a motion's strength over time, from -1 to 1. After `seconds` the motion is at rest.
struct StrengthCurve {
    float seconds = 0;
    std::function<float(float time)> strengthAt;
};

constexpr float turnSeconds = 0.15f; // A quick turn of the head takes this long.

StrengthCurve pull(float strength, float held)
{
    return {held + turnSeconds, [=](float time) {
                return strength * (smoothStep(time / turnSeconds) - smoothStep((time - held) / turnSeconds));
            }};
}

/// Two jumps, such as a toggle makes, or a tracker that finds the face again.
StrengthCurve steps(float first, float second, float seconds)
{
    return {seconds, [=](float time) { return time < seconds / 2 ? first : second; }};
}

/// The lids take `moving` seconds each way.
StrengthCurve blink(float moving, float closed)
{
    return {2 * moving + closed, [=](float time) {
                return smoothStep(time / moving) - smoothStep((time - moving - closed) / moving);
            }};
}

StrengthCurve shake(float strength, float period, int count)
{
    return {period * static_cast<float>(count),
            [=](float time) { return strength * math::sin(2 * pi * time / period); }};
}

/// Adds up waves that share no period, and fades them in and out.
StrengthCurve wander(float strength, float seconds)
{
    return {seconds, [=](float time) {
                return strength * math::sin(pi * time / seconds)
                       * (0.6f * math::sin(4.3f * time) + 0.4f * math::sin(9.7f * time + 1));
            }};
}

std::vector<Stimulus> stimuliOf(const GroupWithUpstream &chain, TestMotion motion, float restSeconds,
                                const std::vector<StrengthCurve> &curves)
{

    std::vector<Stimulus> stimuli;
    for (const StrengthCurve &curve : curves) {
        const auto frameCount = static_cast<std::size_t>((curve.seconds + restSeconds) * scriptFps) + 1;
        PoseSequence script(frameCount, chain.table().defaultPose());
        MotionDriver driver = chain.driver(motion);
        for (std::size_t frame = 1; frame < frameCount; ++frame) {
            const bool moves = static_cast<float>(frame) < curve.seconds * scriptFps;
            driver.apply(script[frame], moves ? curve.strengthAt(static_cast<float>(frame) / scriptFps) : 0,
                         1.0f / scriptFps);
        }
        stimuli.push_back({std::move(script), curve.seconds});
    }
    return stimuli;
}

/// Adds a person's motion, played through the mappings, unless it moves none of the inputs.
std::vector<Stimulus> withPerson(std::vector<Stimulus> stimuli, const GroupWithUpstream &chain,
                                 PersonMotion motion, float restSeconds)
{
    const float seconds = secondsOf(motion);
    PoseSequence script(static_cast<std::size_t>((seconds + restSeconds) * scriptFps) + 1,
                        chain.table().defaultPose());
    Mapper mapper(chain.mappings(), chain.table());
    for (std::size_t frame = 1; frame < script.size(); ++frame) {
        const float time = static_cast<float>(frame) / scriptFps;
        mapper.follow(time < seconds ? personFace(motion, time) : Face(), 1.0f / scriptFps);
        mapper.addTo(script[frame]);
    }
    if (std::ranges::count(script, script.front()) < std::ssize(script))
        stimuli.push_back({std::move(script), seconds});
    return stimuli;
}

} // namespace

std::vector<Stimulus> motionFamily(const GroupWithUpstream &chain, TestMotion motion, float restSeconds)
{
    // The amplitudes of the shakes are those of a head that says no, against the parameter's whole range.
    return withPerson(stimuliOf(chain, motion, restSeconds,
                                {pull(-1, 0.55f), steps(0.3f, -0.7f, 0.9f), shake(0.6f, 1.0f, 2),
                                 shake(0.5f, 0.45f, 3), wander(0.9f, 1.6f)}),
                      chain, PersonMotion::HeadShake, restSeconds);
}

std::vector<Stimulus> unseenMotions(const GroupWithUpstream &chain, TestMotion motion,
                                    std::optional<float> period, float restSeconds)
{
    // A head shakes no faster and no slower than this.
    const float resonant = std::clamp(period.value_or(0.8f), 0.3f, 1.5f);
    return withPerson(stimuliOf(chain, motion, restSeconds,
                                {pull(0.8f, 0.35f), pull(-0.6f, 1.25f), shake(0.6f, 0.65f, 3),
                                 shake(0.4f, resonant, 2), wander(-0.7f, 2.3f)}),
                      chain, PersonMotion::Laughing, restSeconds);
}

std::vector<Stimulus> livelyMotions(const GroupWithUpstream &chain, TestMotion motion, float restSeconds)
{
    if (motion != TestMotion::Blink)
        return stimuliOf(
            chain, motion, restSeconds,
            {pull(-0.8f, 0.55f), shake(0.6f, 1.0f, 2), shake(0.3f, 0.6f, 3), wander(0.9f, 1.6f)});
    return stimuliOf(chain, motion, restSeconds,
                     {blink(0.05f, 0), blink(0.08f, 0), blink(0.12f, 0), blink(0.06f, 0.1f),
                      blink(0.06f, 0.2f), blink(0.06f, 0.4f)});
}

} // namespace furiko
