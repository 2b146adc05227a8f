#include "furiko/playback/steering.h"

#include "furiko/core/standard_parameters.h"

#include <array>

namespace furiko {

Nudge::Nudge(const ParameterTable &table, std::optional<int> index)
{
    if (!index)
        return;
    parameter = *index;
    minimum = table[parameter].minimum;
    maximum = table[parameter].maximum;
}

void Nudge::add(std::span<float> pose, float amount) const
{
    if (parameter >= 0)
        pose[parameter] = std::clamp(pose[parameter] + amount, minimum, maximum);
}

Steering::Steering(const ParameterTable &table, std::span<const std::string> pulled)
    : m_angleX(table, indexOf(table, Standard::AngleX))
    , m_angleY(table, indexOf(table, Standard::AngleY))
    , m_angleZ(table, indexOf(table, Standard::AngleZ))
    , m_bodyAngleX(table, indexOf(table, Standard::BodyAngleX))
    , m_eyeBallX(table, indexOf(table, Standard::EyeBallX))
    , m_eyeBallY(table, indexOf(table, Standard::EyeBallY))
{
    const std::array gazed{m_angleX, m_angleY, m_angleZ, m_bodyAngleX, m_eyeBallX, m_eyeBallY};
    for (const std::string &id : pulled) {
        const Nudge nudge(table, table.indexOf(id));
        if (std::ranges::find(gazed, nudge.parameter, &Nudge::parameter) == gazed.end())
            m_others.push_back(nudge);
    }
}

void Steering::look(std::span<float> pose, Vec2 gaze) const
{
    m_angleX.add(pose, 30 * gaze.x);
    m_angleY.add(pose, 30 * gaze.y);
    m_angleZ.add(pose, -30 * gaze.x * gaze.y);
    m_bodyAngleX.add(pose, 10 * gaze.x);
    m_eyeBallX.add(pose, gaze.x);
    m_eyeBallY.add(pose, gaze.y);
}

void Steering::pullOthers(std::span<float> pose, float amount) const
{
    for (const Nudge &nudge : m_others)
        nudge.add(pose, amount * nudge.halfRange());
}

} // namespace furiko
