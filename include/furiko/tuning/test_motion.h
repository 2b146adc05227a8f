#pragma once

#include "furiko/model/mapping.h"
#include "furiko/physics/gaze.h"
#include "furiko/playback/steering.h"

#include "furiko/playback/mapper.h"
#include <array>

namespace furiko {

/// Lists repeatable ways to move a model from rest.
enum class TestMotion {
    Pull,  ///< The gaze goes fully right for a second. Inputs that it does not move are pulled along.
    Nod,   ///< The gaze goes fully down for a second; the body's Y follows.
    Tilt,  ///< Head and body roll to their ends for a second.
    Blink, ///< The eyes close and open, and so does any input that rests at its maximum.
    Hop,   ///< Head and body rise and fall within 0.4 s.
};

inline constexpr std::array testMotions{TestMotion::Pull, TestMotion::Nod, TestMotion::Tilt,
                                        TestMotion::Blink, TestMotion::Hop};

inline constexpr std::array<std::string_view, 5> testMotionIds{"pull", "nod", "tilt", "blink", "hop"};

/// Plays a test motion, frame by frame.
class MotionDriver
{
public:
    /// `inputs` are the parameters through which the groups under test are moved.
    /// With `mappings`, it moves a face, and they move the parameters.
    MotionDriver(TestMotion motion, const ParameterTable &table, std::span<const std::string> inputs,
                 const Mappings *mappings = nullptr);

    /// Returns the time at which the motion lets go, in seconds.
    float releaseTime() const;

    /// Adds the next frame of the motion to `pose`. Returns the motion's strength there, from 0 to about 1.
    float advance(std::span<float> pose, float seconds);

    /// Returns whether the motion at its full strength changes any of the inputs, starting from `pose`.
    bool movesInputs(std::span<const float> pose) const;

    /// Adds the motion to `pose` at a given strength from -1 to 1, `seconds` after the previous call.
    void apply(std::span<float> pose, float strength, float seconds);

private:
    TestMotion m_motion;
    Steering m_steering;
    std::vector<Nudge> m_targets; ///< The motion moves these parameters besides the gaze.
    std::vector<int> m_inputs;
    std::optional<Mapper> m_mapper;
    Face m_fullFace;
    Gaze m_easing;
    double m_time = 0;
};

} // namespace furiko
