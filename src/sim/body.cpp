#include "furiko/sim/body.h"

#include "furiko/core/math.h"

namespace furiko {

namespace {

constexpr float tiny = 1e-20f;

constexpr Vec2 perpendicular(Vec2 v)
{
    return {-v.y, v.x};
}

Vec2 unit(Vec2 v, Vec2 fallback = {})
{
    const float length = norm(v);
    return length > tiny ? v / length : fallback;
}

Vec2 endOf(const Fabric::Thread &thread, std::span<const Vec2> points)
{
    return mix(points[thread.to[0]], points[thread.to[1]], thread.share);
}

/// Returns the first point of a straight path that is within `reach` of the capsule's axis.
std::optional<Vec2> firstTouch(const Capsule &capsule, Vec2 from, Vec2 to, float reach)
{
    // No step of this length can pass the surface, and near a touch a few of them get there.
    const float length = norm(to - from);
    float travelled = 0;
    for (int round = 0; round < 32 && travelled <= length; ++round) {
        const Vec2 point = length > 0 ? mix(from, to, travelled / length) : from;
        const float gap = norm(capsule.offsetOf(point)) - reach;
        if (gap <= 1e-3f * reach)
            return point;
        travelled += gap;
    }
    return travelled <= length && norm(capsule.offsetOf(to)) < reach ? std::optional(to) : std::nullopt;
}

} // namespace

Body::Body(Fabric fabric, int substeps)
    : m_fabric(std::move(fabric))
    , m_substeps(substeps)
    , m_seconds(stepSeconds / static_cast<float>(substeps))
    , m_damping(m_fabric.damping / m_seconds)
    , m_springs(m_fabric.springs.size())
    , m_threads(m_fabric.threads.size())
    , m_areas(m_fabric.elements.size())
    , m_gradients(m_fabric.elements.size())
{
    for (const Fabric::Particle &particle : m_fabric.particles) {
        m_targets.push_back(particle.rest);
        m_inverseMasses.push_back(particle.pin < 1 ? 1 / particle.mass : 0);
    }
    m_positions = m_targets;
    m_velocities = m_forces = m_moves = std::vector<Vec2>(m_targets.size());
    measureRest(m_targets);
}

void Body::place(std::span<const Vec2> targets, std::span<const Vec2> positions,
                 std::span<const Vec2> velocities)
{
    std::ranges::copy(targets, m_targets.begin());
    std::ranges::copy(positions, m_positions.begin());
    std::ranges::fill(m_velocities, Vec2{});
    std::ranges::copy(velocities, m_velocities.begin());
    measureRest(targets);
}

void Body::step(std::span<const Vec2> targets, std::span<Obstacle> obstacles, std::span<const Vec2> air)
{
    measureRest(targets);
    for (int i = 0; i < m_substeps; ++i) {
        const auto shareAfter = [this](int done) {
            return static_cast<float>(done) / static_cast<float>(m_substeps);
        };
        predict(targets, shareAfter(i + 1), air);
        m_lead = static_cast<float>(m_substeps - 1 - i) - m_damping;
        solveSprings();
        solveElements();
        solveThreads();
        for (Obstacle &obstacle : obstacles)
            collide(obstacle, shareAfter(i), shareAfter(i + 1));
        for (std::size_t p = 0; p < m_positions.size(); ++p) {
            m_positions[p] += m_moves[p];
            m_velocities[p] = m_moves[p] * (1 / m_seconds);
        }
    }

    for (std::size_t p = 0; p < m_positions.size(); ++p) {
        const Vec2 away = m_positions[p] - targets[p];
        if (!(norm(away) <= m_fabric.leash && std::isfinite(norm(m_velocities[p])))) {
            m_positions[p] = targets[p] + (std::isfinite(norm(away)) ? unit(away) * m_fabric.leash : Vec2{});
            m_velocities[p] = {};
        }
    }
    std::ranges::copy(targets, m_targets.begin());
}

/// Takes the rest shape of the constraints from the shape that the rig gives the piece.
void Body::measureRest(std::span<const Vec2> targets)
{
    const auto renew = [this](Rest &rest, float size, float stiffness) {
        rest = {size, 1 / (stiffness * m_seconds * m_seconds + tiny),
                (size - rest.size) / static_cast<float>(m_substeps)};
    };
    for (std::size_t i = 0; i < m_springs.size(); ++i) {
        const Fabric::Spring &spring = m_fabric.springs[i];
        renew(m_springs[i], norm(targets[spring.from] - targets[spring.to]), spring.stiffness);
    }
    for (std::size_t i = 0; i < m_threads.size(); ++i) {
        const Fabric::Thread &thread = m_fabric.threads[i];
        renew(m_threads[i], norm(targets[thread.from] - endOf(thread, targets)), thread.stiffness);
    }
    for (std::size_t i = 0; i < m_areas.size(); ++i) {
        const auto [a, b, c] = m_fabric.elements[i].corners;
        const Vec2 first = targets[b] - targets[a];
        const Vec2 second = targets[c] - targets[a];
        const float twice = cross(first, second);
        const bool isFlat = !(std::abs(twice) > 1e-4f * (dot(first, first) + dot(second, second)));
        renew(m_areas[i], isFlat ? 0 : twice, std::abs(twice) / 2);
        m_gradients[i] = {perpendicular(second) / -twice, perpendicular(first) / twice};
    }

    Vec2 turn;
    for (const Fabric::Element &element : m_fabric.elements) {
        for (const int corner : {element.corners[1], element.corners[2]}) {
            const Vec2 drawn = m_fabric.particles[corner].rest - m_fabric.particles[element.corners[0]].rest;
            const Vec2 posed = targets[corner] - targets[element.corners[0]];
            turn += {dot(drawn, posed), cross(drawn, posed)};
        }
    }
    m_turn = unit(turn, {1, 0});
}

void Body::predict(std::span<const Vec2> targets, float share, std::span<const Vec2> air)
{
    for (std::size_t p = 0; p < m_forces.size(); ++p) {
        const Vec2 support = m_fabric.particles[p].support;
        m_forces[p] = support * m_turn.x + perpendicular(support) * m_turn.y;
    }
    for (const Fabric::Thread &thread : m_fabric.threads) {
        const Vec2 force = unit(m_positions[thread.from] - endOf(thread, m_positions)) * thread.tension;
        m_forces[thread.from] += force * -1;
        m_forces[thread.to[0]] += force * (1 - thread.share);
        m_forces[thread.to[1]] += force * thread.share;
    }

    const float dragged = 1 - math::exp(-m_fabric.drag * m_seconds);
    for (std::size_t p = 0; p < m_positions.size(); ++p) {
        const Vec2 toTarget = mix(m_targets[p], targets[p], share) - m_positions[p];
        if (m_inverseMasses[p] == 0) {
            m_moves[p] = toTarget;
            continue;
        }
        const Vec2 velocity = mix(m_velocities[p], air.empty() ? Vec2{} : air[p], dragged)
                              + (m_fabric.gravity + m_forces[p] * m_inverseMasses[p]) * m_seconds;
        const float pull = m_fabric.particles[p].pull * m_seconds * m_seconds;
        m_moves[p] = mix(velocity * m_seconds, toTarget, pull / (1 + pull));
    }
}

void Body::solveSprings()
{
    for (std::size_t i = 0; i < m_springs.size(); ++i) {
        const int from = m_fabric.springs[i].from;
        const int to = m_fabric.springs[i].to;
        const Vec2 span = between(to, from);
        const float length = norm(span) + tiny;
        const float lengthening = dot(span, m_moves[from] - m_moves[to]);
        const Vec2 push =
            span
            * ((errorOf(length, m_springs[i]) * length + m_damping * lengthening)
               / (length * length
                      * ((1 + m_damping) * (m_inverseMasses[from] + m_inverseMasses[to]) + m_springs[i].slack)
                  + tiny));
        m_moves[from] += push * -m_inverseMasses[from];
        m_moves[to] += push * m_inverseMasses[to];
    }
}

inline void Body::solve(const std::array<int, 3> &particles, const std::array<Vec2, 3> &slopes, float error,
                        float slack)
{
    float inverseMassSum = 0;
    float growth = 0;
    for (int i = 0; i < 3; ++i) {
        inverseMassSum += m_inverseMasses[particles[i]] * dot(slopes[i], slopes[i]);
        growth += dot(slopes[i], m_moves[particles[i]]);
    }
    const float push = -(error + m_damping * growth) / ((1 + m_damping) * inverseMassSum + slack);
    for (int i = 0; i < 3; ++i)
        m_moves[particles[i]] += slopes[i] * (push * m_inverseMasses[particles[i]]);
}

void Body::solveThreads()
{
    for (std::size_t i = 0; i < m_threads.size(); ++i) {
        const Fabric::Thread &thread = m_fabric.threads[i];
        const Vec2 span =
            mix(between(thread.to[0], thread.from), between(thread.to[1], thread.from), thread.share);
        const Vec2 way = unit(span);
        solve({thread.from, thread.to[0], thread.to[1]}, {way, way * (thread.share - 1), way * -thread.share},
              errorOf(norm(span), m_threads[i]), m_threads[i].slack);
    }
}

void Body::solveElements()
{
    for (std::size_t i = 0; i < m_areas.size(); ++i) {
        const Fabric::Element &element = m_fabric.elements[i];
        const auto [a, b, c] = element.corners;
        const Rest &rest = m_areas[i];
        if (element.shear > 0 && rest.size != 0) {
            // These are the columns of F - R. R is never a reflection, so an inverted element is pushed back.
            const auto [second, third] = m_gradients[i];
            Vec2 across = between(a, b) * second.x + between(a, c) * third.x;
            Vec2 down = between(a, b) * second.y + between(a, c) * third.y;
            const Vec2 turn = unit(across - perpendicular(down), {1, 0});
            across = across - turn;
            down = down - perpendicular(turn);
            const float strain = std::sqrt(dot(across, across) + dot(down, down)) + tiny;
            const Vec2 atB = (across * second.x + down * second.y) / strain;
            const Vec2 atC = (across * third.x + down * third.y) / strain;
            solve(element.corners, {(atB + atC) * -1, atB, atC}, strain, rest.slack / (2 * element.shear));
        }
        if (element.area > 0 && rest.size != 0) {
            const Vec2 first = between(a, b);
            const Vec2 second = between(a, c);
            const float scale = 1 / rest.size;
            const Vec2 atB = perpendicular(second) * -scale;
            const Vec2 atC = perpendicular(first) * scale;
            solve(element.corners, {(atB + atC) * -1, atB, atC}, errorOf(cross(first, second), rest) * scale,
                  rest.slack / element.area);
        }
    }
}

/// Each particle's path is taken as the obstacle sees it, so that neither can jump the other.
void Body::collide(Obstacle &obstacle, float fromShare, float toShare)
{
    const auto capsuleAt = [&](float share) {
        return Capsule{mix(obstacle.before.from, obstacle.after.from, share),
                       mix(obstacle.before.to, obstacle.after.to, share), obstacle.after.radius};
    };
    const Capsule before = capsuleAt(fromShare);
    const Capsule now = capsuleAt(toShare);
    for (std::size_t p = 0; p < m_positions.size(); ++p) {
        if (obstacle.isSolid && m_inverseMasses[p] == 0)
            continue;
        const float reach =
            obstacle.isSolid && !obstacle.clearances.empty() ? obstacle.clearances[p] : now.radius;
        const Vec2 offset = before.offsetOf(m_positions[p]);
        const Vec2 onAxis = m_positions[p] - offset;
        const float along =
            before.from == before.to ? 0 : norm(onAxis - before.from) / norm(before.to - before.from);
        const Vec2 start = mix(now.from, now.to, along) + offset;
        const Vec2 end = m_positions[p] + m_moves[p];
        const std::optional<Vec2> touch = firstTouch(now, start, end, reach);
        if (!touch)
            continue;
        const Vec2 normal = unit(now.offsetOf(*touch), {0, -1});
        if (obstacle.isSolid) {
            const float depth = reach - dot(end - *touch + now.offsetOf(*touch), normal);
            if (!(depth > 0))
                continue;
            const float slide = dot(end - start, perpendicular(normal));
            m_moves[p] += normal * depth
                          - perpendicular(normal)
                                * std::clamp(slide, -obstacle.friction * depth, obstacle.friction * depth);
        }
        obstacle.touch = obstacle.touch.value_or(Vec2{}) + normal;
    }
}

} // namespace furiko
