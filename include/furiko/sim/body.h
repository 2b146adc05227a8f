#pragma once

#include "furiko/sim/fabric.h"

namespace furiko {

struct Capsule {
    Vec2 from;
    Vec2 to;
    float radius = 0;

    /// Returns the offset of `point` from the nearest point of the capsule's axis.
    Vec2 offsetOf(Vec2 point) const
    {
        const Vec2 axis = to - from;
        const float share =
            axis == Vec2{} ? 0 : std::clamp(dot(point - from, axis) / dot(axis, axis), 0.0f, 1.0f);
        return point - from - axis * share;
    }
};

/// Describes a collider as one body meets it in one step.
struct Obstacle {
    Capsule before;
    Capsule after;
    float friction = 0;
    bool isSolid = true;
    /// Each particle may come this near the axis: nearer than the radius if the particle is drawn inside. If
    /// the span is empty, the radius applies to all particles.
    std::span<const float> clearances;
    /// If anything touched the obstacle, the step sets this to the sum of the outward contact normals.
    std::optional<Vec2> touch;
};

/// Simulates a fabric by extended position-based dynamics, with one pass over all constraints per substep.
class Body
{
public:
    static constexpr float stepSeconds = 1.0f / 60;
    static constexpr int usualSubsteps = 6;
    static constexpr float substepSeconds = stepSeconds / usualSubsteps;

    /// The body starts still, at its particles' rest positions.
    explicit Body(Fabric fabric, int substeps = usualSubsteps);

    const Fabric &fabric() const { return m_fabric; }
    std::span<const Vec2> positions() const { return m_positions; }
    std::span<const Vec2> velocities() const { return m_velocities; }
    /// Returns where the rig last had the particles.
    std::span<const Vec2> targets() const { return m_targets; }

    /// Sets the state. Each list has a point per particle. If `velocities` is empty, the body is still.
    void place(std::span<const Vec2> targets, std::span<const Vec2> positions,
               std::span<const Vec2> velocities = {});
    /// Advances by `stepSeconds`. `air` has the wind's velocity at each particle, or is empty.
    void step(std::span<const Vec2> targets, std::span<Obstacle> obstacles = {},
              std::span<const Vec2> air = {});

private:
    /// Holds what a constraint needs in each substep, computed once per step.
    struct Rest {
        float size = 0;   ///< This is a length, or twice a signed area.
        float slack = 0;  ///< This is the compliance divided by the square of the substep.
        float growth = 0; ///< The rig grows the size this much per substep. Damping does not resist that.
    };
    /// Holds the gradients of an element's second and third shape functions.
    using Gradients = std::array<Vec2, 2>;

    Vec2 between(int from, int to) const
    {
        return m_positions[to] - m_positions[from] + (m_moves[to] - m_moves[from]);
    }
    /// Returns how far `size` is from this substep's rest size, less the damping of the rig's own motion.
    float errorOf(float size, const Rest &rest) const { return size - rest.size + rest.growth * m_lead; }
    void measureRest(std::span<const Vec2> targets);
    void predict(std::span<const Vec2> targets, float share, std::span<const Vec2> air);
    void solveSprings();
    void solveThreads();
    void solveElements();
    void solve(const std::array<int, 3> &particles, const std::array<Vec2, 3> &slopes, float error,
               float slack);
    void collide(Obstacle &obstacle, float fromShare, float toShare);

    Fabric m_fabric;
    int m_substeps;
    float m_seconds;
    float m_damping;  ///< This is the fabric's damping divided by the substep.
    float m_lead = 0; ///< errorOf() multiplies a growth by this factor in the present substep.

    std::vector<Vec2> m_positions, m_velocities, m_targets, m_forces;
    /// This substep's moves are kept apart from the positions, in which small ones would be rounded away.
    std::vector<Vec2> m_moves;
    std::vector<float> m_inverseMasses;
    std::vector<Rest> m_springs, m_threads, m_areas;
    std::vector<Gradients> m_gradients;
    Vec2 m_turn{1, 0}; ///< This holds the cosine and sine of how far the rig has turned the piece.
};

} // namespace furiko
