#include "furiko/physics/engine.h"

#include "swing_lanes.h"

#include <algorithm>
#include <cassert>
#include <utility>

// The order of float operations below follows the runtimes' rounding. Rearranging it moves the traces.

namespace furiko {

namespace {

constexpr float longestLeftover = 5; // Seconds; more is dropped as a stall.

/// Returns the direction of `v`, or straight down if it has none.
Vec2 unitOrDown(Vec2 v)
{
    const float size = norm(v);
    return size > 0 && std::isfinite(size) ? v / size : Vec2{0, 1};
}

} // namespace

inline void Engine::Tap::write(std::span<float> pose, float bend) const
{
    const float value = std::min(maximum, std::max(minimum, bend * gain)); // In this order NaN is dropped.
    float &target = pose[parameter];
    target = weight >= 1 ? value : target * (1 - weight) + value * weight;
}

inline float Engine::shownBend(int link, int lane) const
{
    return m_links[link].earlierBend[lane] * (1 - m_blend) + m_links[link].bend[lane] * m_blend;
}

void Engine::swingStage(const Stage &from, const Stage &to, std::span<const float> pose,
                        std::optional<float> seconds)
{
    swingBundles({pose.data(), m_feeds.data(), m_drives.data(), m_links.data(),
                  std::span(m_roots).subspan(from.roots, to.roots - from.roots),
                  std::span(m_segments).subspan(from.segments, to.segments - from.segments), m_wind},
                 seconds);
}

void Engine::step(float seconds)
{
    Stage from;
    for (const Stage &to : m_stages) {
        swingStage(from, to, m_working, seconds);
        for (const Tap &tap :
             std::span(m_feedingTaps).subspan(from.feedingTaps, to.feedingTaps - from.feedingTaps))
            tap.write(m_working, m_links[tap.link].bend[tap.lane]);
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
    const BundleDrive &drive = m_drives[m_strands[group].bundle];
    const int lane = m_strands[group].lane;
    return {position(group, 0),
            {drive.gravityX[lane], drive.gravityY[lane]},
            {drive.airTurnCosine[lane], drive.airTurnSine[lane]},
            seconds};
}

Drive Engine::beginDrive(int group) const
{
    return {m_drives[m_strands[group].bundle].deadZone[m_strands[group].lane], m_wind,
            m_stepped ? std::optional(stepOf(group, 0)) : std::nullopt};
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
        tap.write(pose, shownBend(tap.link, tap.lane));
}

void Engine::stabilize(std::span<float> pose)
{
    assert(pose.size() == m_held.size());
    std::ranges::copy(pose, m_held.begin());

    Stage from;
    for (const Stage &to : m_stages) {
        swingStage(from, to, pose, std::nullopt);
        for (const Tap &tap : std::span(m_taps).subspan(from.taps, to.taps - from.taps)) {
            if (tap.hasSegment)
                tap.write(pose, m_links[tap.link].bend[tap.lane]);
        }
        from = to;
    }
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

    for (int group = 0; group < std::ssize(m_strands); ++group) {
        const int before = earlierGroups[group];
        if (before < 0)
            continue;
        const Strand &strand = m_strands[group];
        const Strand &old = earlier.m_strands[before];
        const int lane = strand.lane;
        const Drive::Step last = earlier.stepOf(before, 0);
        m_drives[strand.bundle].tilt[lane] = earlier.m_drives[old.bundle].tilt[old.lane];
        m_drives[strand.bundle].gravityX[lane] = last.gravity.x;
        m_drives[strand.bundle].gravityY[lane] = last.gravity.y;
        Vec2 end = last.root;
        for (int vertex = 0; vertex <= (strand.plays ? strand.segmentCount : 0); ++vertex) {
            Links &link = m_links[strand.root + vertex];
            if (vertex > old.segmentCount) {
                end += unitOrDown(last.gravity) * link.length[lane];
            } else if (vertex > 0) {
                end += unitOrDown(earlier.position(before, vertex) - earlier.position(before, vertex - 1))
                       * link.length[lane];
                for (const auto kept : {&Links::speedX, &Links::speedY, &Links::bend, &Links::earlierBend})
                    (link.*kept)[lane] = (earlier.m_links[old.root + vertex].*kept)[old.lane];
            }
            std::tie(link.x[lane], link.y[lane]) = std::tie(end.x, end.y);
        }
    }
}

void Engine::hold(int group, float bend, float rate)
{
    constexpr float stepsInOwnSecond = 30;
    const Strand &strand = m_strands[group];
    const int lane = strand.lane;
    const float tilt = m_drives[strand.bundle].tilt[lane];
    Vec2 end = position(group, 0), speed;
    for (int vertex = 1; strand.plays && vertex <= strand.segmentCount; ++vertex) {
        Links &link = m_links[strand.root + vertex];
        const auto count = static_cast<float>(vertex);
        const Vec2 rod = turned({0, link.length[lane]}, count * bend - tilt);
        end += rod;
        speed += Vec2{-rod.y, rod.x} * (count * rate);
        const Vec2 own = link.delay[lane] > 0 ? speed / (stepsInOwnSecond * link.delay[lane]) : Vec2();
        std::tie(link.x[lane], link.y[lane], link.speedX[lane], link.speedY[lane]) =
            std::tie(end.x, end.y, own.x, own.y);
        link.bend[lane] = link.earlierBend[lane] = vertex == 1 ? bend - tilt : bend;
    }
}

Vec2 Engine::position(int group, int vertex) const
{
    const Strand &strand = m_strands[group];
    assert(vertex >= 0 && vertex <= strand.segmentCount);
    return {m_links[strand.root + vertex].x[strand.lane], m_links[strand.root + vertex].y[strand.lane]};
}

float Engine::bend(int group, int segment) const
{
    const Strand &strand = m_strands[group];
    return segment >= 1 && segment <= strand.segmentCount ? shownBend(strand.root + segment, strand.lane) : 0;
}

bool Engine::lostDirection(int group) const
{
    const Strand &strand = m_strands[group];
    return std::ranges::any_of(std::span(m_links).subspan(strand.root + 1, strand.segmentCount),
                               [&](const Links &link) { return link.wasLost[strand.lane] != 0; });
}

} // namespace furiko
