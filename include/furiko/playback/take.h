#pragma once

#include "furiko/physics/engine.h"
#include "furiko/playback/model.h"
#include "furiko/playback/scene.h"

namespace furiko {

/// A recording of input parameters, to tune against. It is a motion without fades that sets its parameters
/// outright.
using Take = Motion;

namespace limits {
inline constexpr int takes = 200;
inline constexpr float takeSeconds = 600;
} // namespace limits

/// A motion as a take. Every curve gets at least one segment, which runtimes need.
Take takeFrom(Motion motion);
/// The same, with its curves EyeBlink and LipSync worked into those of the parameters that they move in that
/// model, if there is one.
Take takeFrom(Motion motion, const Model *model);

/// The frames in which a take is played and baked. Frame 0 is at rest under the take's first values.
struct TakeClock {
    /// At the physics' own rate, as far as a display could show that.
    TakeClock(const Take &take, float physicsFps);

    float fps;
    int frameCount;

    float frameSeconds() const { return 1 / fps; }
    float timeOf(int frame) const { return static_cast<float>(frame) / fps; }
    int frameAt(float time) const;
};

/// A take, bound to the parameters of a table and to the parts of a rig.
class TakeReader
{
public:
    TakeReader(Shared<Take> take, const ParameterTable &table, const Rig *rig = nullptr);

    const Shared<Take> &take() const { return m_take; }
    /// Sets the parameters that it has curves for.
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

/// Every parameter in every frame of a take, with the physics in it.
class BakedTake
{
public:
    /// Parameters that the take leaves alone are as in `pose`.
    BakedTake(std::span<const Group *const> groups, const ParameterTable &table, float fps,
              const Shared<Take> &take, std::span<const float> pose);
    /// From the default pose.
    BakedTake(const Scene &scene, const Shared<Take> &take);

    const TakeClock &clock() const { return m_clock; }
    std::span<const float> pose(int frame) const
    {
        return std::span(m_values).subspan(frame * m_width, m_width);
    }
    std::vector<float> valuesOf(int parameter) const;

private:
    TakeClock m_clock;
    std::size_t m_width;
    std::vector<float> m_values;
};

/// Makes curves of poses as they come, dropping the points that a straight line passes through.
class TakeRecorder
{
public:
    /// A curve strays from its values by no more than this share of the parameter's half range.
    static constexpr float tolerance = 1e-4f;

    explicit TakeRecorder(Shared<ParameterTable> table);

    const ParameterTable &table() const { return *m_table; }
    float duration() const { return m_duration; }
    /// Times rise from 0. What comes after the longest that a take may be is dropped.
    void add(float time, std::span<const float> pose);

    Curve curveOf(int parameter) const;
    /// With a curve for each parameter that was ever off its default.
    Take take(std::string name) const;

private:
    /// The slopes between which a line from the last key passes near all points since.
    struct Track {
        std::vector<CurveKey> keys;
        Vec2 latest;
        float lowestSlope = 0;
        float highestSlope = 0;
    };

    Shared<ParameterTable> m_table;
    std::vector<Track> m_tracks;
    float m_duration = 0;
};

} // namespace furiko
