#include "furiko/sim/world.h"

#include "furiko/sim/wind.h"

namespace furiko {

void World::configure(const Shared<Rig> &rig, const Setup &setup)
{
    const Setup earlier = std::exchange(m_setup, setup);
    const std::vector<Actor> earlierActors = std::exchange(m_actors, {});
    m_poser = Poser(rig);
    m_mounts.clear();
    m_capsules.clear();
    for (const Collider &collider : setup.colliders) {
        m_mounts.push_back({mountOf(collider.from, collider.anchor), mountOf(collider.to, collider.anchor)});
        m_capsules.push_back({collider.from, collider.to, collider.radius});
    }
    for (int i = 0; i < std::ssize(setup.pieces); ++i) {
        try {
            if (setup.pieces[i].enabled)
                m_actors.push_back(actorFor(i));
        } catch (const Error &) {
            continue; // faultsOf() reports the error.
        }
    }

    still(m_pose.size() == rig->parameters.size() ? std::vector(m_pose)
                                                  : rig->parameterTable().defaultPose());
    for (Actor &actor : m_actors) {
        for (const Actor &old : earlierActors) {
            if (earlier.pieces[old.piece].id == setup.pieces[actor.piece].id
                && old.body.targets().size() == actor.body.targets().size())
                actor.body.place(old.body.targets(), old.body.positions(), old.body.velocities());
        }
    }
}

/// Builds the body of a piece. The poser must be in the default pose.
World::Actor World::actorFor(int index) const
{
    const Piece &piece = m_setup.pieces[index];
    Actor actor{index, {}, Body(weave(piece, m_poser.drawList()))};
    for (const std::string &mesh : piece.meshes)
        actor.meshes.push_back(*indexOf(*m_poser.drawList().rig, {ObjectRef::MeshKind, mesh}));
    for (int i = 0; i < std::ssize(m_setup.colliders); ++i) {
        if (!meet(piece, m_setup.colliders[i]))
            continue;
        actor.colliders.push_back(i);
        std::vector<float> &clearances = actor.clearances.emplace_back();
        for (const Vec2 point : actor.body.targets())
            clearances.push_back(std::min(m_capsules[i].radius, 0.99f * norm(m_capsules[i].offsetOf(point))));
    }
    return actor;
}

/// Attaches a point to its carrier. The poser must be in the default pose.
World::Mount World::mountOf(Vec2 point, const std::optional<ObjectRef> &carrier) const
{
    const DrawList &list = m_poser.drawList();
    const int index = carrier ? *indexOf(*list.rig, *carrier) : noIndex;
    if (carrier && carrier->kind == ObjectRef::DeformerKind && m_poser.spaceOf(index))
        return {.place = m_poser.spaceOf(index)->unmap(point), .deformer = index};
    if (carrier && carrier->kind == ObjectRef::MeshKind && list.meshes[index].on) {
        const Anchor anchor = anchorOf(point, list.verticesOf(index), list.rig->meshes[index]->triangles);
        if (anchor.weights != Anchor().weights)
            return {.mesh = index, .anchor = anchor};
    }
    return {point};
}

/// A collider whose carrier is switched off stays where it was.
void World::moveColliders()
{
    const DrawList &list = m_poser.drawList();
    for (std::size_t i = 0; i < m_mounts.size(); ++i) {
        for (const auto &[mount, end] :
             {std::pair(m_mounts[i][0], &Capsule::from), {m_mounts[i][1], &Capsule::to}}) {
            if (mount.mesh != noIndex && list.meshes[mount.mesh].on)
                m_capsules[i].*end = mount.anchor.among(list.verticesOf(mount.mesh)) + mount.shove;
            else if (mount.mesh == noIndex && m_poser.spaceOf(mount.deformer))
                m_capsules[i].*end = m_poser.spaceOf(mount.deformer)->map(mount.place) + mount.shove;
        }
    }
}

std::vector<Vec2> World::targetsOf(const Actor &actor) const
{
    const DrawList &list = m_poser.drawList();
    std::vector<Vec2> targets(actor.body.targets().begin(), actor.body.targets().end());
    auto target = targets.begin();
    for (const int mesh : actor.meshes) {
        for (const Vec2 point : list.verticesOf(mesh)) {
            if (list.meshes[mesh].on && std::isfinite(dot(point, point)))
                *target = point;
            ++target;
        }
    }
    return targets;
}

void World::still(std::span<const float> pose)
{
    m_pose.assign(pose.begin(), pose.end());
    m_poser.pose(pose);
    moveColliders();
    for (Actor &actor : m_actors) {
        const std::vector<Vec2> targets = targetsOf(actor);
        actor.body.place(targets, targets);
    }
    m_calmSteps = 0;
}

void World::step(std::span<const float> pose, std::span<const float> partOpacities)
{
    m_pose.assign(pose.begin(), pose.end());
    m_poser.pose(pose, partOpacities);
    const std::vector<Capsule> before = m_capsules;
    moveColliders();
    ++m_steps;
    ++m_calmSteps;

    const float metre = unitsPerMetre(m_poser.drawList().rig->canvas);
    std::map<ContactPair, Vec2> touches;
    for (Actor &actor : m_actors) {
        std::vector<Obstacle> obstacles;
        for (std::size_t i = 0; i < actor.colliders.size(); ++i) {
            const int index = actor.colliders[i];
            const Collider &collider = m_setup.colliders[index];
            obstacles.push_back({before[index], m_capsules[index], collider.friction,
                                 collider.mode == Collider::Solid, actor.clearances[i]});
        }
        std::vector<Vec2> air;
        for (const Vec2 point : m_setup.wind.speed > 0 ? actor.body.positions() : std::span<const Vec2>())
            air.push_back(windAt(m_setup.wind, point / metre, time()) * metre);

        actor.body.step(targetsOf(actor), obstacles, air);
        for (std::size_t i = 0; i < obstacles.size(); ++i) {
            if (obstacles[i].touch)
                touches[{m_setup.pieces[actor.piece].id, m_setup.colliders[actor.colliders[i]].id}] =
                    *obstacles[i].touch;
        }
        constexpr float unseenSpeed = 0.003f; // Metres a second.
        if (std::ranges::any_of(actor.body.velocities(),
                                [&](Vec2 velocity) { return norm(velocity) > unseenSpeed * metre; }))
            m_calmSteps = 0;
    }
    m_contacts.step(touches);
}

void World::shove(int collider, const std::array<Vec2, 2> &offsets)
{
    for (const int end : {0, 1})
        m_mounts[collider][end].shove = offsets[end];
    m_calmSteps = 0;
}

DrawList World::drawList() const
{
    DrawList list = m_poser.drawList();
    for (const Actor &actor : m_actors) {
        auto position = actor.body.positions().begin();
        for (const int mesh : actor.meshes) {
            const auto count = std::ssize(list.verticesOf(mesh));
            std::copy_n(std::exchange(position, position + count), count,
                        list.vertices.begin() + list.firstVertex[mesh]);
        }
    }
    return list;
}

const Body *World::bodyOf(std::string_view piece) const
{
    const auto found = std::ranges::find_if(
        m_actors, [&](const Actor &actor) { return m_setup.pieces[actor.piece].id == piece; });
    return found == m_actors.end() ? nullptr : &found->body;
}

bool World::isAtRest() const
{
    return m_setup.wind.speed == 0 && m_calmSteps > 30;
}

} // namespace furiko
