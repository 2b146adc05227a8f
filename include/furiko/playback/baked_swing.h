#pragma once

#include "furiko/model/take.h"
#include "furiko/playback/scene.h"

namespace furiko {

/// Returns whether a take is a loop, and each parameter that the scene's groups read ends where it starts.
bool closesLoop(const Scene &scene, const Take &take);
/// Returns whether physics cannot tell two takes apart, since they differ only in curves that it ignores.
bool swingAlike(const Scene &scene, const Take &one, const Take &other);

/// Holds what physics writes in each frame of a take, so that any moment can be shown at once.
class BakedSwing
{
public:
    enum class Start {
        AtRest,    ///< The pendulums hang still under the take's first values.
        Repeating, ///< Laps are played until the swing repeats. Each value ends as it starts, with no kink.
        Roughly,   ///< The lap closes too, but after a short run-up, which is quick enough to follow a drag.
    };

    BakedSwing() = default;
    /// Parameters that the take leaves alone keep their values from `pose`.
    BakedSwing(const Scene &scene, const Take &take, std::span<const float> pose, Start start);

    bool isClosed() const { return m_isClosed; }
    /// Returns the indices of the parameters that physics writes, in ascending order.
    const std::vector<int> &parameters() const { return m_parameters; }
    int frameCount() const { return m_frameCount; }
    /// Unless the swing is closed, the last frame may lie just after the take's end.
    float timeOf(int frame) const { return static_cast<float>(frame * m_frameSeconds); }
    /// `output` is an index into parameters().
    float valueOf(std::size_t output, int frame) const
    {
        return m_values[frame * m_parameters.size() + output];
    }
    float valueAt(std::size_t output, float time) const;
    void apply(float time, std::span<float> pose) const;

private:
    std::vector<int> m_parameters;
    std::vector<float> m_values; ///< The values of one frame lie together.
    int m_frameCount = 0;
    double m_frameSeconds = 1;
    bool m_isClosed = false;
};

/// Returns the motion with a curve of few keys for each output, and all else as it is. The curves stay within
/// `percent` of each half range.
Motion withSwingBaked(Motion motion, const BakedSwing &swing, const ParameterTable &table, float percent);

/// A bake is within this many percent of each half range, unless the user asks otherwise.
inline constexpr float usualBakePercent = 0.25f;

} // namespace furiko
