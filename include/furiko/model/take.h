#pragma once

#include "furiko/core/parameters.h"
#include "furiko/model/model.h"
#include "furiko/model/motion.h"

namespace furiko {

namespace limits {
inline constexpr int takes = 200;
inline constexpr float takeSeconds = 600;
} // namespace limits

/// Makes a take of bare curves, with no fades and no loop. Every curve gets at least one segment, which
/// runtimes need.
Take takeFrom(Motion motion);
/// Converts a motion to a take, folding EyeBlink and LipSync into the parameters of `model`, if not null.
/// Its loop, fades and events stay for when it is baked, though playing a take ignores them.
Take takeFrom(Motion motion, const Model *model);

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
