#pragma once

#include "furiko/rig/picking.h"
#include "furiko/sim/body.h"
#include "furiko/sim/contacts.h"

namespace furiko {

/// Simulates a rig with its pieces, colliders and wind, in fixed steps of Body::stepSeconds.
class World
{
public:
    World() = default;
    World(const Shared<Rig> &rig, const Setup &setup) { configure(rig, setup); }

    /// Existing pieces keep their motion, and contacts go on or end. A piece that is too large is left out.
    void configure(const Shared<Rig> &rig, const Setup &setup);
    /// Puts every piece at rest where the rig has it in `pose`.
    void still(std::span<const float> pose);
    void step(std::span<const float> pose, std::span<const float> partOpacities = {});

    /// Offsets a collider's ends from the next step on. A shoved collider pushes what is in its way, whereas
    /// a collider that is set up over a piece leaves the drawn shape alone.
    void shove(int collider, const std::array<Vec2, 2> &offsets);

    const Setup &setup() const { return m_setup; }
    float time() const { return static_cast<float>(m_steps) * Body::stepSeconds; }
    /// Returns the rig in the last pose, without the simulation.
    const Poser &poser() const { return m_poser; }
    /// Returns the rig in the last pose, with the pieces where the simulation has them.
    DrawList drawList() const;
    /// Returns the piece's body, or null if the piece is not being simulated.
    const Body *bodyOf(std::string_view piece) const;
    /// Returns where each of the setup's colliders is now.
    std::span<const Capsule> capsules() const { return m_capsules; }
    const std::vector<Contact> &contacts() const { return m_contacts.events(); }
    /// Returns whether further steps in this pose would show nothing new.
    bool isAtRest() const;

private:
    struct Actor {
        int piece;
        std::vector<int> meshes;
        Body body;
        std::vector<int> colliders;
        std::vector<std::vector<float>> clearances; ///< Each entry of `colliders` has one list.
    };
    /// Holds a point that an object carries.
    struct Mount {
        Vec2 place; ///< The place is in the deformer's space, or in model space if there is no deformer.
        int deformer = noIndex;
        int mesh = noIndex;
        Anchor anchor;
        Vec2 shove;
    };

    Actor actorFor(int piece) const;
    Mount mountOf(Vec2 point, const std::optional<ObjectRef> &carrier) const;
    void moveColliders();
    std::vector<Vec2> targetsOf(const Actor &actor) const;

    Setup m_setup;
    Poser m_poser;
    std::vector<float> m_pose;
    std::vector<Actor> m_actors;
    std::vector<std::array<Mount, 2>> m_mounts;
    std::vector<Capsule> m_capsules;
    ContactTracker m_contacts;
    int m_steps = 0;
    int m_calmSteps = 0;
};

} // namespace furiko
