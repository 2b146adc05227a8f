#include "furiko/playback/live_motion.h"

#include "furiko/core/standard_parameters.h"

namespace furiko {

namespace {

/// A runtime's gaze stops just short of its target. The editor glides the rest of the way, so that
/// parameters come back to the very pose that the rigger set.
void follow(Gaze &gaze, Vec2 target, float seconds)
{
    constexpr float glideSpeed = 0.1f; // Per second.
    gaze.update(target, seconds);
    if (!gaze.hasReached(target) || target != Vec2{})
        return;
    const float distance = norm(gaze.position());
    const float step = glideSpeed * seconds;
    gaze.jumpTo(distance > step ? gaze.position() * (1 - step / distance) : Vec2{});
}

} // namespace

void LiveMotion::bindModel(const Shared<ParameterTable> &table, const Shared<Model> &model)
{
    m_table = table;
    m_breath.bind(*table);
    m_animator = Animator(model);
    m_eyelids = table->indicesOf(model->eyeBlink);
    if (!m_eyelids.empty())
        return;
    for (const Standard eye : {Standard::EyeLOpen, Standard::EyeROpen}) {
        if (const std::optional<int> index = indexOf(*table, eye))
            m_eyelids.push_back(*index);
    }
}

void LiveMotion::dropReleasedPull()
{
    if (m_pullTarget == Vec2{})
        m_pull.jumpTo({});
}

void LiveMotion::advancePull(float seconds)
{
    follow(m_pull, m_pullTarget, seconds);
}

void LiveMotion::advanceUnpaused(float seconds)
{
    follow(m_gaze, m_gazeTarget, seconds);
    m_animator.advanceMotions(seconds);
    m_blink.advance(m_idleOn ? seconds : 0);
    m_breath.advance(m_idleOn ? seconds : 0);
}

void LiveMotion::apply(std::span<float> pose, std::span<float> partWishes) const
{
    m_animator.applyMotions(pose, partWishes);
    if (m_idleOn && !m_animator.movesEyelids()) {
        for (const int eyelid : m_eyelids)
            pose[eyelid] = (*m_table)[eyelid].clamped(pose[eyelid] * m_blink.openness());
    }
    m_animator.applyExpressions(pose);
    m_steering.look(pose, m_gaze.position() + m_pull.position());
    m_steering.pullOthers(pose, m_pull.position().x);
    if (m_idleOn)
        m_breath.apply(pose);
}

} // namespace furiko
