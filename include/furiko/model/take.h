#pragma once

#include "furiko/core/parameters.h"
#include "furiko/model/model.h"
#include "furiko/model/motion.h"

namespace furiko {

namespace limits {
inline constexpr int takes = 200;
inline constexpr float takeSeconds = 600;
} // namespace limits

/// A motion that is made in Furiko lasts at least this many seconds.
inline constexpr float briefestMotion = 0.1f;

/// Makes a take of recorded curves. It has no fades, and each curve has a segment.
Take recordedTake(std::string name, float duration, std::vector<Curve> curves);
/// Returns the motion with its EyeBlink and LipSync curves folded into the parameters of the model's groups.
Shared<Take> withGroupCurvesSpread(const Shared<Motion> &motion, const Model &model);

/// Records poses as curves, dropping the points that a straight line passes through.
class TakeRecorder
{
public:
    /// A curve strays from its values by no more than this share of the parameter's half range.
    static constexpr float tolerance = 1e-4f;

    explicit TakeRecorder(Shared<ParameterTable> table);

    const ParameterTable &table() const { return *m_table; }
    float duration() const { return m_duration; }
    /// Adds a pose. Times must rise from 0. Poses later than `limits::takeSeconds` are dropped.
    void add(float time, std::span<const float> pose);

    Curve curveOf(int parameter) const;
    /// Returns a take with a curve for each parameter that was ever off its default.
    Take take(std::string name) const;

private:
    /// Holds a curve's keys, and the range of slopes at which a line from the last key fits all later points.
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
