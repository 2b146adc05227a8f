#pragma once

#include "furiko/physics/gaze.h"
#include "furiko/playback/animator.h"
#include "furiko/playback/idle.h"
#include "furiko/playback/scene.h"
#include "furiko/playback/steering.h"

#include "furiko/playback/mapper.h"
#include <utility>

namespace furiko {

/// Moves a model's parameters before physics while no take plays: by motions, expressions, idling and
/// pointer.
class LiveMotion
{
public:
    /// Switches to another model, which ends any motion and expression.
    void bindModel(const Shared<ParameterTable> &table, const Shared<Model> &model);
    void bindMappings(const Scene &scene);
    /// Sets the inputs that a pull must move.
    void bindPull(std::span<const std::string> pulled) { m_steering = Steering(*m_table, pulled); }

    Animator &animator() { return m_animator; }
    const Animator &animator() const { return m_animator; }

    bool idleOn() const { return m_idleOn; }
    void setIdleOn(bool on);
    // lookAt() and pull() return whether the target has changed.
    bool lookAt(Vec2 target) { return std::exchange(m_gazeTarget, target) != target; }
    bool pull(Vec2 target) { return std::exchange(m_pullTarget, target) != target; }
    /// Sets or clears the tracked face, whose effect fades in and out.
    void setFace(const std::optional<Face> &face) { m_face = face; }
    const std::optional<Face> &face() const { return m_face; }
    bool isTracking() const { return m_face || m_trackedShare > 0; }
    /// Returns the face that the mappings were last given: the tracked face, or one made from the pointer.
    const Face &mappedFace() const { return m_mappedFace; }
    /// Ends the glide back from a pull that has been released.
    void dropReleasedPull();

    void advancePull(float seconds);
    /// Advances everything except the pull and the expressions, which go on during a pause.
    void advanceUnpaused(float seconds);

    /// Adds to a pose, in order: motion, blink, expression, gaze and pull, breath. A tracked face replaces
    /// the idling, and gives way to any other motion and to expressions.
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
