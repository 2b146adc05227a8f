#pragma once

#include "furiko/core/geometry.h"
#include "furiko/core/parameters.h"

#include <span>
#include <string>
#include <vector>

namespace furiko {

/// Adds to one parameter of a pose, within its range.
struct Nudge {
    int parameter = -1; ///< This is -1 if the model lacks the parameter, and then add() does nothing.
    float minimum = 0;
    float maximum = 0;

    Nudge() = default;
    Nudge(const ParameterTable &table, std::optional<int> index);

    float halfRange() const { return maximum / 2 - minimum / 2; }
    void add(std::span<float> pose, float amount) const;
};

/// Turns a gaze or a pull into head, body and eye parameters.
class Steering
{
public:
    Steering() = default;
    /// `pulled` lists the inputs that a pull must move, whether the gaze moves them or not.
    explicit Steering(const ParameterTable &table, std::span<const std::string> pulled = {});

    /// Adds `gaze` to the pose as runtimes do.
    void look(std::span<float> pose, Vec2 gaze) const;

    /// Adds `amount` times its half range to each pulled input that the gaze does not move.
    void pullOthers(std::span<float> pose, float amount) const;

private:
    Nudge m_angleX, m_angleY, m_angleZ, m_bodyAngleX, m_eyeBallX, m_eyeBallY;
    std::vector<Nudge> m_others;
};

} // namespace furiko
