#include "furiko/physics/engine.h"

#include "angles.h"
#include "furiko/core/math.h"

#include <algorithm>
#include <array>
#include <cassert>

// The order of float operations below follows the runtimes' rounding. Rearranging it moves the traces.

namespace furiko {

namespace {

constexpr float longestLeftover = 5; // Seconds; more is dropped as a stall.
constexpr float airResistance = 5;

bool isDirection(float size)
{
    return size > 0 && size <= std::numeric_limits<float>::max();
}

/// The direction of `v`, or straight down if it has none.
Vec2 unitOrDown(Vec2 v)
{
    const float size = norm(v);
    return isDirection(size) ? v / size : Vec2{0, 1};
}

} // namespace

inline float Engine::Feed::read(std::span<const float> pose) const
{
    const float offset = std::min(std::max(pose[parameter], minimum), maximum) - middle;
    const std::array slopes{lowerSlope, upperSlope};
    return (offset * slopes[offset > 0] + centre) * gain;
}

inline void Engine::Tap::write(std::span<float> pose, float bend) const
{
    const float value = std::min(maximum, std::max(minimum, bend * gain)); // In this order NaN is dropped.
    float &target = pose[parameter];
    target = weight >= 1 ? value : target * (1 - weight) + value * weight;
}

inline float Engine::shownBend(int vertex) const
{
    return m_earlierBends[vertex] * (1 - m_blend) + m_bends[vertex] * m_blend;
}

inline void Engine::placeRoot(Strand &strand, std::span<const float> pose)
{
    Vec2 push;
    float tiltDegrees = 0;
    for (int i = strand.firstFeed; i < strand.endFeed; ++i) {
        const Feed &feed = m_feeds[i];
        const float amount = feed.read(pose);
        if (feed.channel == Channel::X)
            push.x += amount;
        else if (feed.channel == Channel::Angle)
            tiltDegrees += amount;
        else
            push.y += amount;
    }

    strand.airTurn = {1, 0};
    if (const float tilt = radians(tiltDegrees); tilt != strand.tilt) {
        // Gravity's heading falls as the tilt rises, so the turn between two needs no arc tangent.
        float turn = strand.tilt - tilt;
        if (std::abs(turn) > pi)
            turn = std::remainder(turn, 2 * pi);
        turn /= airResistance;
        strand.airTurn = {math::cos(turn), math::sin(turn)};
        strand.gravity = {math::sin(tilt), math::cos(tilt)};
        strand.tilt = tilt;
    }

    const auto [sine, cosine] = strand.gravity;
    Vec2 &root = m_positions[strand.root];
    root.x = push.x * cosine + push.y * sine;
    root.y = -root.x * sine + push.y * cosine; // Runtimes use the new x here.
}

/// Where the link ends when it points along `direction` from its parent.
inline Vec2 Engine::hang(const Link &link, Vec2 direction)
{
    Strand &strand = m_strands[link.strand];
    const Vec2 parent = m_positions[link.vertex - 1];
    Vec2 end;
    if (const float size = norm(direction); isDirection(size)) [[likely]] {
        end = parent + direction / size * link.length;
    } else {
        end = parent + unitOrDown(m_positions[link.vertex] - parent) * link.length;
        strand.lostDirection = true;
    }
    if (std::abs(end.x) < strand.deadZone) // Around x = 0, not around the parent.
        end.x = 0;
    return end;
}

inline void Engine::swing(const Link &link, float seconds)
{
    const Strand &strand = m_strands[link.strand];
    const Vec2 parent = m_positions[link.vertex - 1];
    const Vec2 before = m_positions[link.vertex];
    Vec2 &velocity = m_velocities[link.vertex];
    const float time = link.delay * seconds * referenceFps;

    const auto [cosine, sine] = strand.airTurn;
    Vec2 rod = before - parent;
    rod.x = cosine * rod.x - rod.y * sine;
    rod.y = sine * rod.x + rod.y * cosine; // Runtimes use the new x here too.

    const Vec2 force = strand.gravity * link.acceleration + m_wind;
    const Vec2 after = hang(link, parent + rod + velocity * time + force * time * time - parent);
    m_positions[link.vertex] = after;
    if (time != 0)
        velocity = (after - before) / time * link.mobility;
}

void Engine::measureBends(const Stage &from, const Stage &to)
{
    // Roots are measured like any vertex, which keeps the loops plain, and are then put right.
    const std::span strands(m_strands.begin() + from.strands, m_strands.begin() + to.strands);
    const int end = to.vertices;
    for (int i = from.vertices + 1; i < end; ++i)
        m_headings[i] = heading(m_positions[i] - m_positions[i - 1]);
    for (const Strand &strand : strands)
        m_headings[strand.root] = straightDown; // Not the tilted gravity.
    for (int i = from.vertices + 1; i < end; ++i)
        m_bends[i] = wrapped(m_headings[i] - m_headings[i - 1]);
    for (const Strand &strand : strands)
        m_bends[strand.root] = 0;
}

void Engine::step(float seconds)
{
    m_bends.swap(m_earlierBends);
    Stage from;
    for (const Stage &to : m_stages) {
        for (int i = from.strands; i < to.strands; ++i)
            placeRoot(m_strands[i], m_working);
        for (int i = from.links; i < to.links; ++i)
            swing(m_links[i], seconds);
        measureBends(from, to);
        for (int i = from.feedingTaps; i < to.feedingTaps; ++i)
            m_feedingTaps[i].write(m_working, m_bends[m_feedingTaps[i].vertex]);
        from = to;
    }
    m_stepped = true;
}

void Engine::playSteps(std::span<float> pose, float seconds, const auto &afterStep)
{
    assert(pose.size() == m_held.size());
    if (!(seconds > 0))
        return;

    m_leftover += seconds;
    if (m_leftover > longestLeftover)
        m_leftover = 0;
    if (!m_started)
        std::ranges::copy(pose, m_held.begin());
    m_started = true;

    const float stepSeconds = m_fps > 0 ? 1 / m_fps : seconds;
    while (m_leftover >= stepSeconds) {
        const float share = stepSeconds / m_leftover;
        for (std::size_t i = 0; i < pose.size(); ++i)
            m_working[i] = m_held[i] = m_held[i] * (1 - share) + pose[i] * share;
        step(stepSeconds);
        afterStep(stepSeconds);
        m_leftover -= stepSeconds;
    }

    m_blend = m_leftover / stepSeconds;
    writeOutputs(pose);
}

void Engine::play(std::span<float> pose, float seconds)
{
    playSteps(pose, seconds, [](float) {});
}

Drive::Step Engine::stepOf(int group, float seconds) const
{
    const Strand &strand = m_strands[group];
    return {m_positions[strand.root], strand.gravity, strand.airTurn, seconds};
}

Drive Engine::beginDrive(int group) const
{
    return {m_strands[group].deadZone, m_wind, m_stepped ? std::optional(stepOf(group, 0)) : std::nullopt};
}

void Engine::record(std::span<float> pose, float seconds, int group, Drive &drive)
{
    playSteps(pose, seconds, [&](float length) { drive.steps.push_back(stepOf(group, length)); });
    drive.frames.push_back({static_cast<int>(drive.steps.size()), m_blend});
}

void Engine::writeOutputs(std::span<float> pose) const
{
    if (!m_stepped)
        return;
    for (const Tap &tap : m_taps)
        tap.write(pose, shownBend(tap.vertex));
}

void Engine::stabilize(std::span<float> pose)
{
    assert(pose.size() == m_held.size());
    std::ranges::copy(pose, m_held.begin());
    std::ranges::fill(m_velocities, Vec2{});

    Stage from;
    for (const Stage &to : m_stages) {
        for (int i = from.strands; i < to.strands; ++i)
            placeRoot(m_strands[i], pose);
        for (int i = from.links; i < to.links; ++i) {
            const Link &link = m_links[i];
            m_positions[link.vertex] =
                hang(link, m_strands[link.strand].gravity * link.acceleration + m_wind);
        }
        measureBends(from, to);
        for (int i = from.taps; i < to.taps; ++i) {
            if (m_taps[i].hasSegment)
                m_taps[i].write(pose, m_bends[m_taps[i].vertex]);
        }
        from = to;
    }
    std::ranges::copy(m_bends, m_earlierBends.begin());
    m_started = m_stepped = true;
}

void Engine::restart(std::span<float> pose)
{
    m_leftover = m_blend = 0;
    stabilize(pose);
}

void Engine::continueFrom(const Engine &earlier, std::span<const int> earlierGroups)
{
    assert(earlierGroups.size() == m_strands.size());
    m_wind = earlier.m_wind;
    m_leftover = earlier.m_leftover;
    m_blend = earlier.m_blend;
    m_stepped = earlier.m_stepped;
    m_started = earlier.m_started && earlier.m_held.size() == m_held.size();
    if (m_started)
        std::ranges::copy(earlier.m_held, m_held.begin());

    for (std::size_t i = 0; i < m_strands.size(); ++i) {
        if (earlierGroups[i] < 0)
            continue;
        const Strand &old = earlier.m_strands[earlierGroups[i]];
        m_strands[i].tilt = old.tilt;
        m_strands[i].gravity = old.gravity;
        m_positions[m_strands[i].root] = earlier.m_positions[old.root];
    }

    for (const Link &link : m_links) {
        if (earlierGroups[link.strand] < 0)
            continue;
        const Strand &old = earlier.m_strands[earlierGroups[link.strand]];
        const int oldVertex = old.root + link.vertex - m_strands[link.strand].root;
        Vec2 rod = old.gravity;
        if (oldVertex < old.endVertex) {
            rod = earlier.m_positions[oldVertex] - earlier.m_positions[oldVertex - 1];
            m_velocities[link.vertex] = earlier.m_velocities[oldVertex];
            m_bends[link.vertex] = earlier.m_bends[oldVertex];
            m_earlierBends[link.vertex] = earlier.m_earlierBends[oldVertex];
        }
        m_positions[link.vertex] = m_positions[link.vertex - 1] + unitOrDown(rod) * link.length;
    }
}

Vec2 Engine::position(int group, int vertex) const
{
    assert(vertex >= 0 && m_strands[group].root + vertex < m_strands[group].endVertex);
    return m_positions[m_strands[group].root + vertex];
}

float Engine::bend(int group, int segment) const
{
    const Strand &strand = m_strands[group];
    return segment >= 1 && segment < strand.endVertex - strand.root ? shownBend(strand.root + segment) : 0;
}

} // namespace furiko
