#pragma once

#include "furiko/rig/picking.h"
#include "furiko/sim/body.h"
#include "furiko/sim/contacts.h"

namespace furiko {

/// A rig with its pieces, colliders and wind, in fixed steps of Body::stepSeconds.
class World
{
public:
    World() = default;
    World(const Shared<Rig> &rig, const Setup &setup) { configure(rig, setup); }

    /// Pieces that it had keep their motion, and contacts go on or end. One that is too large is left out.
    void configure(const Shared<Rig> &rig, const Setup &setup);
    /// Puts every piece where the rig has it in that pose, still.
    void still(std::span<const float> pose);
    void step(std::span<const float> pose, std::span<const float> partOpacities = {});

    /// From the next step on, a collider's ends are that far from where they would be. It pushes what is in
    /// its way, whereas one that is set up over a piece leaves the drawn shape alone.
    void shove(int collider, const std::array<Vec2, 2> &offsets);

    const Setup &setup() const { return m_setup; }
    float time() const { return static_cast<float>(m_steps) * Body::stepSeconds; }
    /// The rig by itself, in the last pose.
    const Poser &poser() const { return m_poser; }
    /// The same with the pieces where the simulation has them.
    DrawList drawList() const;
    /// Null if the piece is off.
    const Body *bodyOf(std::string_view piece) const;
    /// Where each of the setup's colliders now is.
    std::span<const Capsule> capsules() const { return m_capsules; }
    const std::vector<Contact> &contacts() const { return m_contacts.events(); }
    /// Whether further steps in this pose would show nothing new.
    bool isAtRest() const;

private:
    struct Actor {
        int piece;
        std::vector<int> meshes;
        Body body;
        std::vector<int> colliders;
        std::vector<std::vector<float>> clearances; ///< For each of those.
    };
    /// A point that an object carries.
    struct Mount {
        Vec2 place; ///< In the deformer's space, or at rest.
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
