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

void LiveMotion::bindMappings(const Scene &scene)
{
    m_mapper = Mapper(*scene.mappings, *scene.parameters);
    m_mapper.follow(m_mappedFace, Mapper::atOnce);
    m_isVts = scene.isVts;
    if (m_idleMotion && m_idleMotion != scene.idleMotion && m_animator.motion() == m_idleMotion)
        m_animator.playMotion({});
    m_idleMotion = scene.idleMotion;
}

void LiveMotion::setIdleOn(bool on)
{
    m_idleOn = on;
    if (!on && m_idleMotion && m_animator.motion() == m_idleMotion)
        m_animator.playMotion({});
}

/// For VTube Studio, the pointer stands for a face: looking uses a real head's angles, a pull the full ones.
void LiveMotion::followFace(float seconds)
{
    constexpr float handoverSeconds = 0.25f;
    m_trackedShare = std::clamp(m_trackedShare + (m_face ? seconds : -seconds) / handoverSeconds, 0.0f, 1.0f);
    if (m_face) {
        m_mappedFace = *m_face;
    } else if (m_trackedShare == 0) {
        m_mappedFace = {};
        m_mappedFace[FaceInput::FaceAngleX] =
            usualHeadAngles[0] * m_gaze.position().x + fullHeadAngles[0] * m_pull.position().x;
        m_mappedFace[FaceInput::FaceAngleY] =
            usualHeadAngles[1] * m_gaze.position().y + fullHeadAngles[1] * m_pull.position().y;
        m_mappedFace[FaceInput::EyeRightX] = m_mappedFace[FaceInput::EyeLeftX] = -m_gaze.position().x;
        m_mappedFace[FaceInput::EyeRightY] = m_mappedFace[FaceInput::EyeLeftY] = m_gaze.position().y;
    }
    m_mapper.follow(m_mappedFace, seconds);
}

void LiveMotion::dropReleasedPull()
{
    if (m_pullTarget == Vec2{})
        m_pull.jumpTo({});
    if (!isTracking())
        followFace(Mapper::atOnce);
}

void LiveMotion::advancePull(float seconds)
{
    follow(m_pull, m_pullTarget, seconds);
    followFace(seconds);
}

void LiveMotion::advanceUnpaused(float seconds)
{
    follow(m_gaze, m_gazeTarget, seconds);
    if (m_idleOn && m_idleMotion && !m_animator.motion())
        m_animator.playMotion(m_idleMotion);
    m_animator.advanceMotions(seconds);
    m_mapper.advanceIdling(m_idleOn || m_face ? seconds : 0);
    m_blink.advance(m_idleOn ? seconds : 0);
    m_breath.advance(m_idleOn ? seconds : 0);
}

void LiveMotion::apply(std::span<float> pose, std::span<float> partWishes) const
{
    const bool motionIdles = m_animator.motion() == m_idleMotion;
    if (motionIdles)
        m_animator.applyMotions(pose, partWishes);
    if (isTracking())
        m_mapper.apply(pose, m_trackedShare);
    else if (m_isVts)
        m_mapper.addTo(pose);
    if (!motionIdles)
        m_animator.applyMotions(pose, partWishes);
    const bool idles = m_idleOn && !isTracking();
    if (idles && !m_animator.movesEyelids()) {
        for (const int eyelid : m_eyelids)
            pose[eyelid] = (*m_table)[eyelid].clamped(pose[eyelid] * m_blink.openness());
    }
    m_animator.applyExpressions(pose);
    if (!m_isVts || isTracking())
        m_steering.look(pose, (isTracking() ? Vec2() : m_gaze.position()) + m_pull.position());
    if (!m_isVts)
        m_steering.pullOthers(pose, m_pull.position().x);
    if (idles && !m_isVts)
        m_breath.apply(pose);
}

} // namespace furiko
