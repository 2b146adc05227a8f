#include "furiko/sim/fabric.h"

#include "furiko/core/math.h"
#include "furiko/sim/body.h"

#include <bit>
#include <map>
#include <numeric>
#include <queue>

namespace furiko {

namespace {

constexpr Message pieceTooLarge{Severity::Error, "too-many",
                                FURIKO_TEXT("“%1” has over %2 vertices, which is too many to simulate")};
constexpr Message nothingPinned{Severity::Warning, "no-pins",
                                FURIKO_TEXT("nothing of “%1” is pinned, so it only drifts after the rig")};
constexpr Message nothingFree{Severity::Warning, "all-pinned",
                              FURIKO_TEXT("nothing of “%1” is both drawn and free to move")};
constexpr Message pieceInsideCollider{
    Severity::Warning, "swallowed",
    FURIKO_TEXT("“%1” is drawn inside “%2”, which can only keep it from going deeper")};

using Corners = std::array<int, 3>;

float painted(float value, std::span<const Dab> dabs, Vec2 point)
{
    for (const Dab &dab : dabs) {
        if (const float distance = norm(point - dab.at); distance < dab.radius)
            value = std::lerp(value, dab.value, smoothStep(2 - 2 * distance / dab.radius));
    }
    return value;
}

/// Sorts so that neighbours in the list share no particle, and a processor can work on several at once.
template <typename Joint>
void interleave(std::vector<Joint> &joints, std::size_t particleCount, const auto &particlesOf)
{
    std::vector<std::uint64_t> taken(particleCount);
    std::vector<std::pair<int, Joint>> coloured;
    for (const Joint &joint : joints) {
        std::uint64_t colours = 0;
        for (const int particle : particlesOf(joint))
            colours |= taken[particle];
        const int colour = std::min(63, std::countr_one(colours));
        for (const int particle : particlesOf(joint))
            taken[particle] |= std::uint64_t{1} << colour;
        coloured.emplace_back(colour, joint);
    }
    std::ranges::stable_sort(coloured, {}, &std::pair<int, Joint>::first);
    std::ranges::transform(coloured, joints.begin(), &std::pair<int, Joint>::second);
}

class FabricBuilder
{
public:
    FabricBuilder(const Piece &piece, const DrawList &rest)
        : m_piece(piece)
        , m_material(piece.material)
        , m_metre(unitsPerMetre(rest.rig->canvas))
    {
        addParticles(rest);
        stitch();
        measureFromRoot();
        m_painted = stiffnessMap(piece, fabric);
        fabric.gravity = {0, 9.81f * m_material.gravity * m_metre};
        fabric.damping = m_material.damping;
        fabric.drag = m_material.drag;
        applyPins();
        addConstraints();
        balanceGravity();
        interleave(fabric.springs, count(),
                   [](const Fabric::Spring &own) { return std::array{own.from, own.to}; });
        interleave(fabric.threads, count(),
                   [](const Fabric::Thread &own) { return std::array{own.from, own.to[0], own.to[1]}; });
        interleave(fabric.elements, count(), [](const Fabric::Element &own) { return own.corners; });
    }

    Fabric fabric;

private:
    std::size_t count() const { return fabric.particles.size(); }
    Vec2 at(int particle) const { return fabric.particles[particle].rest; }
    float areaOf(const Corners &corners) const
    {
        return std::abs(cross(at(corners[1]) - at(corners[0]), at(corners[2]) - at(corners[0]))) / 2;
    }
    /// Converts a stiffness to model units, and scales it by the mean of what is painted at `particles`.
    float stiffness(float value, std::initializer_list<int> particles) const
    {
        float sum = 0;
        for (const int particle : particles)
            sum += m_painted[particle];
        return value * m_metre * m_metre
               * math::pow(64.0f, sum / static_cast<float>(particles.size()) - 0.5f);
    }

    /// Slivers are left out. A vertex that is then in no triangle has no mass, and follows the rig.
    void addParticles(const DrawList &rest)
    {
        for (const std::string &id : m_piece.meshes) {
            const int mesh = *indexOf(*rest.rig, {ObjectRef::MeshKind, id});
            const int first = static_cast<int>(count());
            for (const Vec2 point : rest.verticesOf(mesh)) {
                fabric.particles.push_back({std::isfinite(norm(point)) ? point : Vec2{}, 0});
                m_meshOf.push_back(mesh);
            }
            for (const auto &[a, b, c] : rest.rig->meshes[mesh]->triangles) {
                const Corners corners{first + a, first + b, first + c};
                const float around =
                    norm(at(corners[1]) - at(corners[0])) + norm(at(corners[2]) - at(corners[0]));
                if (rest.meshes[mesh].on && areaOf(corners) > 1e-3f * around * around
                    && around > 1e-5f * m_metre)
                    m_triangles.push_back(corners);
            }
        }
        if (count() > Piece::particleLimit)
            throw Error({pieceTooLarge, {m_piece.name, std::to_string(Piece::particleLimit)}});

        m_neighbours.resize(count());
        m_oppositeEdges.resize(count());
        for (const Corners &corners : m_triangles) {
            for (int i = 0; i < 3; ++i) {
                const auto [a, b, c] = Corners{corners[i], corners[(i + 1) % 3], corners[(i + 2) % 3]};
                fabric.particles[a].mass += areaOf(corners) / 3;
                m_edges[std::minmax(a, b)].push_back(c);
                m_oppositeEdges[a].push_back({b, c});
                m_neighbours[a].insert(m_neighbours[a].end(), {b, c});
            }
        }
    }

    /// Where meshes overlap, each vertex is tied to the nearest of another mesh, so that they do not part.
    void stitch()
    {
        for (int i = 0; i < static_cast<int>(count()) && m_piece.meshes.size() > 1; ++i) {
            std::optional<int> nearest;
            float least = std::sqrt(fabric.particles[i].mass);
            for (int other = 0; other < static_cast<int>(count()); ++other) {
                const Vec2 gap = at(other) - at(i);
                if (dot(gap, gap) < least * least && m_meshOf[other] != m_meshOf[i]
                    && fabric.particles[other].mass > 0)
                    std::tie(nearest, least) = std::pair(other, norm(gap));
            }
            if (nearest) {
                m_stitches.push_back({i, *nearest});
                m_neighbours[i].push_back(*nearest);
                m_neighbours[*nearest].push_back(i);
            }
        }
    }

    /// Measures distances along the edges from `starts`, by Dijkstra's algorithm.
    void measureDistances(std::vector<std::pair<float, int>> starts, std::vector<int> &reached)
    {
        std::priority_queue queue(std::greater<>{}, std::move(starts));
        while (!queue.empty()) {
            const auto [distance, particle] = queue.top();
            queue.pop();
            if (m_distance[particle] >= 0)
                continue;
            m_distance[particle] = distance;
            reached.push_back(particle);
            for (const int next : m_neighbours[particle])
                queue.emplace(distance + norm(at(next) - at(particle)), next);
        }
    }

    /// Each separate patch has its own root: the part of it that is nearest that side.
    void measureFromRoot()
    {
        m_distance.assign(count(), -1);
        m_share.resize(count());
        const auto depthOf = [&](int particle) { return dot(at(particle), awayFrom(m_piece.root)); };
        for (int seed = 0; seed < static_cast<int>(count()); ++seed) {
            if (m_distance[seed] >= 0)
                continue;
            std::vector<int> patch;
            measureDistances({{0.0f, seed}}, patch);
            const auto [nearest, furthest] = std::ranges::minmax(patch, {}, depthOf);
            const float length = depthOf(furthest) - depthOf(nearest);
            std::vector<std::pair<float, int>> roots;
            for (const int particle : std::exchange(patch, {})) {
                m_distance[particle] = -1;
                if (const float depth = depthOf(particle) - depthOf(nearest);
                    depth <= std::max(0.1f, m_piece.hold) * length)
                    roots.emplace_back(depth, particle);
            }
            measureDistances(std::move(roots), patch);
            for (const int particle : patch)
                m_share[particle] = length > 0 ? m_distance[particle] / length : 0;
        }
    }

    void applyPins()
    {
        constexpr float fadeShare = 0.35f;
        constexpr float halfPinRate = 2 * pi * 2.5f;
        Box box;
        for (std::size_t i = 0; i < count(); ++i) {
            Fabric::Particle &particle = fabric.particles[i];
            const float free = smoothStep((m_share[i] - m_piece.hold) / fadeShare);
            particle.pin = particle.mass > 0 ? painted(1 - free, m_piece.pins, particle.rest) : 1;
            constexpr float asGoodAsPinned = 0.97f; // A spring any stiffer only costs the solver time.
            if (particle.pin > asGoodAsPinned)
                particle.pin = 1;
            else
                particle.pull =
                    math::pow(2 * pi * m_material.memory, 2.0f) * math::pow(64.0f, m_painted[i] - 0.5f)
                    + math::pow(halfPinRate * particle.pin / (1 - particle.pin), 2.0f);
            box.include(std::array{particle.rest});
        }
        fabric.leash = box.isEmpty() ? 0 : norm(box.size());
    }

    bool moves(std::initializer_list<int> particles) const
    {
        return std::ranges::any_of(particles,
                                   [&](int particle) { return fabric.particles[particle].pin < 1; });
    }

    void addSpring(int from, int to, float value, float area)
    {
        const Vec2 span = at(to) - at(from);
        if (value > 0 && moves({from, to})) // Scaling by area keeps a finer mesh from being stiffer.
            fabric.springs.push_back(
                {from, to, stiffness(value, {from, to}) * area / std::max(dot(span, span), area / 16)});
    }

    void addConstraints()
    {
        const bool isSprung = m_material.kind == Material::Springs;
        for (const auto &[a, b, c] : m_triangles) {
            if (moves({a, b, c}))
                fabric.elements.push_back({{a, b, c},
                                           isSprung ? 0 : stiffness(m_material.shear, {a, b, c}),
                                           stiffness(m_material.area, {a, b, c})});
        }
        for (const auto &[from, to] : m_stitches)
            addSpring(from, to, 4 * m_material.shear + 1, fabric.particles[from].mass);
        if (!isSprung)
            return;
        for (const auto &[edge, across] : m_edges) {
            float area = 0;
            for (const int corner : across)
                area += areaOf({edge.first, edge.second, corner});
            addSpring(edge.first, edge.second, m_material.shear, area);
            if (across.size() == 2 && across[0] != across[1])
                addSpring(across[0], across[1], m_material.bend, area);
        }
    }

    /// Runs a thread straight toward the root's side where the mesh allows, and otherwise along an edge.
    std::optional<Fabric::Thread> threadOf(int particle) const
    {
        const Vec2 up = awayFrom(m_piece.root) * -1;
        const auto isNearer = [&](int other) { return m_distance[other] < m_distance[particle]; };
        for (const auto &[a, b] : m_oppositeEdges[particle]) {
            const float share = cross(at(particle) - at(a), up) / cross(at(b) - at(a), up);
            if (share >= 0 && share <= 1 && dot(mix(at(a), at(b), share) - at(particle), up) > 0
                && isNearer(a) && isNearer(b))
                return Fabric::Thread{particle, {a, b}, share};
        }
        const auto slopeTo = [&](int other) {
            const Vec2 way = at(other) - at(particle);
            return isNearer(other) && m_meshOf[other] == m_meshOf[particle] ? dot(way, up) / norm(way) : -2;
        };
        const int next = std::ranges::max(m_neighbours[particle], {}, slopeTo);
        return slopeTo(next) > -2 ? std::optional(Fabric::Thread{particle, {next, next}}) : std::nullopt;
    }

    /// From the tips up, each thread carries what hangs from it. Whatever threads cannot, a support does.
    void balanceGravity()
    {
        std::vector<int> order(count());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, std::greater(), [&](int particle) { return m_distance[particle]; });
        std::vector<Vec2> loads(count());
        for (const int i : order) {
            Fabric::Particle &particle = fabric.particles[i];
            loads[i] += fabric.gravity * particle.mass;
            std::optional<Fabric::Thread> thread =
                m_material.kind == Material::Springs && particle.pin < 1 ? threadOf(i) : std::nullopt;
            if (thread) {
                const auto [a, b] = thread->to;
                const Vec2 way = at(i) - mix(at(a), at(b), thread->share);
                // Tension is applied explicitly, so any more would make the lightest particle unstable.
                const float lightest =
                    std::min({particle.mass, fabric.particles[a].mass, fabric.particles[b].mass});
                const float maxTension =
                    0.2f * lightest * norm(way) / (Body::substepSeconds * Body::substepSeconds);
                thread->tension = std::clamp(dot(loads[i], way) / norm(way), 0.0f, maxTension);
                thread->stiffness = stiffness(m_material.stretch, {i}) * particle.mass / dot(way, way);
                const Vec2 carried = way * (thread->tension / norm(way));
                loads[i] = loads[i] - carried;
                loads[a] += carried * (1 - thread->share);
                loads[b] += carried * thread->share;
                fabric.threads.push_back(*thread);
            }
            particle.support = loads[i] * -1;
            // What stands up or out would flop over at the first tilt, were it as limp as what hangs.
            if (m_material.kind == Material::Springs && particle.pin < 1)
                particle.pull +=
                    std::min(norm(loads[i]) / particle.mass, norm(fabric.gravity)) / (0.4f * fabric.leash);
        }
    }

    const Piece &m_piece;
    const Material &m_material;
    const float m_metre;
    std::vector<int> m_meshOf;
    std::vector<Corners> m_triangles;
    std::map<std::pair<int, int>, std::vector<int>> m_edges;      ///< Each maps to its opposite corners.
    std::vector<std::vector<std::array<int, 2>>> m_oppositeEdges; ///< These edges lie opposite each particle.
    std::vector<std::vector<int>> m_neighbours;
    std::vector<std::array<int, 2>> m_stitches;
    std::vector<float> m_distance; ///< Distances are measured from the root.
    std::vector<float> m_share;    ///< This is the distance as a share of the patch's length.
    std::vector<float> m_painted;
};

} // namespace

float unitsPerMetre(const Canvas &canvas)
{
    const float units = canvas.size.y / canvas.pixelsPerUnit / canvasMetres;
    return std::min(1e4f, std::max(1e-4f, units));
}

Fabric weave(const Piece &piece, const DrawList &rest)
{
    return FabricBuilder(piece, rest).fabric;
}

std::vector<float> stiffnessMap(const Piece &piece, const Fabric &fabric)
{
    return mapped(fabric.particles, [&](const Fabric::Particle &particle) {
        return painted(0.5f, piece.stiffness, particle.rest);
    });
}

Diagnostics faultsOf(const Setup &setup, const Piece &piece, const DrawList &rest)
{
    std::vector<Fabric::Particle> particles;
    try {
        particles = weave(piece, rest).particles;
    } catch (const Error &error) {
        return {error.diagnostic()};
    }
    constexpr float weakestHold = 0.1f; // A fainter pin does not carry the piece.
    const bool anyPinned =
        std::ranges::any_of(particles, [](const auto &own) { return own.mass > 0 && own.pin > weakestHold; });
    if (std::erase_if(particles, [](const auto &own) { return own.pin == 1; }); particles.empty())
        return {{nothingFree, {piece.name}}};

    Diagnostics faults;
    if (!anyPinned)
        faults.push_back({nothingPinned, {piece.name}});
    for (const Collider &collider : setup.colliders) {
        const Capsule capsule{collider.from, collider.to, collider.radius};
        const auto isInside = [&](const Fabric::Particle &own) {
            return norm(capsule.offsetOf(own.rest)) < capsule.radius;
        };
        if (collider.mode == Collider::Solid && meet(piece, collider)
            && std::ranges::all_of(particles, isInside))
            faults.push_back({pieceInsideCollider, {piece.name, collider.name}});
    }
    return faults;
}

} // namespace furiko
