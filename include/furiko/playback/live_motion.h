#pragma once

#include "furiko/physics/gaze.h"
#include "furiko/playback/animator.h"
#include "furiko/playback/idle.h"
#include "furiko/playback/scene.h"
#include "furiko/playback/steering.h"

#include "furiko/playback/mapper.h"
#include <utility>

namespace furiko {

/// What moves a model's parameters before physics while no take plays: motions, expressions, idling and the
/// pointer.
class LiveMotion
{
public:
    /// Ends any motion and expression.
    void bindModel(const Shared<ParameterTable> &table, const Shared<Model> &model);
    void bindMappings(const Scene &scene);
    /// `pulled` are the inputs that a pull must reach.
    void bindPull(std::span<const std::string> pulled) { m_steering = Steering(*m_table, pulled); }

    Animator &animator() { return m_animator; }
    const Animator &animator() const { return m_animator; }

    bool idleOn() const { return m_idleOn; }
    void setIdleOn(bool on);
    // Each returns whether the target is a new one.
    bool lookAt(Vec2 target) { return std::exchange(m_gazeTarget, target) != target; }
    bool pull(Vec2 target) { return std::exchange(m_pullTarget, target) != target; }
    /// The tracked face, if there is one. It fades in and out.
    void setFace(const std::optional<Face> &face) { m_face = face; }
    const std::optional<Face> &face() const { return m_face; }
    bool isTracking() const { return m_face || m_trackedShare > 0; }
    /// What the mappings were last given: the tracked face, or the pointer's.
    const Face &mappedFace() const { return m_mappedFace; }
    /// Ends the glide back from a pull that has been let go.
    void dropReleasedPull();

    void advancePull(float seconds);
    /// All but the pull and the expressions, which go on during a pause.
    void advanceUnpaused(float seconds);

    /// Adds to a pose, in order: motion, blink, expression, gaze and pull, breath. A tracked face replaces
    /// the
    /// idling, and gives way to any other motion and to expressions.
    void apply(std::span<float> pose, std::span<float> partWishes) const;

private:
    void followFace(float seconds);

    Shared<ParameterTable> m_table;
    Animator m_animator;
    Steering m_steering;
    Breath m_breath;
    Blink m_blink;
    std::vector<int> m_eyelids;
    Gaze m_gaze, m_pull;
    Vec2 m_gazeTarget, m_pullTarget;
    bool m_idleOn = false;

    Mapper m_mapper;
    bool m_isVts = false;
    std::optional<int> m_idleMotion;
    std::optional<Face> m_face;
    Face m_mappedFace;
    float m_trackedShare = 0;
};

} // namespace furiko
