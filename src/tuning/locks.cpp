#include "furiko/tuning/locks.h"

#include "furiko/core/lists.h"

#include <algorithm>
#include <set>

namespace furiko {
namespace {

/// Holds how far some parameters together can move one vertex.
struct VertexReach {
    int vertex = 0, mesh = 0;
    float size = 0;
};

bool looksOtherwise(const DrawList::State &a, const DrawList::State &b)
{
    constexpr float seenChange = 0.3f;
    const auto differ = [](const Rgb &first, const Rgb &second) {
        return !std::ranges::equal(first, second,
                                   [](float x, float y) { return std::abs(x - y) < seenChange; });
    };
    return std::abs(a.look.opacity - b.look.opacity) > seenChange
           || (a.on && b.on
               && (differ(a.look.multiply, b.look.multiply) || differ(a.look.screen, b.look.screen)));
}

/// The root is where the art stays still, nearest to the tip. The tip's own mesh tells that best.
void findRoot(Lock &lock, const std::vector<VertexReach> &reaches, float farthest, const DrawList &rest)
{
    constexpr float stillShare = 0.08f, looseShare = 0.4f;
    const auto holdsTip = [&](const VertexReach &reach) {
        return reach.mesh == lock.tipMesh && reach.size < stillShare * farthest;
    };
    const bool isOwn = std::ranges::any_of(reaches, holdsTip);
    const float least = std::ranges::min(reaches, {}, &VertexReach::size).size;
    lock.isAnchored = least < looseShare * farthest;

    Vec2 sum;
    float total = 0;
    std::vector<int> still;
    for (const VertexReach &reach : reaches) {
        const Vec2 point = rest.vertices[reach.vertex];
        const float distance = norm(point - lock.tip);
        if (distance == 0
            || !(isOwn ? holdsTip(reach)
                       : reach.size <= least + stillShare * (farthest - least) + 1e-3f * farthest))
            continue;
        const float weight = lock.isAnchored ? 1 / (distance * distance) : 1;
        sum += point * weight;
        total += weight;
        still.push_back(reach.vertex);
    }
    lock.root = total > 0 ? sum / total : lock.tip;
    if (!(lock.length() > farthest / 4))
        lock.root = lock.tip - Vec2{0, farthest};
    lock.rootVertex = still.empty() ? lock.tipVertex : std::ranges::min(still, {}, [&](int vertex) {
        return norm(rest.vertices[vertex] - lock.root);
    });
}

} // namespace

LockFinder::LockFinder(const Shared<Rig> &rig)
    : m_poser(rig)
    , m_rest(m_poser.drawList())
    , m_figure(m_rest.framing())
    , m_table(rig->parameterTable())
    , m_pose(m_table.defaultPose())
    , m_reaches(m_rest.vertices.size())
{}

const Sway &LockFinder::swayOf(int parameter)
{
    const auto [known, isNew] = m_sways.try_emplace(parameter);
    Sway &sway = known->second;
    if (!isNew)
        return sway;

    const auto posedAt = [&](float value) -> const DrawList & {
        return posed({.parameters = {parameter}}, {&value, 1});
    };
    const auto noteLooks = [&](const DrawList &list) {
        for (std::size_t mesh = 0; mesh < list.meshes.size() && !sway.changesLook; ++mesh)
            sway.changesLook = list.meshes[mesh].look != m_rest.meshes[mesh].look
                               && looksOtherwise(list.meshes[mesh], m_rest.meshes[mesh]);
    };
    // The step from one end to the other tells which meshes to look at.
    noteLooks(posedAt(m_table[parameter].maximum));
    const DrawList &low = posedAt(m_table[parameter].minimum);
    noteLooks(low);
    for (int mesh = 0; mesh < std::ssize(m_rest.meshes); ++mesh) {
        if (!m_poser.mayHaveMoved(mesh) || !low.meshes[mesh].on || !m_rest.meshes[mesh].on)
            continue;
        for (int vertex = m_rest.firstVertex[mesh]; vertex < m_rest.firstVertex[mesh + 1]; ++vertex)
            sway.moves.push_back({vertex, mesh, low.vertices[vertex]});
    }
    const DrawList &high = posedAt(m_table[parameter].maximum);
    for (Sway::Move &move : sway.moves)
        move.by = high.meshes[move.mesh].on ? (high.vertices[move.vertex] - move.by) / 2 : Vec2();
    const float leastMove = 0.02f / rig().canvas.pixelsPerUnit;
    std::erase_if(sway.moves, [=](const Sway::Move &move) {
        return !(dot(move.by, move.by) > leastMove * leastMove && std::isfinite(dot(move.by, move.by)));
    });
    return sway;
}

std::optional<Lock> LockFinder::lockOf(std::span<const int> parameters)
{
    const auto reachesOf = [&](std::span<const int> some, std::vector<int> &meshes) {
        std::set<int> all, shown;
        for (const int parameter : some) {
            for (int mesh = noIndex; const Sway::Move &move : swayOf(parameter).moves) {
                m_reaches[move.vertex] += norm(move.by);
                if (std::exchange(mesh, move.mesh) != move.mesh)
                    (m_rest.meshes[mesh].look.opacity > 0 ? shown : all).insert(mesh);
            }
        }
        const std::set<int> &chosen = shown.empty() ? all : shown; // A toggle may hide all of it.
        meshes.assign(chosen.begin(), chosen.end());
        std::vector<VertexReach> reaches;
        for (const int mesh : meshes) {
            for (int vertex = m_rest.firstVertex[mesh]; vertex < m_rest.firstVertex[mesh + 1]; ++vertex)
                reaches.push_back({vertex, mesh, m_reaches[vertex]});
        }
        for (const int parameter : some) {
            for (const Sway::Move &move : swayOf(parameter).moves)
                m_reaches[move.vertex] = 0;
        }
        return reaches;
    };

    Lock lock;
    std::vector<VertexReach> reaches = reachesOf(parameters, lock.meshes);
    if (reaches.empty())
        return std::nullopt;
    const VertexReach tip = std::ranges::max(reaches, {}, &VertexReach::size);
    std::tie(lock.tipVertex, lock.tipMesh, lock.tip) =
        std::tie(tip.vertex, tip.mesh, m_rest.vertices[tip.vertex]);

    for (const int parameter : parameters) {
        const std::vector<Sway::Move> &moves = swayOf(parameter).moves;
        if (const auto move = std::ranges::lower_bound(moves, tip.vertex, {}, &Sway::Move::vertex);
            move != moves.end() && move->vertex == tip.vertex) {
            lock.parameters.push_back(parameter);
            lock.slopes.push_back(move->by);
        }
    }
    if (lock.parameters.size() < parameters.size())
        reaches = reachesOf(lock.parameters, lock.meshes);

    const Vec2 widest = std::ranges::max(lock.slopes, {}, norm);
    lock.across =
        widest / std::copysign(norm(widest), std::abs(widest.x) >= std::abs(widest.y) ? widest.x : -widest.y);
    findRoot(lock, reaches, tip.size, m_rest);
    return lock;
}

std::vector<Lock> LockFinder::locksOf(const Group &group)
{
    constexpr std::size_t mostLocks = 4;
    std::vector<int> left;
    for (const Output &output : group.outputs) {
        if (const std::optional<int> index = m_table.indexOf(output.parameter);
            index && !findIn(left, *index))
            left.push_back(*index);
    }
    std::vector<Lock> locks;
    for (std::optional<Lock> lock; locks.size() < mostLocks && (lock = lockOf(left));) {
        std::erase_if(left, [&](int parameter) { return findIn(lock->parameters, parameter); });
        locks.push_back(std::move(*lock));
    }
    return locks;
}

const DrawList &LockFinder::posed(const Lock &lock, std::span<const float> values)
{
    for (std::size_t i = 0; i < values.size(); ++i)
        m_pose[lock.parameters[i]] = values[i];
    m_poser.pose(m_pose);
    for (const int parameter : lock.parameters)
        m_pose[parameter] = m_table[parameter].defaultValue;
    return m_poser.drawList();
}

} // namespace furiko
