#pragma once

#include "furiko/core/parameters.h"
#include "furiko/model/model.h"
#include "furiko/model/motion.h"

namespace furiko {

namespace limits {
inline constexpr int takes = 200;
inline constexpr float takeSeconds = 600;
} // namespace limits

/// A motion as a take. Every curve gets at least one segment, which runtimes need.
Take takeFrom(Motion motion);
/// The same, with its curves EyeBlink and LipSync worked into those of the parameters that they move in that
/// model, if there is one.
Take takeFrom(Motion motion, const Model *model);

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
