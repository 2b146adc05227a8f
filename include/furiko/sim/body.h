#pragma once

#include "furiko/sim/fabric.h"

namespace furiko {

struct Capsule {
    Vec2 from;
    Vec2 to;
    float radius = 0;

    /// From the nearest point of its axis.
    Vec2 offsetOf(Vec2 point) const
    {
        const Vec2 axis = to - from;
        const float share =
            axis == Vec2{} ? 0 : std::clamp(dot(point - from, axis) / dot(axis, axis), 0.0f, 1.0f);
        return point - from - axis * share;
    }
};

/// A collider as one body meets it in one step.
struct Obstacle {
    Capsule before;
    Capsule after;
    float friction = 0;
    bool isSolid = true;
    /// For each particle, how near the axis it may come: less than the radius if it is drawn inside. Empty
    /// for the radius throughout.
    std::span<const float> clearances;
    /// Set by the step if anything touched it: the sum of the normals there, which point out of it.
    std::optional<Vec2> touch;
};

/// A fabric in motion, by extended position-based dynamics: one pass over all constraints in each substep.
class Body
{
public:
    static constexpr float stepSeconds = 1.0f / 60;
    static constexpr int usualSubsteps = 6;
    static constexpr float substepSeconds = stepSeconds / usualSubsteps;

    /// It starts still, at its particles' rest positions.
    explicit Body(Fabric fabric, int substeps = usualSubsteps);

    const Fabric &fabric() const { return m_fabric; }
    std::span<const Vec2> positions() const { return m_positions; }
    std::span<const Vec2> velocities() const { return m_velocities; }
    /// Where the rig last had the particles.
    std::span<const Vec2> targets() const { return m_targets; }

    /// Each list has a point for each particle. With no velocities it is still.
    void place(std::span<const Vec2> targets, std::span<const Vec2> positions,
               std::span<const Vec2> velocities = {});
    /// `air` has the wind's velocity at each particle, or is empty.
    void step(std::span<const Vec2> targets, std::span<Obstacle> obstacles = {},
              std::span<const Vec2> air = {});

private:
    /// What a constraint needs in each substep, worked out once a step.
    struct Rest {
        float size = 0;   ///< A length, or twice a signed area.
        float slack = 0;  ///< The compliance, over the square of the substep.
        float growth = 0; ///< Of the size, in each substep. Damping does not resist what the rig does.
    };
    /// The gradients of an element's second and third shape functions.
    using Gradients = std::array<Vec2, 2>;

    Vec2 between(int from, int to) const
    {
        return m_positions[to] - m_positions[from] + (m_moves[to] - m_moves[from]);
    }
    /// How far a size is from the one that it should have in this substep, less the damping that is not due.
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
    float m_damping;  ///< Over the substep.
    float m_lead = 0; ///< What a growth counts for in this substep; see errorOf().

    std::vector<Vec2> m_positions, m_velocities, m_targets, m_forces;
    /// In this substep. They are kept apart from the positions, in which small ones would be rounded away.
    std::vector<Vec2> m_moves;
    std::vector<float> m_inverseMasses;
    std::vector<Rest> m_springs, m_threads, m_areas;
    std::vector<Gradients> m_gradients;
    Vec2 m_turn{1, 0}; ///< The cosine and sine of how far the rig has turned the piece.
};

} // namespace furiko
