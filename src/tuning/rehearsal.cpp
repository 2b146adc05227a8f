#include "rehearsal.h"

#include "blend.h"
#include "furiko/core/parallel.h"
#include "furiko/physics/engine.h"
#include "furiko/physics/wiring.h"
#include "furiko/tuning/response.h"
#include "random_motion.h"

#include <algorithm>

namespace furiko {
namespace {

/// Above 120 steps a second the episodes get shorter, so that their cost has a limit.
int stepsIn(float seconds, float fps)
{
    return 2 + static_cast<int>(seconds * std::min(fps, 120.0f));
}

} // namespace

std::vector<std::vector<int>> wavesOf(std::span<const Group *const> groups)
{
    std::vector<std::vector<int>> waves;
    std::unordered_map<std::string_view, std::size_t> readableFrom, writableFrom;
    for (int i = 0; i < std::ssize(groups); ++i) {
        std::size_t wave = 0;
        for (const Input &input : groups[i]->inputs)
            wave = std::max(wave, readableFrom[input.parameter]);
        for (const Output &output : groups[i]->outputs)
            wave = std::max(wave, writableFrom[output.parameter]);
        for (const Input &input : groups[i]->inputs)
            writableFrom[input.parameter] = std::max(writableFrom[input.parameter], wave);
        for (const Output &output : groups[i]->outputs)
            readableFrom[output.parameter] = (writableFrom[output.parameter] = wave) + 1;
        waves.resize(std::max(waves.size(), wave + 1));
        waves[wave].push_back(i);
    }
    return waves;
}

Rehearsal::Rehearsal(const Scene &scene, int episodes)
    : m_table(scene.parameters)
    , m_fps(steppedFps(scene.fps))
{
    for (const Scene::Entry &entry : scene.groups) {
        for (const Input &input : entry.group->inputs)
            m_tracks.try_emplace(input.parameter);
    }
    const std::vector<std::string> inputs = hostInputs(scene.groupPointers());
    addTestMotions(scene, inputs);

    constexpr int firstSwaying = 7;
    for (int episode = 1; episode < episodes; ++episode) {
        const int count = stepsIn(11, m_fps);
        for (const std::string &id : inputs)
            std::ranges::copy((episode < firstSwaying ? randomTrack : swayingTrack)(
                                  *m_table->find(id), tempers[episode % 2], episode, count, m_fps),
                              std::back_inserter(m_tracks[id]));
        m_starts.push_back(m_starts.back() + count);
    }
    for (auto &[id, track] : m_tracks)
        track.resize(m_starts.back(), m_table->find(id)->defaultValue);
}

/// They follow one another in one episode, each with time to die down.
void Rehearsal::addTestMotions(const Scene &scene, const std::vector<std::string> &inputs)
{
    const ParameterTable table(mapped(inputs, [&](const std::string &id) { return *m_table->find(id); }));
    const std::vector<float> rest = table.defaultPose();
    const std::vector<std::vector<float> *> tracks =
        mapped(inputs, [&](const std::string &id) { return &m_tracks[id]; });
    const int count = stepsIn(Response::duration, m_fps);
    std::vector<float> pose;
    for (const TestMotion motion : testMotions) {
        MotionDriver driver(motion, table, inputs, scene.isVts ? &*scene.mappings : nullptr);
        for (int step = 0; step < count; ++step) {
            pose = rest;
            if (step > 0)
                driver.advance(pose, 1 / m_fps);
            for (std::size_t i = 0; i < tracks.size(); ++i)
                tracks[i]->push_back(pose[i]);
        }
    }
    m_starts.push_back(count * static_cast<int>(testMotions.size()));
}

std::vector<Rehearsal::Swing> Rehearsal::play(std::span<const Group *const> groups) const
{
    std::vector<Swing> swings(groups.size());
    forEachInParallel(static_cast<int>((groups.size() + bundleWidth - 1) / bundleWidth), [&](int bundle,
                                                                                             int) {
        const std::size_t first = bundle * bundleWidth, count = std::min(bundleWidth, groups.size() - first);
        playTogether(groups.subspan(first, count), std::span(swings).subspan(first, count));
    });
    return swings;
}

/// Without a rate the engine takes one step a frame, and shows the bends of the step before.
void Rehearsal::playTogether(std::span<const Group *const> groups, std::span<Swing> swings) const
{
    std::vector<Group> silent = mapped(groups, [](const Group *group) { return *group; });
    for (std::size_t i = 0; i < groups.size(); ++i) {
        silent[i].outputs.clear();
        swings[i].assign(groups[i]->segments.size(), std::vector<float>(m_starts.back()));
    }
    const std::vector<const Group *> pointers = mapped(silent, [](const Group &group) { return &group; });
    const ParameterTable table = namedPart(*m_table, pointers);
    const auto tracks =
        mapped(table.list(), [&](const Parameter &parameter) { return m_tracks.at(parameter.id).data(); });

    Engine engine(pointers, table, unlimitedFps);
    std::vector<float> pose(tracks.size());
    for (std::size_t episode = 0; episode + 1 < m_starts.size(); ++episode) {
        const int start = m_starts[episode], end = m_starts[episode + 1];
        for (int step = start; step <= end; ++step) {
            for (std::size_t i = 0; i < pose.size(); ++i)
                pose[i] = tracks[i][std::min(step, end - 1)];
            step == start ? engine.restart(pose) : engine.play(pose, 1 / m_fps);
            for (int group = 0; step > start && group < std::ssize(swings); ++group) {
                for (int segment = 0; segment < std::ssize(swings[group]); ++segment)
                    swings[group][segment][step - 1] = engine.bend(group, segment + 1);
            }
        }
    }
}

std::vector<Rehearsal::Travel> Rehearsal::travelsOf(const Group &group, const Swing &swing,
                                                    const std::string &parameter) const
{
    std::vector<float> values(m_starts.back());
    for (const Output &output : group.outputs) {
        if (output.parameter != parameter || !group.hasSegment(output.vertex))
            continue;
        const float gain = output.gain() * shareOf(output, group);
        std::ranges::transform(values, swing[output.vertex - 1], values.begin(),
                               [gain](float sum, float bend) { return sum + bend * gain; });
    }
    std::vector<Travel> travels;
    for (std::size_t episode = 0; episode + 1 < m_starts.size(); ++episode) {
        const auto own = std::span(values).first(m_starts[episode + 1]).subspan(m_starts[episode]);
        const auto [lowest, highest] = std::ranges::minmax(own);
        travels.push_back({own.front(), lowest, highest});
    }
    return travels;
}

void Rehearsal::write(const Group &group, const Swing &swing)
{
    for (const Output &output : group.outputs) {
        const auto track = m_tracks.find(output.parameter);
        if (track == m_tracks.end())
            continue;
        const Parameter &parameter = *m_table->find(output.parameter);
        const float share = std::min(output.weight / 100, 1.0f);
        for (std::size_t step = 0; float &value : track->second) {
            const float bend = group.hasSegment(output.vertex) ? swing[output.vertex - 1][step++] : 0;
            value += (parameter.clamped(bend * output.gain()) - value) * share;
        }
    }
}

} // namespace furiko
