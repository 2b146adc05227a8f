#pragma once

#include "furiko/model/take.h"
#include "furiko/physics/engine.h"
#include "furiko/playback/scene.h"

namespace furiko {

/// Defines the frames in which a take is played and baked. Frame 0 is at rest under the take's first values.
struct TakeClock {
    /// Uses the physics rate, clamped to the 1 to 240 fps that a display could show, or 60 if unlimited.
    TakeClock(const Take &take, float physicsFps);

    float fps;
    int frameCount;

    float frameSeconds() const { return 1 / fps; }
    float timeOf(int frame) const { return static_cast<float>(frame) / fps; }
    int frameAt(float time) const;
};

/// Reads a take into the parameters of a table and the parts of a rig.
class TakeReader
{
public:
    TakeReader(Shared<Take> take, const ParameterTable &table, const Rig *rig = nullptr);

    const Shared<Take> &take() const { return m_take; }
    /// Sets the parameters that the take has curves for.
    void apply(float time, std::span<float> pose) const;
    void applyToParts(float time, std::span<float> partWishes) const;
    float modelOpacityAt(float time) const;

private:
    struct Binding {
        const Curve *curve;
        int target;
        float minimum, maximum;
    };

    void apply(const std::vector<Binding> &bindings, float time, std::span<float> values) const;

    Shared<Take> m_take;
    std::vector<Binding> m_parameters;
    std::vector<Binding> m_parts;
};

/// Plays one frame of a take. `pose` holds the values of the parameters that the take leaves alone.
void playTakeFrame(const TakeReader &reader, const TakeClock &clock, int frame, Engine &engine,
                   std::span<float> pose);

/// Holds the value of every parameter in every frame of a take, with the physics applied.
class BakedTake
{
public:
    /// Parameters that the take leaves alone keep their values from `pose`.
    BakedTake(std::span<const Group *const> groups, const ParameterTable &table, float fps,
              const Shared<Take> &take, std::span<const float> pose);
    /// Bakes the take over the scene's default pose.
    BakedTake(const Scene &scene, const Shared<Take> &take);

    const TakeClock &clock() const { return m_clock; }
    std::span<const float> pose(int frame) const
    {
        return std::span(m_values).subspan(frame * m_width, m_width);
    }
    std::span<const float> poses() const { return m_values; }
    std::vector<float> valuesOf(int parameter) const;

private:
    TakeClock m_clock;
    std::size_t m_width;
    std::vector<float> m_values;
};

} // namespace furiko
