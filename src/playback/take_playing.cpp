#include "furiko/playback/take_playing.h"

#include <algorithm>
#include <cmath>

namespace furiko {

TakeClock::TakeClock(const Take &take, float physicsFps)
    : fps(physicsFps == unlimitedFps ? 60 : std::clamp(physicsFps, 1.0f, 240.0f))
    , frameCount(static_cast<int>(std::ceil(std::min(take.duration, limits::takeSeconds) * fps - 0.01f)) + 1)
{}

int TakeClock::frameAt(float time) const
{
    return static_cast<int>(std::lround(std::clamp(time * fps, 0.0f, static_cast<float>(frameCount - 1))));
}

TakeReader::TakeReader(Shared<Take> take, const ParameterTable &table, const Rig *rig)
    : m_take(std::move(take))
{
    for (const Curve &curve : m_take->curves) {
        if (const std::optional<int> index = table.indexOf(curve.id);
            index && curve.target == Curve::Target::Parameter)
            m_parameters.push_back({&curve, *index, table[*index].minimum, table[*index].maximum});
        else if (rig && curve.target == Curve::Target::PartOpacity && rig->partIndex(curve.id))
            m_parts.push_back({&curve, *rig->partIndex(curve.id), 0, 1});
    }
}

void TakeReader::apply(const std::vector<Binding> &bindings, float time, std::span<float> values) const
{
    for (const Binding &binding : bindings) // In this order NaN is dropped.
        values[binding.target] =
            std::min(binding.maximum,
                     std::max(binding.minimum, binding.curve->valueAt(time, m_take->restrictedBeziers)));
}

void TakeReader::apply(float time, std::span<float> pose) const
{
    apply(m_parameters, time, pose);
}

void TakeReader::applyToParts(float time, std::span<float> partWishes) const
{
    apply(m_parts, time, partWishes);
}

float TakeReader::modelOpacityAt(float time) const
{
    const Curve *curve = m_take->curve(Curve::Target::Model, Curve::opacity);
    return curve ? curve->valueAt(time, m_take->restrictedBeziers) : 1;
}

void playTakeFrame(const TakeReader &reader, const TakeClock &clock, int frame, Engine &engine,
                   std::span<float> pose)
{
    reader.apply(clock.timeOf(frame), pose);
    if (frame == 0)
        engine.restart(pose);
    else
        engine.play(pose, clock.frameSeconds());
}

BakedTake::BakedTake(std::span<const Group *const> groups, const ParameterTable &table, float fps,
                     const Shared<Take> &take, std::span<const float> pose)
    : m_clock(*take, fps)
    , m_width(pose.size())
{
    const TakeReader reader(take, table);
    Engine engine(groups, table, fps);
    m_values.reserve(m_width * m_clock.frameCount);
    for (int frame = 0; frame < m_clock.frameCount; ++frame) {
        m_values.insert(m_values.end(), pose.begin(), pose.end());
        playTakeFrame(reader, m_clock, frame, engine, std::span(m_values).last(m_width));
    }
}

BakedTake::BakedTake(const Scene &scene, const Shared<Take> &take)
    : BakedTake(scene.groupPointers(), *scene.parameters, scene.fps, take, scene.parameters->defaultPose())
{}

std::vector<float> BakedTake::valuesOf(int parameter) const
{
    std::vector<float> values(m_clock.frameCount);
    for (int frame = 0; frame < m_clock.frameCount; ++frame)
        values[frame] = pose(frame)[parameter];
    return values;
}

} // namespace furiko
